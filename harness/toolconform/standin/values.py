"""Copies JSON values with one part changed."""

from typing import Any

from toolconform.formats.jsontext import parts
from toolconform.scenario.subschemas import Path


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
