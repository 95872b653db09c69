"""Reads lists of tools, and the files that `from:` names."""

import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from toolconform.core.conversation import Grammar, Namespace, Tool
from toolconform.core.errors import did_you_mean
from toolconform.formats import jsontext, yaml_reader
from toolconform.formats.node import Node
from toolconform.scenario.digest import digest
from toolconform.scenario.schemas import schema_problem
from toolconform.scenario.structure import scenario_format

MAX_INCLUDE_DEPTH = 16

_NAME = re.compile(r"[A-Za-z0-9_-]{1,64}")
_KINDS_THAT_TAKE = {
    "description": ("function", "custom", "tool_search", "namespace"),
    "parameters": ("function", "tool_search"),
    "strict": ("function",),
    "defer_loading": ("function", "custom"),
    "format": ("custom",),
    "tools": ("namespace",),
}
_SAYS_WHAT_IT_TAKES = {"type", "properties", "additionalProperties", "$ref", "allOf", "anyOf", "oneOf"}

# Equal tools are one object, across scenarios and files, and are checked once.
_known: dict[tuple[str, str], Tool] = {}
_digests: dict[int, str] = {}  # of what is sent, by the `id` of each known tool


class Toolset:
    """The tools that a scenario offers."""

    def __init__(self, tools: Iterable[Tool]) -> None:
        self.by_name = {tool.name: tool for tool in tools}
        self.tools = tuple(self.by_name.values())

    def digests(self) -> list[str]:
        return [_digests[id(tool)] for tool in self.tools]

    def named(self, name: Node) -> Tool:
        if name.text not in self.by_name:
            offered = f" The tools are {jsontext.brief(list(self.by_name))}." if self.tools else " There are no tools."
            raise name.error(f"unknown tool '{name.text}'.{did_you_mean(name.text, self.by_name) or offered}")
        return self.by_name[name.text]


def tool_name(holder: Node) -> str:
    """Return the `name` of a tool or a call, or raise an error if providers would refuse it."""
    name = holder["name"].text
    if not _NAME.fullmatch(name):
        legal = re.sub(r"[^A-Za-z0-9_-]+", "_", name).strip("_")[:64] or "my_tool"
        rule = "it must be 1 to 64 ASCII letters, digits, _ or -"
        raise holder.error(f"providers refuse the tool name {jsontext.brief(name)}: {rule}. Try '{legal}'.", "name")
    return name


def included_path(name: Node) -> Path:
    """Return the file that a `from` names, which must exist."""
    path = name.source.file.parent / name.text
    if not os.path.isfile(path):
        beside = path.parent.glob("*.*") if os.path.isdir(path.parent) else []
        near = [str(Path(name.text).parent / file.name) for file in beside]
        hint = did_you_mean(name.text, near) or " The path is relative to this file, and nothing is fetched."
        raise name.error(f"there is no file '{name.text}'.{hint}")
    return path


class ToolReader:
    """Reads each included file, and each list that aliases repeat, once."""

    def __init__(self, file: Path) -> None:
        self._file = file.resolve()
        self._included: dict[Path, Node] = {}  # holds each list, so that its id stays its own
        self._toolsets: dict[int, Toolset] = {}

    def read(self, entries: Node, including: tuple[Path, ...] = ()) -> Toolset:
        """Return the tools of a list. `including` holds the included files that lead to it."""
        if id(entries.value) in self._toolsets:
            return self._toolsets[id(entries.value)]
        tools: list[Tool] = []
        sources: dict[str, Node] = {}
        for entry in entries:
            for tool in self._from_file(entry, including) if "from" in entry else _declared(entry):
                if tool.name in sources:
                    raise entry.error(f"duplicate tool name '{tool.name}', first on line {sources[tool.name].line()}")
                sources[tool.name] = entry
                tools.append(tool)
        return self._toolsets.setdefault(id(entries.value), Toolset(tools))

    def _from_file(self, entry: Node, including: tuple[Path, ...]) -> Iterable[Tool]:
        source = entry["from"]
        path = included_path(source)
        chain = [self._file, *including, path.resolve()]
        if chain[-1] in chain[:-1]:
            raise source.error(f"these files include each other: {' -> '.join(file.name for file in chain)}")
        if len(including) >= MAX_INCLUDE_DEPTH and path not in self._included:
            raise source.error(f"files include files deeper than the limit of {MAX_INCLUDE_DEPTH}")
        if path not in self._included:
            self._included[path] = scenario_format().checked(yaml_reader.load(path))["tools"]
        if self._included[path].value is None:
            raise source.error(f"'{source.text}' has no 'tools'")
        toolset = self.read(self._included[path], (*including, chain[-1]))
        return map(toolset.named, entry["only"]) if "only" in entry else toolset.tools


def _declared(entry: Node) -> list[Tool]:
    """Return the tools of one entry of a list. Only a namespace holds several."""
    if entry.get("type") != "namespace":
        return [_tool(entry, None)]
    if not entry.get("tools") or "name" not in entry:
        raise entry.error("a namespace needs 'name' and 'tools'")
    for member in entry["tools"]:
        if "from" in member or member.get("type", "function") not in ("function", "custom"):
            raise member.error("a namespace holds only functions and custom tools, written in place")
    return [_tool(member, Namespace(tool_name(entry), entry["description"].text)) for member in entry["tools"]]


def _tool(entry: Node, namespace: Namespace | None) -> Tool:
    kind = entry.get("type", "function")
    if wrapper := next((key for key in ("function", "custom") if key in entry), None):
        # Chat's format wraps the declaration in a key named for its type.
        if stray := next((key for key in entry.value if key not in ("type", wrapper)), None):
            raise entry.error(f"'{stray}' belongs inside '{wrapper}'", stray)
        kind, entry = wrapper, entry[wrapper]
    entry.refuse_keys_of_others(kind, "tool", _KINDS_THAT_TAKE)
    if "name" not in entry and kind in ("function", "custom"):
        raise entry.error("this item of 'tools' needs 'name'")
    tool = Tool(
        tool_name(entry) if "name" in entry else kind,
        entry["description"].text,
        entry.get("parameters"),
        entry["original_name"].text,
        kind,
        entry.get("strict"),
        entry.get("defer_loading", False),
        namespace,
        _grammar(entry["format"]),
    )
    sent: list[Any] = [tool.name, tool.description, tool.parameters]
    if tool != Tool(tool.name, tool.description, tool.parameters, tool.original_name):
        sent.append(replace(tool, original_name=""))
    version = digest(sent)
    if (version, tool.original_name) not in _known:
        if tool.parameters:
            _check_parameters(entry["parameters"], tool.name)
        _known[version, tool.original_name] = tool
        _digests[id(tool)] = version
    return _known[version, tool.original_name]


def _grammar(input_format: Node) -> Grammar | None:
    if input_format.value is None or input_format.get("type") == "text":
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
