"""Changes one part of a request. If the prompt then stays as it was, that part never reached the model.

Recordings hold these very requests, so a new way to change a part goes after the old ones.
"""

import base64
import hashlib
from collections.abc import Iterator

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
from toolconform.formats.jsonpaths import edited, value_at
from toolconform.judge import keywords
from toolconform.judge.prompt.parts import Part, is_shown, results_after
from toolconform.judge.requests import GREETING
from toolconform.scenario.subschemas import Schema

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
        yield wording_of_longer(part), enlarged(baseline(conversation, part), part, f" {keywords.FILLER}")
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
        sent, other = (keywords.along_route(each, part.location) for each in (part.tool.parameters or {}, changed))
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


def with_results_exchanged(conversation: Conversation, part: Part) -> Conversation:
    """Return the request in which each result stays where it is, but answers the call that has its position."""
    turn = conversation.messages[part.place]
    assert isinstance(turn, AssistantMessage)
    for offset, result in enumerate(results_after(conversation, part.place)):
        conversation = with_messages(conversation, part.place + 1 + offset, replace(result, call=turn.calls[offset]))
    return conversation


def _padded(image: Image, copies: int) -> Image:
    """Return the same picture, with unused bytes after its end."""
    data = base64.b64encode(base64.b64decode(image.base64) + _IMAGE_PADDING * copies).decode()
    return Image(f"data:{image.media_type};base64,{data}")


def with_messages(conversation: Conversation, place: int, *new: Message) -> Conversation:
    """Return the conversation with `new` in place of the message at `place`."""
    messages = conversation.messages
    return replace(conversation, messages=(*messages[:place], *new, *messages[place + 1 :]))


def _changed_schemas(part: Part) -> Iterator[tuple[str, Schema]]:
    schema = part.tool.parameters or {}
    if part.kind == "property":
        yield "without", keywords.without_property(schema, part.location)
    elif part.index is not None:
        value = (*part.location, part.value, part.index)
        longer = f"{value_at(schema, value)} {keywords.FILLER}"
        yield f"with a longer value {part.index + 1} of", dict(edited(schema, {value: longer}))
    else:
        yield from keywords.variants(schema, part.use)


def _tool_of(conversation: Conversation, part: Part) -> Tool:
    return next(filter(is_shown, conversation.tools)) if part.kind == "tools" else part.tool


def _with_tool(conversation: Conversation, old: Tool, new: Tool) -> Conversation:
    return replace(conversation, tools=tuple(new if tool.name == old.name else tool for tool in conversation.tools))
