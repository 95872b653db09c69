"""A place in a file that a person typed: its value, and errors that point at its line."""

from collections.abc import Collection, Iterator, Mapping
from pathlib import Path
from typing import Any

from msgspec import Struct

from toolconform.core.errors import InputError
from toolconform.formats.jsonpaths import value_at
from toolconform.formats.jsontext import dump

Places = dict[Any, tuple[int, str | None]]  # for each key of a container: its line, and a scalar's spelling


class Source(Struct):
    """Where data was written. Data from a line of Python has only that line, and is spelt as JSON."""

    file: Path
    places: dict[int, Places] = {}  # by the `id` of each container
    first_line: int = 1


class Node(Struct, gc=False):
    """A value in a file. The value of a key that is left out is None."""

    source: Source
    value: Any
    key: Any = None
    parent: "Node | None" = None  # the mapping or list in which it stands

    def __getitem__(self, key: str) -> "Node":
        return Node(self.source, self.value.get(key), key, self)

    def __iter__(self) -> Iterator["Node"]:
        """Yield the items of a list, or the values of a mapping. None has neither."""
        if self.value:
            for key, value in self.value.items() if isinstance(self.value, dict) else enumerate(self.value):
                yield Node(self.source, value, key, self)

    def __contains__(self, key: str) -> bool:
        return key in self.value

    def get(self, key: str, default: Any = None) -> Any:
        return self.value.get(key, default)

    @property
    def text(self) -> str:
        """A scalar as text, spelt as it was typed: `1.10` is not `1.1`. It is empty for None."""
        if self.value is None or isinstance(self.value, str):
            return self.value or ""
        return self._spelling()

    def prose(self) -> str:
        """Return the text, which must not be blank."""
        if not self.text.strip():
            raise self.error(f"'{self.key}' is blank")
        return self.text

    def refuse_no_value(self, cure: str) -> None:
        """Raise an error if nothing at all was typed after this key, which YAML reads as null."""
        if self.value is None and not self._spelling():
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
        return InputError(self.source.file, self.line(*keys), message)

    def line(self, *keys: str | int) -> int:
        """Return the line of the value that `keys` lead to from here, or else of its nearest parent that exists."""
        if keys:
            return Node(self.source, value_at(self.value, keys[:1]), keys[0], self).line(*keys[1:])
        if place := self._place():
            return place[0]
        return self.parent.line() if self.parent else self.source.first_line

    def _spelling(self) -> str:
        place = self._place()
        return (place[1] or "") if place else dump(self.value)

    def _place(self) -> tuple[int, str | None] | None:
        return self.source.places.get(id(self.parent.value), {}).get(self.key) if self.parent else None
