"""Sends requests so easy that any model that can call a tool gets them right, to learn about the target as a whole.

All of a target's cases share these requests and each records those that it used, so a ruling does not depend on which
cases ran, or in which order.
"""

from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.core.conversation import Call, Conversation, Tool, UserMessage
from toolconform.judge.controls.damage import could_be_damage, unexplained_tokens
from toolconform.judge.expectation import Symptom, answer_in, fits_a_tool
from toolconform.judge.observation import UNKNOWN, Observation, broken, doubtful, unknown
from toolconform.judge.requests import ParsedExchange, Play, RequestLog
from toolconform.judge.rounds import Round
from toolconform.wire.assembly import has_finding
from toolconform.wire.leaks import find_markup
from toolconform.wire.tokens import written_calls

_INTEGER = {"type": "integer"}
_ADD = Tool(
    "add", "Add two integers.", {"type": "object", "properties": {"a": _INTEGER, "b": _INTEGER}, "required": ["a", "b"]}
)
PLAIN_CALL = Conversation((UserMessage("Use a tool to add 2 and 1."),), (_ADD,))
_ONE_WORD = Conversation((UserMessage("Reply with the one word: ready"),))

_NEEDED = 6  # a model that writes half of its calls wrongly shows this many in a row on 1 target in 64
_MOST_REQUESTS = 10
_FATES = {
    Code.CALL_LEAKED_TO_TEXT: ("left in the text", "the server leaves them all in the text"),
    Code.CALL_SWALLOWED: ("billed and dropped", "the server drops what the model writes"),
}


def ask_easy_call(log: RequestLog, number: int, played: Round, stream: bool) -> Play[ParsedExchange]:
    """Return the answer to easy request `number`, from 1."""
    conversation = replace(PLAIN_CALL, messages=(UserMessage(f"Use a tool to add {number + 1} and {number}."),))
    return log.control(f"easy call {number}", conversation, stream, played.resampled)


def observe_bill(log: RequestLog, played: Round, symptom: Symptom) -> Play[Observation]:
    """Raise a doubt if more output tokens were billed than the reply holds, since the server may have lost some."""
    has_surplus = unexplained_tokens(played.reply) > 0 and could_be_damage(played, symptom)
    if not has_surplus or (yield from _may_hide_reasoning(log, played.stream)):
        return UNKNOWN
    # What was dropped may have been a bad call, and a model may reason only when it has tools.
    billed = played.reply.usage.output
    return doubtful(f"{billed} tokens were billed, more than the reply takes, so a call may have been dropped")


def _may_hide_reasoning(log: RequestLog, stream: bool) -> Play[bool]:
    """Return False if a request for one word is billed for no more than it delivers."""
    answer = yield from log.control("one word, for its bill", _ONE_WORD, stream)
    return not answer.reply.usage.output or unexplained_tokens(answer.reply) > 0


def observe_any_call(log: RequestLog, played: Round, symptom: Symptom) -> Play[Observation]:
    """Show that the server reads no calls at all, if the easy ones meet the same fate as this one."""
    code = symptom.code
    if played.reply.calls or played.forbids_calls or not _meets_fate(code, played.answer):
        return UNKNOWN
    shown = asked = 0
    while shown < _NEEDED:
        asked += 1
        answer = yield from ask_easy_call(log, asked, played, played.stream)
        if answer.reply.failure or answer.reply.calls:
            return UNKNOWN
        shown += _meets_fate(code, answer)
        if shown + _MOST_REQUESTS - asked < _NEEDED:
            return UNKNOWN
    if code == Code.CALL_SWALLOWED and (yield from _may_hide_reasoning(log, played.stream)):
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
    calls = written_calls(answer_in(played.reply.text), played.summary, ()) or []
    are_valid = all(fits_a_tool(call, played.conversation.tools) for call in calls)
    return calls if are_valid and not played.forbids_calls else []
