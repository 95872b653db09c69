"""Compares the messages that were sent with those on the gateway's far side, where the upstream received them.

Turns may be merged or split, ids may be new, and tools may have other names.
"""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, TypeVar

from msgspec.structs import replace

from toolconform.core.codes import Code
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
from toolconform.core.findings import Finding
from toolconform.formats import jsontext
from toolconform.gateway.evidence import altered, contrast, damaged, fault, unavoidable
from toolconform.judge.prompt.parts import Part, message_parts
from toolconform.scenario.matchers import mismatches
from toolconform.wire.exact_request import ExactRequest

M = TypeVar("M", bound=Message)

_SHORT_RESULT = 8  # characters; such a result, as 0, may stand inside another by chance
_TEXT_BLOCK = re.compile(r"""type\\?["']: ?\\?["'](input_)?text""")
_TEXT_START = 20  # so many characters identify a text that was altered
_IMAGE_START = 40  # so much of its base64 identifies an image inside a text
_HOLDERS = {"tool": "a result", "assistant": "an assistant's message"}


class FarSide:
    """Both ends of one request, with what arrived for each tool and call that was sent."""

    def __init__(self, sent: ExactRequest, received: ExactRequest) -> None:
        self.sent, self.received = sent, received
        self.client, self.upstream = sent.dialect, received.dialect
        self._ours, self._theirs = sent.conversation, received.conversation
        self.tools = _pair_tools(self._ours.tools, self._theirs.tools)
        self._calls = self._pair_calls()
        self._results = of_kind(self._theirs, ToolResult)
        self._ids = [[call.id for call in calls_in(end)] for end in (self._ours, self._theirs)]
        self._shares_ids = _most_repeats(self._ids[1]) > _most_repeats(self._ids[0])

    def _pair_calls(self) -> dict[int, Call]:
        """Return the call that arrived for each one sent, by the identity of the sent one. Equal calls pair first."""
        left = calls_in(self._theirs)
        pairs: dict[int, Call] = {}
        for needs_arguments in (True, False):
            for call in calls_in(self._ours):
                name = self.tools.get(call.name, call).name
                named = (other for other in left if other.name == name)
                alike = (other for other in named if not needs_arguments or _is_same(call.arguments, other.arguments))
                if id(call) not in pairs and (other := next(alike, None)):
                    pairs[id(call)] = other
                    left.remove(other)
        return pairs

    def losses(self, *, with_reasoning: bool) -> Iterator[Finding]:
        """Yield a finding for each part of a message that did not arrive as it was sent."""
        for part in message_parts(self._ours):
            message = self._ours.messages[part.place]
            found = None
            if part.kind == "image":
                found = self._image(part, message)
            elif isinstance(message, ToolResult):
                if not self._shares_ids:  # which would be why results seem lost or swapped
                    found = self._result(part, message)
            elif part.kind == "call":
                found = self._call(part, part.value)
            elif part.kind == "reasoning" and with_reasoning:
                found = self._reasoning(part)
            elif part.kind == "text":
                found = self._text(part, message)
            if found and self._is_retold(part, message):
                topic = "calls and results arrive as text, since Bedrock refuses them in a request with no tools"
                found = replace(found, message=topic, topic=topic, severity="warning")
            if found:
                yield found

    def _is_retold(self, part: Part, message: Message) -> bool:
        if self.upstream.name != "bedrock" or self._ours.tools or self._results:
            return False
        is_result = part.kind == "text" and isinstance(message, ToolResult)
        said = part.value.name if part.kind == "call" else part.value
        return (is_result or part.kind == "call") and any(said in text_in(each) for each in self._theirs.messages)

    def _text(self, part: Part, message: Message) -> Finding | None:
        text, what = part.value.strip(), f"the text of {_holder(message)}"
        same_role = list(map(text_in, of_kind(self._theirs, type(message))))
        anywhere = [each for each in self._theirs.messages if text in text_in(each)]
        times_sent = sum(text_in(each).count(text) for each in of_kind(self._ours, type(message)))
        times = sum(each.count(text) for each in same_role)
        # Most dialects have no system message after the start, so a user's message may stand for one.
        is_late = any(not isinstance(each, SystemMessage) for each in self._ours.messages[: part.place])
        if times == times_sent or (isinstance(message, SystemMessage) and is_late and len(anywhere) == 1):
            return None
        if times:
            return damaged(part, what, [text] * times_sent, [text] * times, is_lost=times < times_sent)
        if anywhere:
            return damaged(part, what, {role_of(message): text}, {role_of(anywhere[0]): text})
        return damaged(part, what, text, next((each for each in same_role if text[:_TEXT_START] in each), None))

    def _reasoning(self, part: Part) -> Finding | None:
        if any(
            part.value.strip() in turn.reasoning + text_in(turn) for turn in of_kind(self._theirs, AssistantMessage)
        ):
            return None
        lost = damaged(part, "reasoning in the history", part.value, None)
        if self.upstream.signs_reasoning:
            return unavoidable("reasoning that its vendor did not sign", self.upstream, *lost.evidence, path=part.path)
        # OpenAI's own Chat has no reasoning, though many servers that speak it do.
        return replace(lost, severity="warning") if self.upstream.name == "openai-chat" else lost

    def _call(self, part: Part, call: Call) -> Finding | None:
        arrived, what = self._calls.get(id(call)), "a call in the history"
        if arrived is None:
            return damaged(part, what, _shown_calls(self._ours), _shown_calls(self._theirs), is_lost=True)
        # Arguments that are no JSON have no faithful translation, and a custom tool's text may go under any key.
        is_free = call.arguments is None or self._ours.tool_named(call.name).kind == "custom"
        if is_free or _is_same(call.arguments, arrived.arguments):
            return None
        return damaged(part, what, call.arguments, arrived.raw_arguments or arrived.arguments)

    def _result(self, part: Part, result: ToolResult) -> Finding | None:
        call = self._calls.get(id(result.call))
        arrived = next((each for each in self._results if each.call is call), None)
        if part.kind == "error-flag":
            return self._error_flag(part, arrived) if arrived else None
        if part.kind == "empty-result":
            what, holders = "an empty result", [each for each in self._results if not each.call.name]
        else:
            what, holders = (
                "the text of a result",
                [each for each in self._results if _holds(text_in(each), part.value)],
            )
        if arrived and (part.kind == "empty-result" or arrived in holders):
            return _rewrapping(part, what, result, arrived)
        if not holders:
            return damaged(part, what, part.value or "", (text_in(arrived) or None) if arrived else None)
        if call is None:  # a lost call is told as that
            return None
        other = holders[0]
        topic = "a result answers another call than its own" if other.call.name else "a result matches no call"
        bound = [{"call": _shown(each.call), "result": part.value} for each in (result, other)]
        return fault(Code.RESULTS_SWAPPED, topic, *contrast(*bound), path=part.path)

    def _error_flag(self, part: Part, arrived: ToolResult) -> Finding | None:
        if arrived.is_error or re.search("(?i)error|fail", text_in(arrived)):
            return None
        lost = damaged(part, part.name, {"error": True}, None)
        if self.upstream.has_error_flag:
            return replace(lost, path="options.error flag")
        return unavoidable(part.name, self.upstream, *lost.evidence, path=part.path)

    def _image(self, part: Part, message: Message) -> Finding | None:
        image, what = part.value, f"an image in {_holder(message)}"
        arrived = [each for other in self._theirs.messages for each in other.parts if isinstance(each, Image)]
        # Vendors refuse an image that is not of its declared type. Ollama declares none, which is read as PNG.
        types = {each.media_type for each in arrived if each.base64 == image.base64}
        if types & {image.media_type, "image/png"} or (arrived and not image.is_inline):
            return None
        if arrived:
            found = damaged(part, what, image.url, arrived[0].url)
        else:
            start = image.base64[:_IMAGE_START] or image.url
            as_text = next(({"text": text} for text in map(text_in, self._theirs.messages) if start in text), None)
            found = damaged(part, what, {"image": image.url}, as_text)
        is_extension = isinstance(message, ToolResult) and not self.client.has_images_in_results
        return replace(found, severity="warning") if is_extension else found

    def history_faults(self) -> Iterator[Finding]:
        """Yield each way in which the history is wrong though all its parts arrived."""
        calls = _shown_calls(self._ours), _shown_calls(self._theirs)
        if len(calls[1]) > len(calls[0]):
            yield altered("the history gains a call", *calls, path="history")
        if self._shares_ids:
            yield altered("calls in the history come to share an id", *self._ids, path="history")
        results = [list(map(text_in, of_kind(end, ToolResult))) for end in (self._ours, self._theirs)]
        if len(results[1]) > len(results[0]):
            yield altered("the history gains a result", *results, path="history")
        placed = [(places[0], role_of(each)) for each in self._ours.messages if len(places := self._places(each)) == 1]
        if placed != sorted(placed, key=lambda pair: pair[0]):
            roles = [[role for _, role in order] for order in (placed, sorted(placed))]
            yield altered("the messages arrive in another order", *roles, path="history")

    def _places(self, message: Message) -> list[int]:
        """Return where a user's or an assistant's message may have arrived, going by its first call or by its text."""
        arrived = list(enumerate(self._theirs.messages))
        if isinstance(message, AssistantMessage) and message.calls and (call := self._calls.get(id(message.calls[0]))):
            turns = ((place, other) for place, other in arrived if isinstance(other, AssistantMessage))
            return [place for place, turn in turns if any(each is call for each in turn.calls)]
        text = text_in(message).strip()
        if isinstance(message, SystemMessage | ToolResult) or not text:
            return []
        return [place for place, other in arrived if type(other) is type(message) and text in text_in(other)]


