"""Lists the parts of a request that can be taken out, and takes them out so that the rest stays valid."""

from collections.abc import Iterable, Iterator
from typing import Any

from msgspec import Struct

from toolconform.formats import jsontext
from toolconform.formats.jsonpaths import REMOVE, edited, value_at
from toolconform.scenario.subschemas import BRANCHES, DEFINITIONS, Path, Schema, children, locate, show_path, subschemas
from toolconform.wire.dialects import DIALECTS
from toolconform.wire.layout import MESSAGE_FIELDS, TOOL_LISTS, Body, ToolEntry, message_entries, tool_entries

_FIXED_FIELDS = ("model", *MESSAGE_FIELDS, *TOOL_LISTS, "toolConfig", "stream")
# Without its limit, a request could take very long to answer. Anthropic's format also requires it.
_LIMIT_FIELDS = {place[-1] for dialect in DIALECTS.values() for place in dialect.limit_places}
_FIELDS_THAT_NEED_TOOLS = ("tool_choice", "parallel_tool_calls", "toolConfig", "tool_config")
_FIXED_IN_MESSAGES = frozenset(
    {"role", "type", "content", "parts", "text", "name", "id", "call_id", "tool_call_id", "tool_use_id", "toolUseId"}
    | {"tool_calls", "function", "functionCall", "functionResponse", "toolUse", "toolResult", "output", "summary"}
)
_DATA_IN_MESSAGES = ("arguments", "input", "args", "response", "json", "source", "image_url", "inlineData", "image")
_RESULT_KEYS = ("functionResponse", "function_response", "toolResult", "tool_use_id")
_TEXT_KEYS = ("content", "text", "output", "description", "system", "instructions", "input")
_PLAIN_TEXT = "Hi"
_LONG_TEXT = 200


class Part(Struct, frozen=True, eq=False):
    """Something that a request can do without."""

    name: str  # as a report calls it: "the keyword const of book.seat"
    edits: dict[Path, Any]  # what takes it out
    parent: "Part | None" = None  # the part that holds it
    tool: str = ""  # the tool that it is, or is in
    key: str = ""  # set for a field or keyword, which a client could leave out of every request
    is_whole_tool: bool = False

    def lineage(self) -> list["Part"]:
        """Return this part and every part that holds it."""
        return [self, *self.parent.lineage()] if self.parent else [self]


def without(body: Body, parts: Iterable[Part]) -> Body:
    """Return the body without those parts, and without whatever only they gave a meaning."""
    smaller = edited(body, {path: new for part in parts for path, new in part.edits.items()})
    smaller = _without_emptied_groups(body, smaller)
    before = {tool.name: tool.schema for tool in tool_entries(body)}
    tidied = {
        tool.schema_path: _tidied(before[tool.name], tool.schema)
        for tool in tool_entries(smaller)
        if tool.schema_path and tool.name in before and tool.schema != before[tool.name]
    }
    return dict(edited(smaller, tidied))


def _without_emptied_groups(body: Body, smaller: Body) -> Body:
    """Drop a namespace, or Gemini's list of declarations, whose last tool has gone, and options that need tools."""
    if tool_entries(body) == tool_entries(smaller):
        return smaller
    groups = (tool.path for tool in tool_entries(smaller) for key in TOOL_LISTS if key in value_at(smaller, tool.path))
    smaller = dict(edited(smaller, dict.fromkeys(groups, REMOVE)))
    if tool_entries(smaller):
        return smaller
    return {key: value for key, value in smaller.items() if key not in (*TOOL_LISTS, *_FIELDS_THAT_NEED_TOOLS)}


def _tidied(before: Schema, after: Schema) -> Schema:
    """Drop the definitions that have lost their last reference."""
    orphans = _referenced(before) - _referenced(after)
    tidy = edited(after, dict.fromkeys(orphans, REMOVE))
    return {key: value for key, value in tidy.items() if not (key in DEFINITIONS and orphans and not value)}


def _referenced(schema: Schema) -> set[Path]:
    """Return the paths of the definitions that the schema's own keywords lead to, directly or not."""
    found: set[Path] = set()
    waiting = [{key: value for key, value in schema.items() if key not in DEFINITIONS}]
    for start in waiting:
        for _, node in subschemas(start):
            target = locate(schema, node.get("$ref"))
            if target and target[0][:1] in [(key,) for key in DEFINITIONS] and target[0][:2] not in found:
                found.add(target[0][:2])
                waiting.append(value_at(schema, target[0][:2]))
    return found


def field_parts(body: Body) -> list[Part]:
    """Return the request's settings, such as `tool_choice`, and its system prompt where that is a field."""
    parts = []
    for key, value in body.items():
        if key in _FIXED_FIELDS or key in _LIMIT_FIELDS:
            continue
        if isinstance(value, dict) and any(limit in value for limit in _LIMIT_FIELDS):
            inner = [name for name in value if name not in _LIMIT_FIELDS]
            parts += [Part(f"the field {key}.{name}", {(key, name): REMOVE}, key=name) for name in inner]
        else:
            parts.append(Part(f"the field {key}", {(key,): REMOVE}, key=key))
    return parts


def tool_parts(body: Body) -> list[Part]:
    return [
        Part(f"the tool {tool.name}", {tool.path: REMOVE}, tool=tool.name, is_whole_tool=True)
        for tool in tool_entries(body)
    ]


def message_parts(body: Body) -> list[Part]:
    """Return the messages, but for the user's last. Calls go together with their results."""
    groups: list[list[tuple[Path, dict[str, Any]]]] = []
    for path, message in message_entries(body):
        if groups and _continues(groups[-1][-1][1], message):
            groups[-1].append((path, message))
        else:
            groups.append([(path, message)])
    prompts = [group for group in groups if group[0][1].get("role") == "user"] or groups
    return [
        Part(_group_name(group), {path: REMOVE for path, _ in group}) for group in groups if group is not prompts[-1]
    ]


