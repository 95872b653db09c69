"""A place in a scenario file: its value, and errors that point at its line."""

from collections.abc import Sequence
from typing import Any

from toolconform.core.errors import InputError
from toolconform.formats.jsontext import dump
from toolconform.formats.yaml_reader import Document, Keys

MAX_PROBLEMS_SHOWN = 20


class Problems(InputError):
    """Several faults, one a line."""

    def __init__(self, errors: Sequence[InputError]) -> None:
        lines = list(dict.fromkeys(map(str, errors)))
        if len(lines) > MAX_PROBLEMS_SHOWN:
            lines[MAX_PROBLEMS_SHOWN:] = [f"… and {len(lines) - MAX_PROBLEMS_SHOWN} more"]
        self.args = ("\n".join(lines),)


class Node:
    """A value in a scenario file, with the keys that lead to it."""

    __slots__ = ("document", "keys", "value")

    def __init__(self, document: Document, keys: tuple[str | int, ...], value: Any) -> None:
        self.document = document
        self.keys = keys
        self.value = value

    def __getitem__(self, key: str | int) -> "Node":
        return Node(self.document, (*self.keys, key), self.value[key])

    def __contains__(self, key: str) -> bool:
        return key in self.value

    def get(self, key: str, default: Any = None) -> Any:
        return self.value.get(key, default)

    def items(self) -> list["Node"]:
        return [self[index] for index in range(len(self.value))]

    def each(self, key: str) -> list["Node"]:
        return self[key].items() if key in self.value else []

    def text(self, key: str | int) -> str:
        """Return a scalar as text, spelt as it was typed: `1.10` is not `1.1`."""
        value = self.value[key]
        return value if isinstance(value, str) else self.document.spelling(self.value, key)

    def optional_text(self, key: str) -> str:
        return "" if self.value.get(key) is None else self.text(key)

    def texts(self, key: str) -> list[str]:
        return [self[key].text(index) for index in range(len(self.value.get(key, ())))]

    def prose(self, key: str) -> str:
        text = self.text(key)
        if not text.strip():
            raise self.error(f"'{key}' is blank, which providers refuse", key)
        return text

    def outcome(self) -> tuple[str | None, bool]:
        """Return the text to send back for this call, and whether it is an error."""
        key = "error" if "error" in self.value else "result"
        if key not in self.value:
            return None, False
        if key == "error" and "result" in self.value:
            raise self.error("a call takes 'result' or 'error', not both. Put the failure's message in 'error'.", key)
        value = self.value[key]
        if value is None and not self.text(key):
            raise self.error(f"'{key}' has no value. Write null or \"\" if that is meant.", key)
        as_typed = isinstance(value, str | float)
        return self.text(key) if as_typed else dump(value), key == "error"

    def error(self, message: str, *keys: str | int) -> InputError:
        return self.document.error((*self.keys, *keys), message)

    def line(self, keys: Keys = ()) -> int:
        return self.document.line((*self.keys, *keys))
