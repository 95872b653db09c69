"""Reads lists of tools, and the files that `from:` names."""

import os
import re
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from toolconform.core.conversation import Grammar, Namespace, Tool
from toolconform.core.errors import did_you_mean
from toolconform.formats import jsontext, yaml_reader
from toolconform.scenario.digest import digest
from toolconform.scenario.node import Node
from toolconform.scenario.schemas import schema_problem
from toolconform.scenario.structure import check_structure

MAX_INCLUDE_DEPTH = 16

_NAME = re.compile(r"[A-Za-z0-9_-]{1,64}")
_KINDS_THAT_TAKE = {
    "description": ("function", "custom", "tool_search"),
    "parameters": ("function", "tool_search"),
    "strict": ("function",),
    "defer_loading": ("function", "custom"),
    "format": ("custom",),
    "tools": (),
}
_SAYS_WHAT_IT_TAKES = {"type", "properties", "additionalProperties", "$ref", "allOf", "anyOf", "oneOf"}

# Equal tools are one object, across scenarios and files, and are checked once.
_known: dict[tuple[str, str], Tool] = {}


class Toolset:
    """The tools that a scenario offers."""

    def __init__(self, by_name: dict[str, Tool], digests: dict[str, str]) -> None:
        self.by_name = by_name
        self.tools = tuple(by_name.values())
        self.digests = digests  # of what is sent, by name

    def named(self, name: str, where: Node) -> Tool:
        if name not in self.by_name:
            offered = (
                f" The tools are {jsontext.brief(list(self.by_name))}." if self.by_name else " There are no tools."
            )
            raise where.error(f"unknown tool '{name}'.{did_you_mean(name, self.by_name) or offered}")
        return self.by_name[name]


NO_TOOLS = Toolset({}, {})


def tool_name(holder: Node) -> str:
    """Return the `name` of a tool or a call, or raise an error if providers would refuse it."""
    name = holder.text("name")
    if not _NAME.fullmatch(name):
        legal = re.sub(r"[^A-Za-z0-9_-]+", "_", name).strip("_")[:64] or "my_tool"
        rule = "it must be 1 to 64 ASCII letters, digits, _ or -"
        raise holder.error(f"providers refuse the tool name {jsontext.brief(name)}: {rule}. Try '{legal}'.", "name")
    return name


def included_path(source: Node) -> Path:
    """Return the file that a `from` names, which must exist."""
    path: Path = source.document.file.parent / source.value
    if not os.path.isfile(path):
        beside = path.parent.glob("*.*") if os.path.isdir(path.parent) else []
        near = [str(Path(source.value).parent / file.name) for file in beside]
        hint = did_you_mean(source.value, near) or " The path is relative to this file, and nothing is fetched."
        raise source.error(f"there is no file '{source.value}'.{hint}")
    return path


class ToolReader:
    """Reads each included file, and each list that aliases repeat, once."""

    def __init__(self, file: Path) -> None:
        self._open = [file.resolve()]
        self._files: dict[Path, Toolset] = {}
        self._lists: dict[int, tuple[Any, Toolset]] = {}  # holds each list, so that its id stays its own

    def read(self, entries: Node) -> Toolset:
        if id(entries.value) not in self._lists:
            self._lists[id(entries.value)] = entries.value, self._read(entries)
        return self._lists[id(entries.value)][1]

    def _read(self, entries: Node) -> Toolset:
        tools: dict[str, Tool] = {}
        digests: dict[str, str] = {}
        sources: dict[str, Node] = {}
        for entry in entries.items():
            for tool, version in self._included(entry) if "from" in entry else _declared(entry):
                if tool.name in tools:
                    raise entry.error(f"duplicate tool name '{tool.name}', first on line {sources[tool.name].line()}")
                tools[tool.name], digests[tool.name], sources[tool.name] = tool, version, entry
        return Toolset(tools, digests)

    def _included(self, entry: Node) -> list[tuple[Tool, str]]:
        toolset = self._file(entry["from"])
        tools = toolset.tools
        if "only" in entry:
            tools = tuple(map(toolset.named, entry.texts("only"), entry.each("only")))
        return [(tool, toolset.digests[tool.name]) for tool in tools]

    def _file(self, source: Node) -> Toolset:
        path = included_path(source)
        if path in self._files:
            return self._files[path]
        if path.resolve() in self._open:
            circle = [*self._open[self._open.index(path.resolve()) :], path]
            raise source.error(f"these files include each other: {' -> '.join(file.name for file in circle)}")
        if len(self._open) > MAX_INCLUDE_DEPTH:
            raise source.error(f"files include files deeper than the limit of {MAX_INCLUDE_DEPTH}")
        document = yaml_reader.load(path)
        file = Node(document, (), document.data)
        check_structure(file)
        if isinstance(file.value, dict) and "tools" not in file:
            raise source.error(f"'{source.value}' has no 'tools'")
        self._open.append(path.resolve())
        try:
            self._files[path] = self.read(file if isinstance(file.value, list) else file["tools"])
        finally:
            self._open.pop()
        return self._files[path]


