"""A place in a scenario or targets file: its value, and errors that point at its line."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

from msgspec import Struct

from toolconform.core.errors import InputError
from toolconform.formats.jsontext import dump
from toolconform.formats.yaml_reader import Document

MAX_PROBLEMS_SHOWN = 20


class Problems(InputError):
    """Several faults, one a line."""

    def __init__(self, errors: Sequence[InputError]) -> None:
        lines = list(dict.fromkeys(map(str, errors)))
        if len(lines) > MAX_PROBLEMS_SHOWN:
            lines[MAX_PROBLEMS_SHOWN:] = [f"… and {len(lines) - MAX_PROBLEMS_SHOWN} more"]
        self.args = ("\n".join(lines),)


class Node(Struct, gc=False):
    """A value in a file, with the keys that lead to it. The value of a key that is left out is None."""

    document: Document
    value: Any
    keys: tuple[Any, ...] = ()
    holder: Any = None  # the mapping or list in which it stands

    def __getitem__(self, key: str) -> "Node":
        return Node(self.document, self.value.get(key), (*self.keys, key), self.value)

    def __iter__(self) -> Iterator["Node"]:
        """Yield the items of a list, or the values of a mapping. None has neither."""
        if self.value:
            for key, value in self.value.items() if isinstance(self.value, dict) else enumerate(self.value):
                yield Node(self.document, value, (*self.keys, key), self.value)

    def __contains__(self, key: str) -> bool:
        return key in self.value

    def get(self, key: str, default: Any = None) -> Any:
        return self.value.get(key, default)

    @property
    def key(self) -> Any:
        return self.keys[-1]

    @property
    def text(self) -> str:
        """A scalar as text, spelt as it was typed: `1.10` is not `1.1`. It is empty for None."""
        if self.value is None or isinstance(self.value, str):
            return self.value or ""
        return self.document.spelling(self.holder, self.key)

    def prose(self) -> str:
        """Return the text, which must not be blank."""
        if not self.text.strip():
            raise self.error(f"'{self.key}' is blank")
        return self.text

    def outcome(self) -> tuple[str | None, bool]:
        """Return the text to send back for this call, and whether it is an error."""
        self.refuse_together("result", "error", " Put the failure's message in 'error'.")
        if "error" not in self and "result" not in self:
            return None, False
        outcome = self["error" if "error" in self else "result"]
        outcome.refuse_no_value('Write null or "" if that is meant.')
        return outcome.text if isinstance(outcome.value, str | float) else dump(outcome.value), "error" in self

    def refuse_no_value(self, cure: str) -> None:
        """Raise an error if nothing at all was typed after this key, which YAML reads as null."""
        if self.value is None and not self.document.spelling(self.holder, self.key):
            raise self.error(f"'{self.key}' has no value. {cure}")

    def refuse_together(self, first: str, second: str, cure: str = "") -> None:
        if first in self and second in self:
            raise self.error(f"give '{first}' or '{second}', not both.{cure}", second)

    def refuse_keys_of_others(self, kind: str, noun: str, owners: Mapping[str, Collection[str]]) -> None:
        """Raise an error if this mapping has a key that, by `owners`, belongs to other kinds than its own."""
        for key, value in self.value.items():
            if key in owners and kind not in owners[key] and value is not None:
                raise self.error(f"only {' and '.join(owners[key])} {noun}s take '{key}'", key)

    def error(self, message: str, *keys: str | int) -> InputError:
        return InputError(self.document.file, self.line(*keys), message)

    def line(self, *keys: str | int) -> int:
        path = (*self.keys, *keys)
        # A file that is a bare list is read as if it stood under a key.
        return self.document.line(path[1:] if isinstance(self.document.data, list) else path)
