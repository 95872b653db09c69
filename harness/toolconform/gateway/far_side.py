"""Says what became of each part of a request, from the request that reached the upstream."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from toolconform.core.conversation import (
    AssistantMessage,
    Call,
    Conversation,
    Image,
    Message,
    SystemMessage,
    Text,
    Tool,
    ToolResult,
)
from toolconform.formats import jsontext
from toolconform.gateway.evidence import contrast
from toolconform.judge.prompt.delivery import Delivery
from toolconform.judge.prompt.parts import Part
from toolconform.judge.requests import Play

SHARED_ID = "calls in the history come to share an id"
_INTACT = Delivery("intact")
_SHORT = 8
_TEXT_BLOCK = re.compile(r"""type\\?["']: ?\\?["'](input_)?text""")
_IMAGE_START = 40  # so much of its base64 identifies an image inside a text


class FarSide:
    """The source for a gateway. Turns may be merged or split, ids may be new, and tools may have other names."""

    is_free = True

    def __init__(self, sent: Conversation, received: Conversation) -> None:
        self._sent = sent
        self._received = received
        self.tools = counterparts(sent.tools, received.tools)
        self._calls = self._pair_calls()
        self._results = [each for each in received.messages if isinstance(each, ToolResult)]

    def check(self, part: Part) -> Play[Delivery]:
        yield from ()
        return self.delivery(part)

    def delivery(self, part: Part) -> Delivery:
        """Return what became of a part of a message, or of a tool apart from its schema."""
        if part.kind in ("tools", "tool", "description"):
            return self._tool(part)
        message = self._sent.messages[part.place]
        if part.kind == "image":
            return self._image(part.value)
        if isinstance(message, ToolResult):
            return self._result(part, message)
        if part.kind == "call":
            return self._call(part.value)
        if part.kind == "reasoning":
            seen = [each.reasoning + text_in(each) for each in self._turns()]
            return _INTACT if any(part.value.strip() in text for text in seen) else _damage(part.value, None)
        if part.kind == "pairing":
            return _INTACT  # each result is looked for under its own call
        return self._text(part.value.strip(), message, part.place)

    def _turns(self) -> list[AssistantMessage]:
        return [each for each in self._received.messages if isinstance(each, AssistantMessage)]

    def _tool(self, part: Part) -> Delivery:
        arrived = self.tools.get(part.tool.name)
        if part.kind == "description" and arrived and part.value.strip() not in arrived.description:
            return _damage(part.value, arrived.description or None)
        if part.kind == "description" or arrived:
            return _INTACT
        names = [[f"{tool.kind} {tool.name}" for tool in each.tools] for each in (self._sent, self._received)]
        return Delivery("lost", "\n".join(contrast(names[0], names[1])))

    def _text(self, text: str, message: Message, place: int) -> Delivery:
        same_role = [text_in(each) for each in self._received.messages if type(each) is type(message)]
        anywhere = [each for each in self._received.messages if text in text_in(each)]
        times_sent = sum(text_in(each).count(text) for each in self._sent.messages if type(each) is type(message))
        times = sum(each.count(text) for each in same_role)
        # Most dialects have no system message after the start, so a user's message may stand for one.
        is_late_system = isinstance(message, SystemMessage) and any(
            not isinstance(each, SystemMessage) for each in self._sent.messages[:place]
        )
        if times == times_sent or (is_late_system and len(anywhere) == 1):
            return _INTACT
        if times:
            return _damage([text] * times_sent, [text] * times, "altered" if times > times_sent else "lost")
        if anywhere:
            return _damage({role_of(message): text}, {role_of(anywhere[0]): text})
        return _damage(text, next((each for each in same_role if text[:20] in each), None))

    def _pair_calls(self) -> dict[int, Call]:
        """Return the call that arrived for each one sent, by the identity of the sent one. Equal calls pair first."""
        left = calls_in(self._received)
        pairs: dict[int, Call] = {}
        for needs_arguments in (True, False):
            for call in calls_in(self._sent):
                name = self.tools.get(call.name, Tool(call.name)).name
                for place, other in enumerate(left):
                    is_alike = other.name == name and (not needs_arguments or _is_same(call.arguments, other.arguments))
                    if is_alike and id(call) not in pairs:
                        pairs[id(call)] = left.pop(place)
                        break
        return pairs

    def _call(self, call: Call) -> Delivery:
        arrived = self._calls.get(id(call))
        if arrived is None:
            return Delivery("lost", "\n".join(contrast(_shown_calls(self._sent), _shown_calls(self._received))))
        # Arguments that are no JSON have no faithful translation, and a custom tool's text may go under any key.
        if call.arguments is None or self._sent.tool_named(call.name).kind == "custom":
            return _INTACT
        if not _is_same(call.arguments, arrived.arguments):
            return _damage(call.arguments, arrived.raw_arguments or arrived.arguments)
        return _INTACT

    def _result(self, part: Part, result: ToolResult) -> Delivery:
        call = self._calls.get(id(result.call))
        arrived = next((each for each in self._results if each.call is call), None)
        text = text_in(arrived) if arrived else ""
        if part.kind == "error-flag":
            says_so = "error" in text.lower() or "fail" in text.lower()
            return _INTACT if arrived is None or arrived.is_error or says_so else _damage({"error": True}, None)
        if arrived and (part.kind == "empty-result" or _holds(text, part.value)):
            is_error = arrived.is_error or text.lower().startswith("error")
            if is_error and not result.is_error and "error" not in text_in(result).lower():
                return _damage({"error": False}, {"error": True})
            is_dumped = _TEXT_BLOCK.search(text) and not _TEXT_BLOCK.search(text_in(result))
            is_quoted = text == jsontext.dump(text_in(result)) and "\\" in text
            return replace(_damage(text_in(result), text), is_minor=True) if is_dumped or is_quoted else _INTACT
        if other := self.misplaced(part):
            bound = [{"call": _shown(each.call), "result": part.value} for each in (result, other)]
            return _INTACT if call is None else _damage(bound[0], bound[1])  # a lost call is told as that
        return _damage(part.value or "", text or None)

    def misplaced(self, part: Part) -> ToolResult | None:
        """Return the result that holds this text of a result, if it is not the answer to the text's own call."""
        message = self._sent.messages[part.place] if part.kind in ("text", "empty-result") else None
        if not isinstance(message, ToolResult):
            return None
        call = self._calls.get(id(message.call))
        if part.kind == "empty-result":
            return next((each for each in self._results if not each.call.name), None)
        holders = [each for each in self._results if _holds(text_in(each), part.value)]
        return None if any(each.call is call for each in holders) else next(iter(holders), None)

    def _image(self, image: Image) -> Delivery:
        arrived = [part for each in self._received.messages for part in each.parts if isinstance(part, Image)]
        # Vendors refuse an image that is not of its declared type. Ollama declares none, which is read as PNG.
        alike = (each for each in arrived if each.base64 == image.base64)
        if any(each.media_type in (image.media_type, "image/png") for each in alike) or (
            arrived and not image.is_inline
        ):
            return _INTACT
        start = image.base64[:_IMAGE_START] or image.url
        as_text = next((text_in(each) for each in self._received.messages if start in text_in(each)), None)
        if arrived:
            return _damage(image.url, arrived[0].url)
        return _damage({"image": image.url}, as_text and {"text": as_text})

    def additions(self) -> Iterator[tuple[str, Any, Any]]:
        """Yield each way in which the history is wrong though all its parts arrived, with what each end had."""
        sent, received = calls_in(self._sent), calls_in(self._received)
        if len(received) > len(sent):
            yield "the history gains a call", _shown_calls(self._sent), _shown_calls(self._received)
        ids = [[call.id for call in calls] for calls in (sent, received)]
        if _most_repeats(ids[1]) > max(_most_repeats(ids[0]), 1):
            yield SHARED_ID, ids[0], ids[1]
        results = [
            [text_in(m) for m in each.messages if isinstance(m, ToolResult)] for each in (self._sent, self._received)
        ]
        if len(results[1]) > len(results[0]):
            yield "the history gains a result", results[0], results[1]
        order = [(self._place_of(each), each) for each in self._sent.messages]
        placed = [(place, role_of(each)) for place, each in order if place is not None]
        if placed != sorted(placed, key=lambda pair: pair[0]):
            yield (
                "the messages arrive in another order",
                [role for _, role in placed],
                [role for _, role in sorted(placed)],
            )

    def _place_of(self, message: Message) -> int | None:
        """Return where a user's or an assistant's message arrived, if that is beyond doubt."""
        if isinstance(message, SystemMessage | ToolResult):
            return None
        call = (
            self._calls.get(id(message.calls[0])) if isinstance(message, AssistantMessage) and message.calls else None
        )
        text = text_in(message).strip()
        places = []
        for place, other in enumerate(self._received.messages):
            has_call = isinstance(other, AssistantMessage) and any(each is call for each in other.calls)
            if has_call or (not call and text and type(other) is type(message) and text in text_in(other)):
                places.append(place)
        return places[0] if len(places) == 1 else None


def counterparts(sent: tuple[Tool, ...], received: tuple[Tool, ...]) -> dict[str, Tool]:
    """Return the tool that arrived for each name. A renamed one is known by its description, or else by its order."""
    # A function is not carried by the vendor's own tool of the same name.
    offered = {(tool.name, tool.kind == "web_search") for tool in sent}
    pairs = {tool.name: tool for tool in received if (tool.name, tool.kind == "web_search") in offered}
    strangers = [tool for tool in received if tool.name not in pairs]
    for tool in sent:
        if tool.name not in pairs and tool.kind != "web_search":
            alike = (each for each in strangers if each.kind != "web_search" and tool.description in each.description)
            if renamed := next(alike, None):
                pairs[tool.name] = renamed
                strangers.remove(renamed)
    return pairs


def _damage(sent: Any, received: Any, state: str = "") -> Delivery:
    is_lost = state == "lost" or received is None
    return Delivery("lost" if is_lost else "altered", "\n".join(contrast(sent, received)))


def _holds(text: str, sent: str) -> bool:
    """Return whether a result's text holds what was sent: as it was, or as a value inside JSON that wraps it."""
    # A short result, such as 0, may stand inside another by chance.
    if sent in text and (len(sent) > _SHORT or re.search(rf"(?<![\w.]){re.escape(sent)}(?!\w)", text)):
        return True
    wanted = [sent]
    with suppress(ValueError):
        wanted.append(jsontext.parse(sent))
    with suppress(ValueError):
        for _, value in jsontext.parts(jsontext.parse(text)):
            is_inner_text = isinstance(value, str) and value != text and _holds(value, sent)
            if is_inner_text or any(_is_same(each, value) for each in wanted):
                return True
    return False


def _is_same(sent: Any, received: Any) -> bool:
    """Return whether two JSON values are equal. Python alone would take `true` for 1."""
    flags = [{path for path, value in jsontext.parts(each) if isinstance(value, bool)} for each in (sent, received)]
    return bool(sent == received) and flags[0] == flags[1]


def _most_repeats(ids: list[str]) -> int:
    return max(Counter(filter(None, ids)).values(), default=0)


def _shown(call: Call) -> Any:
    return {call.name: call.arguments} if call.name else f"none (the result has the id {jsontext.dump(call.id)})"


def _shown_calls(conversation: Conversation) -> list[Any]:
    return list(map(_shown, calls_in(conversation)))


def calls_in(conversation: Conversation) -> list[Call]:
    return [call for each in conversation.messages if isinstance(each, AssistantMessage) for call in each.calls]


def text_in(message: Message) -> str:
    return "\n".join(part.text for part in message.parts if isinstance(part, Text))


def role_of(message: Message) -> str:
    return "tool" if isinstance(message, ToolResult) else type(message).__name__.removesuffix("Message").lower()
