"""Finds the tools, schemas and messages in a request body of any dialect."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from toolconform.formats.jsonpaths import Path, value_at
from toolconform.scenario.subschemas import Schema
from toolconform.wire.request_reading import MESSAGE_FIELDS

Body = dict[str, Any]

TOOL_LISTS = ("tools", "functions", "functionDeclarations", "function_declarations")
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
    path: Path  # its item in a list of tools
    declaration: Path  # the object that holds its name
    schema_path: Path | None
    schema: Schema


def tool_entries(body: Body) -> list[ToolEntry]:
    """Return every tool. A group of tools, such as a namespace, is represented by the tools inside it."""
    return [*_tools_under(body, ()), *_tools_under(body, ("toolConfig",))]


def _tools_under(body: Body, parent: Path) -> Iterator[ToolEntry]:
    for key in TOOL_LISTS:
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
    for key in MESSAGE_FIELDS:
        if isinstance(body.get(key), list):
            return [((key, index), item) for index, item in enumerate(body[key]) if isinstance(item, dict)]
    return []