def _declared(entry: Node) -> list[tuple[Tool, str]]:
    """Return the tools of one entry of a list, each with its digest. Only a namespace holds several."""
    if entry.get("type") != "namespace":
        return [_tool(entry, None)]
    if not entry.get("tools") or "name" not in entry:
        raise entry.error("a namespace needs 'name' and 'tools'")
    namespace = Namespace(tool_name(entry), entry.optional_text("description"))
    for member in entry.each("tools"):
        if "from" in member or member.get("type", "function") not in ("function", "custom"):
            raise member.error("a namespace holds only functions and custom tools, written in place")
    return [_tool(member, namespace) for member in entry.each("tools")]


def _tool(entry: Node, namespace: Namespace | None) -> tuple[Tool, str]:
    kind = entry.get("type", "function")
    if wrapper := next((key for key in ("function", "custom") if key in entry), None):
        # Chat's format wraps the declaration in a key named for its type.
        if stray := next((key for key in entry.value if key not in ("type", wrapper)), None):
            raise entry.error(f"'{stray}' belongs inside '{wrapper}'", stray)
        kind, entry = wrapper, entry[wrapper]
    for key, kinds in _KINDS_THAT_TAKE.items():
        if entry.get(key) is not None and kind not in kinds:
            raise entry.error(f"a tool of type {kind} takes no '{key}'", key)
    if "name" not in entry and kind in ("function", "custom"):
        raise entry.error("this item of 'tools' needs 'name'")
    tool = Tool(
        tool_name(entry) if "name" in entry else kind,
        entry.optional_text("description"),
        entry.get("parameters"),
        entry.optional_text("original_name"),
        kind,
        entry.get("strict"),
        entry.get("defer_loading", False),
        namespace,
        _grammar(entry["format"]) if "format" in entry else None,
    )
    sent: list[Any] = [tool.name, tool.description, tool.parameters]
    if tool != Tool(tool.name, tool.description, tool.parameters, tool.original_name):
        sent.append(replace(tool, original_name=""))
    version = digest(sent)
    if (version, tool.original_name) not in _known:
        if tool.parameters:
            _check_parameters(entry["parameters"], tool.name)
        _known[version, tool.original_name] = tool
    return _known[version, tool.original_name], version


def _grammar(input_format: Node) -> Grammar | None:
    if input_format.get("type") == "text":
        return None
    match input_format.get("grammar", input_format.value):
        case {"syntax": "lark" | "regex" as syntax, "definition": str(definition)}:
            return Grammar(syntax, definition)
    raise input_format.error("'format' needs 'syntax', which is lark or regex, and 'definition'")


def _check_parameters(schema: Node, name: str) -> None:
    if problem := schema_problem(schema.value):
        raise schema.error(f"invalid schema for '{name}': {problem[1]}", *problem[0])
    if "object" not in schema.get("type", "object"):
        raise schema.error(f"the parameters of '{name}' must have 'type: object'", "type")
    if _SAYS_WHAT_IT_TAKES.isdisjoint(schema.value):
        for key, value in schema.value.items():
            if isinstance(value, dict) and "type" in value:
                raise schema.error(f"'{key}' looks like a parameter of '{name}': put it under 'properties'", key)
