"""Sends requests so easy that any model that can call a tool gets them right, to learn about the target as a whole.

All of a target's cases share these requests and each records those that it used, so a ruling does not depend on which
cases ran, or in which order.
"""

import re

from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.core.conversation import Call, Conversation, Tool, UserMessage
from toolconform.formats.jsontext import brief, dump
from toolconform.judge.controls.damage import unexplained_tokens
from toolconform.judge.expectation import Symptom, answer_in, fits_a_tool
from toolconform.judge.observation import UNKNOWN, Observation, broken, unknown
from toolconform.judge.requests import ParsedExchange, Play, RequestLog
from toolconform.judge.rounds import Round
from toolconform.wire.assembly import has_finding
from toolconform.wire.leaks import find_markup
from toolconform.wire.tokens import has_markers, written_calls

_INTEGER = {"type": "integer"}
_ADD = Tool(
    "add", "Add two integers.", {"type": "object", "properties": {"a": _INTEGER, "b": _INTEGER}, "required": ["a", "b"]}
)
PLAIN_CALL = Conversation((UserMessage("Use a tool to add 2 and 1."),), (_ADD,))
ONE_WORD = Conversation((UserMessage("Reply with the one word: ready"),))

_NEEDED = 6  # a model that writes half of its calls wrongly shows this many in a row on 1 target in 64
_MOST_REQUESTS = 10
_FATES = {
    Code.CALL_LEAKED_TO_TEXT: ("left in the text", "the server leaves them all in the text"),
    Code.CALL_SWALLOWED: ("billed and dropped", "the server drops what the model writes"),
}
_PLAIN_NAME = re.compile(r"(?!(?:name|arguments|parameters)\Z)[A-Za-z_]\w{0,40}")
_AWKWARD_CHARACTER = re.compile(r"[<>{}\\]")


def ask_easy_call(log: RequestLog, number: int, played: Round, stream: bool) -> Play[ParsedExchange | None]:
    """Return the answer to easy request `number`, from 1, or None if the server refuses it."""
    conversation = replace(PLAIN_CALL, messages=(UserMessage(f"Use a tool to add {number + 1} and {number}."),))
    answer = yield from log.control(f"easy call {number}", conversation, stream, settings=played.resampled)
    return None if answer is None or answer.reply.failure else answer


def bill_fits(log: RequestLog, label: str, conversation: Conversation, stream: bool) -> Play[bool]:
    """Return whether a request is billed for no more than it delivers, which hidden reasoning would prevent."""
    answer = yield from log.control(label, conversation, stream)
    return bool(answer and answer.reply.usage.output and unexplained_tokens(answer.reply) <= 0)


def observe_any_call(log: RequestLog, played: Round, symptom: Symptom) -> Play[Observation]:
    """Show that the server reads no calls at all, if the easy ones meet the same fate as this one."""
    code = symptom.finding.code
    if played.reply.calls or played.forbids_calls or not _meets_fate(code, played.answer):
        return UNKNOWN
    shown = asked = 0
    while shown < _NEEDED:
        asked += 1
        answer = yield from ask_easy_call(log, asked, played, played.stream)
        if answer is None or answer.reply.calls:
            return UNKNOWN
        shown += _meets_fate(code, answer)
        if shown + _MOST_REQUESTS - asked < _NEEDED:
            return UNKNOWN
    if code == Code.CALL_SWALLOWED and not (
        yield from bill_fits(log, "one word, for its bill", ONE_WORD, played.stream)
    ):
        return unknown("a reply without tools is billed for unseen tokens too, so they may be reasoning")
    fate, fault = _FATES[code]
    proof = f"of {asked} easy calls, none came through and {_NEEDED} were {fate}, so the server reads no calls"
    return broken(proof, restated=symptom.restated(message=f"no call ever comes through: {fault}"))


def _meets_fate(code: Code, answer: ParsedExchange) -> bool:
    """Return whether a reply without calls holds a whole one in its text, or is empty although it was billed."""
    reply, request = answer.reply, answer.pending.summary
    if code not in _FATES or not has_finding(reply, code):
        return False
    if code == Code.CALL_SWALLOWED:
        return bool(reply.usage.output) and not (reply.reasoning or reply.usage.reasoning)
    markups = find_markup(answer_in(reply.text), request)
    return any(markup.state == "complete" and markup.name in request.tools for markup in markups)


def leaked_calls(played: Round) -> list[Call]:
    """Return the calls in the reply's text, if calls are allowed and each is whole and keeps to its tool's schema."""
    calls = written_calls(answer_in(played.reply.text), played.answer.pending.summary, ()) or []
    are_valid = all(fits_a_tool(call, played.conversation.tools) for call in calls)
    return calls if are_valid and not played.forbids_calls else []


def observe_awkward_call(log: RequestLog, played: Round, symptom: Symptom) -> Play[Observation]:
    """Show that the parser tripped on a valid call between markers, if it parses a plainer one."""
    if symptom.finding.code != Code.CALL_LEAKED_TO_TEXT or not has_markers(answer_in(played.reply.text)):
        return UNKNOWN
    awkward = next(filter(None, map(_awkward_part, leaked_calls(played))), "")
    answer = (yield from log.control("a plain call", PLAIN_CALL, played.stream)) if awkward else None
    if not (answer and answer.reply.calls):
        return UNKNOWN
    proof = f"the call is valid and between markers, and the server parses one without {awkward}"
    return broken(f"{proof}, so its parser failed on this one")


def _awkward_part(call: Call) -> str:
    """Return, in words, the part of a call that parsers are known to trip on, if it has one."""
    arguments = call.arguments or {}
    if name := next((name for name in (call.name, *arguments) if not _PLAIN_NAME.fullmatch(name)), ""):
        return f"a name like {brief(name)}"
    if any(isinstance(value, dict | list) for value in arguments.values()):
        return "nested arguments"
    if any(_AWKWARD_CHARACTER.search(dump(value)) for value in arguments.values()):
        return "markup, braces or escapes in a value"
    return ""
