"""Gets and sets the values inside JSON by their paths. A path is the keys and list positions that lead to a value."""

from collections.abc import Iterable, Mapping
from typing import Any

Path = tuple[str | int, ...]

REMOVE = object()  # as an edit's value, it deletes the key or item


def value_at(value: Any, path: Iterable[str | int]) -> Any:
    """Return what stands at `path`, or None."""
    try:
        for step in path:
            value = value[step]
    except (LookupError, TypeError):
        return None
    return value


def edited(value: Any, edits: Mapping[Path, Any]) -> Any:
    """Return a copy with each path set to its new value, or deleted for REMOVE. Paths refer to the original."""
    if () in edits:
        return edits[()]
    if not edits:
        return value
    inner: dict[str | int, dict[Path, Any]] = {}
    for path, new in edits.items():
        inner.setdefault(path[0], {})[path[1:]] = new
    items = dict(enumerate(value)) if isinstance(value, list) else dict(value)
    for step, its_edits in inner.items():
        items[step] = edited(items.get(step), its_edits)
    kept = {step: item for step, item in items.items() if item is not REMOVE}
    return list(kept.values()) if isinstance(value, list) else kept
