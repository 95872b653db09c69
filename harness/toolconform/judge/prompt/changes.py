"""Changes one part of a request. If the prompt then stays as it was, that part never reached the model.

Recordings hold these very requests, so a new way to change a part goes after the old ones.
"""

import base64
import hashlib
from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from toolconform.core.conversation import (
    AssistantMessage,
    Call,
    Conversation,
    Image,
    Json,
    Message,
    Text,
    Tool,
    ToolResult,
    part_text,
)
from toolconform.formats.jsonpaths import REMOVE, edited, value_at
from toolconform.formats.jsonvalues import as_object
from toolconform.judge.keywords import along_route
from toolconform.judge.prompt.parts import Part, is_shown, results_after
from toolconform.judge.requests import GREETING
from toolconform.scenario.subschemas import BRANCHES, DEFINITIONS, Schema

FILLER = " ".join(f"filler{number}" for number in range(12))
# How many copies of a part without text make a change that no count can hide.
MANY_COPIES = {
    "keyword": 32,
    "property": 32,
    "image-padding": 32,
    "image": 8,
    "error-flag": 8,
    "pairing": 6,
    "reference": 16,
}
_STRING = {"type": "string"}
_LONGER_NAME = "_f1_f2_f3_f4_f5_f6_f7_f8_f9"
# Decoders ignore bytes after an image's end. A multiple of three bytes gives the same base64 in every copy.
_IMAGE_PADDING = hashlib.shake_128(b"padding").digest(96)


def baseline(conversation: Conversation, part: Part) -> Conversation:
    """Return the request against which changes to `part` are measured. Mostly it is the one that was sent."""
    if part.kind in ("error-flag", "pairing", "image-padding"):
        return with_copies(conversation, part, 1)
    turn = conversation.messages[part.place]
    if part.kind in ("text", "call") and isinstance(turn, AssistantMessage):
        return with_messages(conversation, part.place, replace(turn, echo=None))  # an echo cannot be edited
    return conversation


def small_changes(conversation: Conversation, part: Part) -> Iterator[tuple[str, Conversation]]:
    """Yield changes to the baseline, each with its wording. If the part arrives, one of them changes the prompt."""
    tool = part.tool
    has_results = any(isinstance(message, ToolResult) for message in conversation.messages)
    if part.kind in ("keyword", "property"):
        pointer = part.path.removeprefix(f"{tool.name}#")
        for verb, schema in _changed_schemas(part):
            yield f"{verb} {pointer} in {tool.name}", _with_tool(conversation, tool, replace(tool, parameters=schema))
    elif part.kind in MANY_COPIES:
        yield f"without {part.name}", with_copies(conversation, part, 0)
    elif part.kind == "empty-result":
        yield f"without {part.name}", with_messages(conversation, part.place)
    elif part.kind == "tools" and not has_results:  # some servers refuse a history of calls without tools
        yield "without the tools", Conversation(conversation.messages, system=conversation.system)
    else:
        yield wording_of_longer(part), enlarged(baseline(conversation, part), part, f" {FILLER}")
        if part.kind in ("tools", "tool"):  # some templates show no descriptions
            tool = _tool_of(conversation, part)
            renamed = replace(tool, name=tool.name[:24] + _LONGER_NAME)
            yield f"with a longer name for {tool.name}", _with_tool(conversation, tool, renamed)


def wording_of_longer(part: Part) -> str:
    return f"with more text in {part.name.removesuffix(',')}"


def enlarged(conversation: Conversation, part: Part, filler: str) -> Conversation:
    """Return the request with `filler` at the end of a part that holds text."""
    if part.kind in ("tools", "tool", "description"):
        tool = _tool_of(conversation, part)
        return _with_tool(conversation, tool, replace(tool, description=tool.description + filler))
    if part.place < 0:
        return replace(conversation, system=f"{conversation.system}{filler}")
    return with_messages(conversation, part.place, _longer_message(conversation.messages[part.place], part, filler))


def _longer_message(message: Message, part: Part, filler: str) -> Message:
    if isinstance(message, AssistantMessage) and part.kind == "reasoning":
        return replace(message, reasoning=message.reasoning + filler)
    if part.index is None:
        if isinstance(message, ToolResult):
            return replace(message, content=message.content + filler)
        return replace(message, text=message.text + filler)
    if isinstance(message, AssistantMessage) and part.kind == "call":
        calls = list(message.calls)
        calls[part.index] = _longer_call(calls[part.index], filler)
        return replace(message, calls=tuple(calls))
    parts = list(message.parts)
    match parts[part.index]:
        case Text() as text:
            parts[part.index] = replace(text, text=text.text + filler)
        case Json(value=dict(fields)):
            parts[part.index] = Json(fields | {"note": filler})
        case other:
            parts[part.index] = Json(part_text(other) + filler)
    return replace(message, parts=tuple(parts))


def _longer_call(call: Call, filler: str) -> Call:
    arguments = dict(call.arguments or {})
    name = next((name for name, value in arguments.items() if isinstance(value, str)), "filler")
    return replace(call, arguments=arguments | {name: f"{arguments.get(name, '')}{filler}"})


