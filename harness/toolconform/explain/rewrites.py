"""The known ways to say the same thing so that a server can handle it."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from toolconform.core.conversation import Call
from toolconform.explain import parts
from toolconform.formats import jsontext
from toolconform.formats.jsonpaths import REMOVE, edited, value_at
from toolconform.formats.jsonvalues import as_object
from toolconform.judge.controls.plain_schema import SCHEMA_REWRITES
from toolconform.scenario.subschemas import Path, Schema, rewritten, subschemas
from toolconform.wire.dialect import Dialect
from toolconform.wire.layout import Body, message_entries, tool_entries
from toolconform.wire.reply import Reply

_MOST_RENAMED = 3  # properties


class Rewrite(Struct, frozen=True):
    """One change to a request that may cure its failure."""

    name: str  # completes the sentence "To cure it, …"
    apply: Callable[[Body], Body]
    renames: dict[str, str] = {}  # each old name and its new one
    changes_mode: bool = False
    renames_tool: bool = False

    def read_back(self, reply: Reply) -> Reply:
        """Return the reply to the rewritten request, with the old names in its calls."""
        old = {new: old for old, new in self.renames.items()}

        def renamed(value: Any) -> Any:
            if isinstance(value, dict):
                return {old.get(key, key): renamed(item) for key, item in value.items()}
            return list(map(renamed, value)) if isinstance(value, list) else value

        def read_call(call: Call) -> Call:
            return replace(call, name=old.get(call.name, call.name), arguments=renamed(call.arguments))

        return replace(reply, calls=list(map(read_call, reply.calls)))


def schema_rewrites() -> list[Rewrite]:
    return [Rewrite(name, partial(with_schemas, change)) for name, change in SCHEMA_REWRITES.items()]


def with_schemas(change: Callable[[Schema], Schema], body: Body) -> Any:
    return edited(body, {tool.schema_path: change(tool.schema) for tool in tool_entries(body) if tool.schema_path})


def new_schemas(rewrite: Rewrite, whole: Body, smallest: Body) -> list[str]:
    """Return how a rewrite declares each parameter that it changes, of those that the smallest request has kept."""
    kept = {(tool.name, name) for tool in tool_entries(smallest) for name in as_object(tool.schema.get("properties"))}
    return [
        f"{old.name}.{name}: {jsontext.dump(declared)}"
        for old, new in zip(tool_entries(whole), tool_entries(rewrite.apply(whole)), strict=False)
        for name, declared in as_object(new.schema.get("properties")).items()
        if (old.name, name) in kept and declared != value_at(old.schema, ("properties", name))
    ]


def message_rewrites(*, is_refused: bool) -> Iterator[Rewrite]:
    yield Rewrite("send each later system or developer message as a user message", _with_system_first)
    if is_refused:  # there are two ways to say that an assistant's message has no text
        yield Rewrite('send "" for null content', partial(_with_content, old=None, new=""))
        yield Rewrite('send null for "" as content', partial(_with_content, old="", new=None))


def _with_system_first(body: Body) -> Any:
    later = [path for path, message in message_entries(body)[1:] if message.get("role") in ("system", "developer")]
    return edited(body, {(*path, "role"): "user" for path in later})


def _with_content(body: Body, old: str | None, new: str | None) -> Any:
    with_calls = [(path, message) for path, message in message_entries(body) if message.get("tool_calls")]
    return edited(body, {(*path, "content"): new for path, message in with_calls if message.get("content") == old})


def other_mode(dialect: Dialect, stream: bool) -> Rewrite:
    edits: dict[Path, Any] = {} if dialect.routes_by_path else {("stream",): not stream, ("stream_options",): REMOVE}
    return Rewrite("do not stream" if stream else "stream the reply", partial(edited, edits=edits), changes_mode=True)


def dropping(needed: parts.Part) -> Rewrite:
    """Return the rewrite that leaves out a field or keyword wherever the request has it."""

    def apply(body: Body) -> Body:
        listed = (
            parts.keyword_parts(body) if needed.tool else parts.field_parts(body) + parts.message_detail_parts(body)
        )
        return parts.without(body, [part for part in listed if part.key == needed.key])

    return Rewrite(f"drop {needed.key}", apply)


def renamings(smallest: Body) -> Iterator[Rewrite]:
    """Yield a plain new name for the one tool that is left, and for its few properties."""
    tools = tool_entries(smallest)
    if len(tools) != 1:
        return
    properties = {name: None for _, node in subschemas(tools[0].schema) for name in as_object(node.get("properties"))}
    if 0 < len(properties) <= _MOST_RENAMED:
        renames = {name: f"{_plain(name)}_value" for name in properties}
        shown = " and ".join(f"{old} to {new}" for old, new in renames.items())
        change = partial(rewritten, change=partial(_with_properties, renames))
        yield Rewrite(f"rename the property {shown}", partial(with_schemas, change), renames)
    old, new = tools[0].name, f"run_{_plain(tools[0].name)[:24]}"
    yield Rewrite(f"rename the tool {old} to {new}", partial(_with_name, old, new), {old: new}, renames_tool=True)


def _plain(name: str) -> str:
    return re.sub(r"[^a-z0-9]+", "_", name.lower()).strip("_") or "x"


def _with_properties(renames: dict[str, str], node: Schema) -> Schema:
    if as_object(node.get("properties")):
        node["properties"] = {renames.get(name, name): child for name, child in node["properties"].items()}
    if isinstance(node.get("required"), list):
        node["required"] = [renames.get(str(name), name) for name in node["required"]]
    return node


def _with_name(old: str, new: str, body: Body) -> Any:
    """Change each `name` that is the tool's: in its declaration, in `tool_choice` and in earlier calls."""
    return edited(body, {path: new for path, value in jsontext.parts(body) if path[-1:] == ("name",) and value == old})