def _continues(previous: dict[str, Any], message: dict[str, Any]) -> bool:
    kind = str(message.get("type", ""))
    if previous.get("role") == "user" and not _holds_result(previous):
        return False
    if message.get("role") in ("tool", "function") or kind.endswith("_output"):
        return True
    if str(previous.get("type", "")).endswith(("_call", "reasoning")):
        return kind.endswith("_call") or message.get("role") == "assistant"
    return _holds_result(message)


def _holds_result(message: dict[str, Any]) -> bool:
    blocks = message.get("content") or message.get("parts")
    return isinstance(blocks, list) and any(value_at(block, (key,)) for block in blocks for key in _RESULT_KEYS)


def _group_name(group: list[tuple[Path, dict[str, Any]]]) -> str:
    path, first = group[0]
    if len(group) > 1:
        return f"the calls and results from {show_path(path)} on"
    return f"{_title(first)} at {show_path(path)}"


def keyword_parts(body: Body) -> list[Part]:
    """Return what the tools declare: descriptions, properties and keywords. Each comes before those inside it."""
    parts: list[Part] = []
    for tool in tool_entries(body):
        declared = value_at(body, tool.declaration)
        for key in declared:
            path = (*tool.declaration, key)
            holds_schema = tool.schema_path is not None and tool.schema_path[: len(path)] == path
            if key not in ("name", "type") and not holds_schema:
                parts.append(Part(f"the field {key} of {tool.name}", {path: REMOVE}, None, tool.name, key))
        if tool.schema_path:
            parts += _schema_parts(tool, tool.schema, tool.schema_path, tool.name, None)
    return parts


def _schema_parts(tool: ToolEntry, node: Schema, path: Path, where: str, parent: Part | None) -> Iterator[Part]:
    needed = _referenced(node) if node is tool.schema else set()
    for keyword, value in node.items():
        holder = parent
        if keyword == "type" and isinstance(value, list) and value:
            yield Part(f"the type array of {where}", {(*path, keyword): value[0]}, parent, tool.name)
        # Strict providers refuse an array without `items`, which would hide the failure that we follow.
        elif keyword not in ("type", "properties", "items", "required") and not (keyword in DEFINITIONS and needed):
            holder = Part(f"the keyword {keyword} of {where}", {(*path, keyword): REMOVE}, parent, tool.name, keyword)
            yield holder
        for steps, child in children(node, [keyword]):
            inner_where, inner_holder = where, holder
            if keyword == "properties":
                inner_where = f"{where}.{steps[1]}"
                edits = {(*path, *steps): REMOVE} | _unrequired(node, path, steps[1])
                inner_holder = Part(f"the property {inner_where}", edits, holder, tool.name)
                yield inner_holder
            elif keyword in BRANCHES and steps[-1] != 0:
                inner_holder = Part(f"{show_path(steps)} of {where}", {(*path, *steps): REMOVE}, holder, tool.name)
                yield inner_holder
            elif keyword in DEFINITIONS:
                inner_where = f"{where}#{steps[1]}"
            yield from _schema_parts(tool, child, (*path, *steps), inner_where, inner_holder)


def _unrequired(node: Schema, path: Path, name: str | int) -> dict[Path, Any]:
    required = node.get("required")
    if isinstance(required, list) and name in required:
        return {(*path, "required", required.index(name)): REMOVE}
    return {}


def message_detail_parts(body: Body) -> list[Part]:
    """Return what is optional inside the messages: extra fields, and content parts after the first."""
    return [part for path, message in message_entries(body) for part in _details(message, path, _title(message), None)]


def _title(message: dict[str, Any]) -> str:
    """Name a message by its role, since shrinking has changed its position."""
    return f"the {message.get('role') or message.get('type')} message"


def _details(value: Any, path: Path, title: str, parent: Part | None) -> Iterator[Part]:
    if isinstance(value, list):
        for index, item in enumerate(value):
            holder = parent
            if index and path[-1] in ("content", "parts", "output") and not _is_call_or_result(item):
                holder = Part(f"a further part of {title}", {(*path, index): REMOVE}, parent)
                yield holder
            yield from _details(item, (*path, index), title, holder)
    elif isinstance(value, dict):
        for key, item in value.items():
            if key in _FIXED_IN_MESSAGES:
                yield from _details(item, (*path, key), title, parent)
            elif key not in (*_DATA_IN_MESSAGES, *TOOL_LISTS):
                yield Part(f"the field {key} of {title}", {(*path, key): REMOVE}, parent, key=key)


def _is_call_or_result(block: Any) -> bool:
    keys = (*_RESULT_KEYS, "functionCall", "function_call", "toolUse", "input")
    return isinstance(block, dict) and any(key in block for key in keys)


def text_parts(body: Body) -> list[Part]:
    """Return the wording of each text. Taking it out leaves a greeting in its place."""
    titles = {path: _title(message) for path, message in message_entries(body)}
    titles |= {tool.path[:2]: "a description" for tool in tool_entries(body)}
    parts = []
    for path, text in jsontext.parts(body):
        is_text = isinstance(text, str) and text not in ("", _PLAIN_TEXT) and path[-1] in _TEXT_KEYS
        if not is_text or any(step in _DATA_IN_MESSAGES for step in path[1:]):
            continue
        length = f" ({len(text):,} characters)" if len(text) > _LONG_TEXT else ""
        parts.append(Part(f"the text of {titles.get(path[:2], show_path(path))}{length}", {path: _PLAIN_TEXT}))
    return parts
