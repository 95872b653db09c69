"""Builds the controls of a request that somebody else wrote, by changing in it only what each control varies.

A Conversation that is read from such a request lacks its sampling, its reasoning and its form. So the conversation and
the control's variant are both built as ours, and the difference between the two is applied to the raw request.
"""

from contextlib import suppress
from difflib import SequenceMatcher
from typing import Any

from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.core.conversation import Conversation
from toolconform.formats.jsonvalues import as_object
from toolconform.judge.blame import rule_on
from toolconform.judge.controls.constraints import with_format_of
from toolconform.judge.requests import GREETING, Play, RequestLog
from toolconform.judge.rounds import Round, Ruling
from toolconform.targets.target import Target
from toolconform.wire.request import Inexpressible, Request, Settings
from toolconform.wire.request_reading import read_request

_ABSENT = object()


class RawRequestLog(RequestLog):
    """A log whose controls vary the raw request of the round that `vary` last named."""

    def __init__(self, target: Target) -> None:
        super().__init__(target)
        self.own_target = target
        self._played: Round | None = None

    def vary(self, played: Round) -> None:
        self._played = played
        body, settings = played.body, self.own_target.settings
        # Controls look for a response format in the settings, and a server may refuse two output limits.
        fields = with_format_of(body, settings.body)
        if context := as_object(body.get("options")).get("num_ctx"):  # for any other, Ollama loads the model again
            fields["options"] = as_object(settings.body.get("options")) | {"num_ctx": context}
        limits = (name for name in body if (name,) in self.target.dialect.limit_places)
        limit_field = next(limits, settings.max_tokens_field)
        settings = replace(settings, body=fields, max_tokens_field=limit_field)
        self.target = replace(self.own_target, settings=settings)

    def build(self, conversation: Conversation, stream: bool = False, settings: Settings | None = None) -> Request:
        varied, played = super().build(conversation, stream, settings), self._played
        if played is None or not _is_variant(conversation, played.conversation):
            return varied
        raw, base = played.answer.pending.request, super().build(played.conversation, played.stream)
        path = raw.path if varied.path == base.path else varied.path
        body = _changed_alike(raw.body, base.body, varied.body)
        # The raw request may hold the varied part under another name. A control that left it there would prove nothing.
        if self._content(base.body) != self._content(varied.body) != self._content(body):
            return varied
        return Request(path, body, raw.headers)

    def _content(self, body: dict[str, Any]) -> tuple[Any, ...]:
        conversation = read_request(self.target.dialect, body).conversation
        return conversation.system, conversation.messages, conversation.tools, conversation.tool_choice


def rule_on_raw(log: RequestLog, played: Round) -> Play[Ruling]:
    """Rule on a round. A refusal is the server's only if the same conversation, as we write it, is refused too.

    We know only our own form of a request to be valid. Any other field or value may be one that no server has to take.
    """
    ruling = yield from rule_on(log, played)
    if not any(found.code == Code.REQUEST_REJECTED and found.blame == "server" for found in ruling.findings):
        return ruling
    own_log = RequestLog(log.own_target if isinstance(log, RawRequestLog) else log.target)
    own_log.answers[played.label] = played.answer
    with suppress(Inexpressible):
        if own_log.known(played.conversation, played.stream):
            return ruling
        shortest = own_log.with_min_output(played.conversation)
        if (yield from own_log.control("in standard form", shortest, played.stream)).reply.failure:
            return ruling
    proof = "the server was not seen to refuse the same conversation in standard form, so the request may be invalid"
    findings = [replace(found, blame="undecided", evidence=(*found.evidence, proof)) for found in ruling.findings]
    return replace(ruling, findings=findings)


def _is_variant(conversation: Conversation, original: Conversation) -> bool:
    """Tell a variant of the request from a control of our own, such as a greeting, which shares nothing with it."""
    if conversation.messages is GREETING.messages:  # the request may happen to say the same
        return False
    names = {tool.name for tool in original.tools}
    has_same_system = original.system is not None and conversation.system == original.system
    has_same_tool = any(tool.name in names for tool in conversation.tools)
    return has_same_system or has_same_tool or any(each in original.messages for each in conversation.messages)


def _changed_alike(raw: Any, base: Any, varied: Any) -> Any:
    """Return `raw` with the changes that turn `base` into `varied`."""
    if varied == base:
        return raw
    if isinstance(raw, dict) and isinstance(base, dict) and isinstance(varied, dict):
        fields = {
            key: _changed_alike(*(each.get(key, _ABSENT) for each in (raw, base, varied))) for key in raw | varied
        }
        return {key: value for key, value in fields.items() if value is not _ABSENT}
    if isinstance(raw, list) and isinstance(base, list) and isinstance(varied, list):
        return _list_changed_alike(raw, base, varied)
    return varied


def _list_changed_alike(raw: list[Any], base: list[Any], varied: list[Any]) -> list[Any]:
    blocks = SequenceMatcher(None, [*map(_sort_of, base)], [*map(_sort_of, raw)], autojunk=False).get_matching_blocks()
    place_in_raw = {block.a + step: block.b + step for block in blocks for step in range(block.size)}
    if len(place_in_raw) < len(base):
        return varied
    place_in_raw[len(base)] = len(raw)
    slots = [[item] for item in raw] + [[]]  # items that only `raw` has, such as reasoning, stay where they are
    changes = SequenceMatcher(None, [*map(repr, base)], [*map(repr, varied)], autojunk=False).get_opcodes()
    for _, start, end, new_start, new_end in reversed(changes):
        new = varied[new_start:new_end]
        for index in range(start, end):
            place = place_in_raw[index]
            is_edited = bool(new) and _sort_of(new[0]) == _sort_of(base[index])
            slots[place] = [_changed_alike(raw[place], base[index], new.pop(0))] if is_edited else []
        slots[place_in_raw[end]][:0] = new
    return [item for slot in slots for item in slot]


def _sort_of(item: Any) -> str:
    """Return what an item is, whatever its form: a message's role, a block's type, or a plain value itself."""
    fields = as_object(item)
    return str(fields.get("role") or fields.get("type") or "").replace("developer", "system") if fields else repr(item)
