"""Walks JSON values, and copies them with one part changed."""

from collections.abc import Iterator
from typing import Any

Path = tuple[str | int, ...]


def parts(value: Any, path: Path = ()) -> Iterator[tuple[Path, Any]]:
    """Yield the value and everything inside it, outermost first, each with its path."""
    yield path, value
    if isinstance(value, dict):
        for key, item in value.items():
            yield from parts(item, (*path, key))
    elif isinstance(value, list):
        for index, item in enumerate(value):
            yield from parts(item, (*path, index))


def strings_in(value: Any) -> Iterator[str]:
    """Yield every key and every string in the value."""
    for _, part in parts(value):
        if isinstance(part, dict):
            yield from part
        elif isinstance(part, str):
            yield part


def with_value(whole: Any, path: Path, value: Any) -> Any:
    """Return a copy of `whole` with `value` at `path`."""
    if not path:
        return value
    changed = whole.copy()
    changed[path[0]] = with_value(whole[path[0]], path[1:], value)
    return changed


def with_key_renamed(whole: Any, path: Path, name: str) -> Any:
    """Return a copy of `whole` in which the last key of `path` is called `name`."""
    holder = dict(parts(whole))[path[:-1]]
    return with_value(whole, path[:-1], {name if key == path[-1] else key: item for key, item in holder.items()})