def with_copies(conversation: Conversation, part: Part, copies: int, salt: str = "") -> Conversation:
    """Return a request with that many copies of a part without text. `salt` goes early in it, to defeat any cache."""
    slots = range(MANY_COPIES[part.kind])
    if part.kind in ("keyword", "property"):
        *_, (_, changed) = _changed_schemas(part)  # the last change is the most telling
        sent, other = (along_route(each, part.location) for each in (part.tool.parameters or {}, changed))
        tools = (Tool(f"t{salt}_{slot}", "", other if slot < copies else sent) for slot in slots)
        return replace(GREETING, tools=tuple(tools), strict=conversation.strict)
    if salt:
        conversation = replace(conversation, system=f"{salt} {conversation.system or ''}")
    message = conversation.messages[part.place]
    if part.kind in ("image", "image-padding"):
        images = [part.value] * copies if part.kind == "image" else [_padded(part.value, copies)]
        others = [each for each in message.parts if not isinstance(each, Image)] or [Text("Here it is.")]
        return with_messages(conversation, part.place, replace(message, parts=(*others, *images)))
    if isinstance(message, ToolResult):  # an error flag
        calls = tuple(replace(message.call, id=f"call{slot:05}") for slot in slots)
        results = (replace(message, call=call, is_error=slot < copies) for slot, call in enumerate(calls))
        return replace(conversation, messages=(*GREETING.messages, AssistantMessage(calls=calls), *results))
    if isinstance(message, AssistantMessage) and part.kind == "pairing":  # only the ids can show it
        longer = {call.id: replace(call, id=call.id + "-x7" * copies) for call in message.calls}
        answers = (replace(each, call=longer[each.call.id]) for each in results_after(conversation, part.place))
        turn = replace(message, calls=tuple(longer.values()))
        return replace(conversation, messages=(*conversation.messages[: part.place], turn, *answers))
    return with_messages(conversation, part.place, *[message] * copies)


def _padded(image: Image, copies: int) -> Image:
    """Return the same picture, with unused bytes after its end."""
    data = base64.b64encode(base64.b64decode(image.base64) + _IMAGE_PADDING * copies).decode()
    return Image(f"data:{image.media_type};base64,{data}")


def with_results(conversation: Conversation, place: int, results: Sequence[ToolResult]) -> Conversation:
    """Return the conversation with `results` in place of as many that follow the message at `place`."""
    messages = conversation.messages
    return replace(conversation, messages=(*messages[: place + 1], *results, *messages[place + 1 + len(results) :]))


def with_messages(conversation: Conversation, place: int, *new: Message) -> Conversation:
    """Return the conversation with `new` in place of the message at `place`."""
    messages = conversation.messages
    return replace(conversation, messages=(*messages[:place], *new, *messages[place + 1 :]))


def _changed_schemas(part: Part) -> Iterator[tuple[str, Schema]]:
    """Yield the schema with a property or a keyword taken out or made longer, each with its wording."""
    schema, keyword = part.tool.parameters or {}, part.value
    if part.kind == "property":
        yield "without", edited(schema, {part.location: REMOVE})
        return
    path = (*part.location, keyword)
    value = value_at(schema, path)
    if part.index is not None:
        longer = f"{value[part.index]} {FILLER}"
        yield f"with a longer value {part.index + 1} of", edited(schema, {(*path, part.index): longer})
        return
    if keyword == "type":
        yield "without", edited(schema, {path: value[0]})
    elif keyword not in DEFINITIONS:  # their references would dangle
        yield "without", edited(schema, {path: {} if keyword == "properties" else REMOVE})
    if (longer := _longer_keyword(keyword, value)) is not None:
        yield "with a longer", edited(schema, {path: longer})
    # `number[]` has no room for filler, and is as long as `any[]`. Some templates also write a large item as `any`.
    if keyword == "items":
        yield "with objects for", edited(schema, {path: {"type": "object", "properties": {"filler0": _STRING}}})


def _longer_keyword(keyword: str, value: Any) -> Any:
    """Return a keyword's value with filler in it, or None where it has no room for any."""
    match keyword:
        case "enum":
            return [*value, FILLER]
        case "const":
            return FILLER
        case "properties":
            return value | dict.fromkeys(FILLER.split(), _STRING)
        case "items":
            return _filled(value)
    if keyword in DEFINITIONS:
        return {name: _filled(child) for name, child in value.items()}
    return [*value, _filled(_STRING)] if keyword in BRANCHES else None


def _filled(subschema: Any) -> Any:
    """Return the subschema with filler in every place that a template might show."""
    if not isinstance(subschema, dict):
        return subschema
    filled = subschema | {"description": f"{subschema.get('description', '')} {FILLER}"}
    if "properties" in filled:
        return filled | {"properties": as_object(filled["properties"]) | {FILLER.replace(" ", "_"): _STRING}}
    return filled | ({"enum": [*filled.get("enum", ()), FILLER]} if filled.get("type") == "string" else {})


def _tool_of(conversation: Conversation, part: Part) -> Tool:
    return next(filter(is_shown, conversation.tools)) if part.kind == "tools" else part.tool


def _with_tool(conversation: Conversation, old: Tool, new: Tool) -> Conversation:
    return replace(conversation, tools=tuple(new if tool.name == old.name else tool for tool in conversation.tools))