def _pair_tools(sent: tuple[Tool, ...], received: tuple[Tool, ...]) -> dict[str, Tool]:
    """Return the tool that arrived for each name. A renamed one is known by its description, or else by its order."""
    # A function is not carried by the vendor's own tool of the same name.
    offered = {(tool.name, tool.kind == "web_search") for tool in sent}
    pairs = {tool.name: tool for tool in received if (tool.name, tool.kind == "web_search") in offered}
    strangers = [tool for tool in received if tool.name not in pairs and tool.kind != "web_search"]
    for tool in sent:
        alike = (each for each in strangers if tool.description in each.description)
        if tool.name not in pairs and tool.kind != "web_search" and (renamed := next(alike, None)):
            pairs[tool.name] = renamed
            strangers.remove(renamed)
    return pairs


def _rewrapping(part: Part, what: str, result: ToolResult, arrived: ToolResult) -> Finding | None:
    """Return a finding if a result whose text has arrived became an error, or was encoded once more."""
    sent, text = text_in(result), text_in(arrived)
    is_error = arrived.is_error or text.lower().startswith("error")
    if is_error and not result.is_error and "error" not in sent.lower():
        return damaged(part, what, {"error": False}, {"error": True})
    is_dumped = _TEXT_BLOCK.search(text) and not _TEXT_BLOCK.search(sent)
    if is_dumped or (text == jsontext.dump(sent) and "\\" in text):
        return altered("a result arrives encoded as JSON once more", sent, text, severity="warning", path=part.path)
    return None


