"""Finds the tools, schemas and messages in a request body of any dialect, and edits them by path."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from toolconform.scenario.subschemas import Path, Schema

Body = dict[str, Any]

REMOVE = object()  # as an edit's value, it deletes the key or item

_TOOL_LISTS = ("tools", "functions", "functionDeclarations", "function_declarations")
_TOOL_WRAPPERS = ("function", "toolSpec", "custom")
_SCHEMA_PLACES: tuple[Path, ...] = (
    ("parameters",),
    ("input_schema",),
    ("parametersJsonSchema",),
    ("parameters_json_schema",),
    ("inputSchema", "json"),
)
_MESSAGE_LISTS = ("messages", "input", "contents")


class ToolEntry(NamedTuple):
    """A tool, and where its parts stand in the body."""

    name: str  # its type, for a tool with no name
    path: Path  # its item in a list of tools
    declaration: Path  # the object that holds its name
    schema_path: Path | None
    schema: Schema


def value_at(value: Any, path: Path) -> Any:
    """Return what stands at `path`, or None."""
    try:
        for step in path:
            value = value[step]
    except (LookupError, TypeError):
        return None
    return value


def edited(value: dict[str, Any], edits: Mapping[Path, Any]) -> dict[str, Any]:
    """Return a copy with each path set to its new value, or deleted for REMOVE. Paths refer to the original."""
    return dict(_edited(value, edits))


def _edited(value: Any, edits: Mapping[Path, Any]) -> Any:
    if () in edits:
        return edits[()]
    if not edits:
        return value
    inner: dict[str | int, dict[Path, Any]] = {}
    for path, new in edits.items():
        inner.setdefault(path[0], {})[path[1:]] = new
    items = dict(enumerate(value)) if isinstance(value, list) else dict(value)
    for step, its_edits in inner.items():
        items[step] = _edited(items.get(step), its_edits)
    kept = {step: item for step, item in items.items() if item is not REMOVE}
    return list(kept.values()) if isinstance(value, list) else kept


def tool_entries(body: Body) -> list[ToolEntry]:
    """Return every tool. A group of tools, such as a namespace, is represented by the tools inside it."""
    return [*_tools_under(body, ()), *_tools_under(body, ("toolConfig",))]


def _tools_under(body: Body, parent: Path) -> Iterator[ToolEntry]:
    for key in _TOOL_LISTS:
        listed = value_at(body, (*parent, key))
        for index, item in enumerate(listed if isinstance(listed, list) else ()):
            path = (*parent, key, index)
            members = list(_tools_under(body, path))
            if members:
                yield from members
            elif isinstance(item, dict):
                yield _tool_entry(body, path, item)


def _tool_entry(body: Body, path: Path, item: dict[str, Any]) -> ToolEntry:
    wrapper = next(((key,) for key in _TOOL_WRAPPERS if isinstance(item.get(key), dict)), ())
    declaration = (*path, *wrapper)
    name = str(value_at(body, (*declaration, "name")) or item.get("type") or next(iter(item), ""))
    for place in _SCHEMA_PLACES:
        if isinstance(schema := value_at(body, (*declaration, *place)), dict):
            return ToolEntry(name, path, declaration, (*declaration, *place), schema)
    return ToolEntry(name, path, declaration, None, {})


def message_entries(body: Body) -> list[tuple[Path, dict[str, Any]]]:
    """Return each message, or each input item of Responses, with its path."""
    for key in _MESSAGE_LISTS:
        if isinstance(body.get(key), list):
            return [((key, index), item) for index, item in enumerate(body[key]) if isinstance(item, dict)]
    return []


def holds_messages(body: Any) -> bool:
    """Return whether some JSON is a request to a chat model."""
    return isinstance(body, dict) and any(isinstance(body.get(key), list | str) for key in _MESSAGE_LISTS)
