"""Finds the tools, schemas and messages in a request body of any dialect."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from toolconform.formats.jsonpaths import Path, value_at
from toolconform.formats.jsonvalues import as_text
from toolconform.scenario.subschemas import Schema

Body = dict[str, Any]

MESSAGE_FIELDS = ("messages", "input", "contents")
TOOL_LISTS = ("tools", "functions", "functionDeclarations", "function_declarations")
DECLARING_ITEMS = ("additional_tools", "tool_search_output")  # the input items of Responses that hold tools
_TOOL_WRAPPERS = ("function", "toolSpec", "custom")
_SCHEMA_PLACES: tuple[Path, ...] = (
    ("parameters",),
    ("input_schema",),
    ("parametersJsonSchema",),
    ("parameters_json_schema",),
    ("inputSchema", "json"),
)


class ToolEntry(NamedTuple):
    """A tool, and where its parts stand in the body."""

    name: str  # its type, for a tool with no name
    kind: str  # its `type`, if it has one
    namespace: str
    path: Path  # its item in a list of tools
    declaration: Path  # the object that holds its name
    schema_path: Path | None
    schema: Schema


def tool_entries(body: Body) -> list[ToolEntry]:
    """Return every tool. A group of tools, such as a namespace, is represented by the tools inside it."""
    items = [path for path, item in message_entries(body) if item.get("type") in DECLARING_ITEMS]
    return [tool for path in ((), *items, ("toolConfig",)) for tool in _tools_in(value_at(body, path), path)]


def _tools_in(holder: Any, parent: Path) -> Iterator[ToolEntry]:
    if not isinstance(holder, dict):
        return
    namespace = as_text(holder.get("name")) if holder.get("type") == "namespace" else ""
    for key in TOOL_LISTS:
        for path, item in _objects(holder.get(key), (*parent, key)):
            yield from list(_tools_in(item, path)) or [_tool_entry(item, path, namespace)]


def _tool_entry(item: dict[str, Any], path: Path, namespace: str) -> ToolEntry:
    wrapper = next(((key,) for key in _TOOL_WRAPPERS if isinstance(item.get(key), dict)), ())
    declared, kind = value_at(item, wrapper), as_text(item.get("type"))
    name = str(declared.get("name") or kind or next(iter(item), ""))
    declaration = (*path, *wrapper)
    for place in _SCHEMA_PLACES:
        if isinstance(schema := value_at(declared, place), dict):
            return ToolEntry(name, kind, namespace, path, declaration, (*declaration, *place), schema)
    return ToolEntry(name, kind, namespace, path, declaration, None, {})


def message_entries(body: Body) -> list[tuple[Path, dict[str, Any]]]:
    """Return each message, or each input item of Responses, with its path."""
    return next((_objects(body[key], (key,)) for key in MESSAGE_FIELDS if isinstance(body.get(key), list)), [])


def _objects(array: Any, path: Path) -> list[tuple[Path, dict[str, Any]]]:
    """Return the objects in an array, with their paths. Gemini takes an array of one as its item."""
    if isinstance(array, list):
        return [((*path, index), item) for index, item in enumerate(array) if isinstance(item, dict)]
    return [(path, array)] if isinstance(array, dict) else []