def _holds(text: str, sent: str) -> bool:
    """Return whether a result's text holds what was sent: as it was, or as a value inside JSON that wraps it."""
    if sent in text and (len(sent) > _SHORT_RESULT or re.search(rf"(?<![\w.]){re.escape(sent)}(?!\w)", text)):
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
    return sent == received and not mismatches({"$literal": sent}, received)


def _most_repeats(ids: list[str]) -> int:
    return max(Counter(filter(None, ids)).values(), default=1)


def _shown(call: Call) -> Any:
    return {call.name: call.arguments} if call.name else f"none (the result refers to {jsontext.dump(call.id)})"


def _shown_calls(conversation: Conversation) -> list[Any]:
    return list(map(_shown, calls_in(conversation)))


def _holder(message: Message) -> str:
    return _HOLDERS.get(role_of(message), f"a {role_of(message)} message")


def of_kind(conversation: Conversation, kind: type[M]) -> list[M]:
    return [message for message in conversation.messages if isinstance(message, kind)]


def calls_in(conversation: Conversation) -> list[Call]:
    return [call for turn in of_kind(conversation, AssistantMessage) for call in turn.calls]


def text_in(message: Message) -> str:
    return "\n".join(part.text for part in message.parts if isinstance(part, Text))


def role_of(message: Message) -> str:
    return "tool" if isinstance(message, ToolResult) else type(message).__name__.removesuffix("Message").lower()
