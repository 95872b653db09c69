"""Sends requests so easy that any model that can call a tool gets them right, to rule on the target as a whole.

All of a target's cases share these requests and each records those that it used, so a ruling does not depend on which
cases ran, or in which order.
"""

from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.core.conversation import Conversation, UserMessage
from toolconform.judge.controls.billing import bills_only_what_it_delivers
from toolconform.judge.controls.control import NO_CONCLUSION, Conclusion, Control
from toolconform.judge.controls.plain_call import PLAIN_CALL
from toolconform.judge.expectation import Symptom, answer_in
from toolconform.judge.requests import NotRecorded, ParsedExchange, Play, RequestLog
from toolconform.judge.rounds import Round
from toolconform.wire.assembly import has_finding
from toolconform.wire.leaks import find_markup

_NEEDED = 6  # a model that writes half of its calls wrongly shows this many in a row on 1 target in 64
_MOST_REQUESTS = 10
_MOST_UNTELLING = _MOST_REQUESTS - _NEEDED
_ALWAYS = {
    Code.CALL_LEAKED_TO_TEXT: (
        "no call ever comes through: the server leaves them all in the text",
        "left in the text",
    ),
    Code.CALL_SWALLOWED: ("no call ever comes through: the server drops what the model writes", "billed and dropped"),
}


def ask_easy_call(log: RequestLog, number: int, played: Round, stream: bool) -> Play[ParsedExchange | None]:
    """Return the answer to easy request `number`, from 1, or None if the server refuses it."""
    answer = yield from log.control(f"easy call {number}", _easy_call(number), stream, settings=played.resampled)
    return None if answer is None or answer.reply.failure else answer


def _easy_call(number: int) -> Conversation:
    return replace(PLAIN_CALL, messages=(UserMessage(f"Use a tool to add {number + 1} and {number}."),))


def _applies(played: Round, symptom: Symptom) -> bool:
    is_open = symptom.finding.blame == "undecided" and symptom.finding.severity == "error"
    return (
        is_open and not played.reply.calls and not played.forbids_calls and _shows(symptom.finding.code, played.answer)
    )


def _shows(code: Code, answer: ParsedExchange) -> bool:
    """Return whether a reply without calls holds a whole one in its text, or is empty although it was billed."""
    reply, request = answer.reply, answer.pending.summary
    if code not in _ALWAYS or not has_finding(reply, code):
        return False
    if code == Code.CALL_SWALLOWED:
        return bool(reply.usage.output) and not (reply.reasoning or reply.usage.reasoning)
    return any(
        each.state == "complete" and each.name in request.tools for each in find_markup(answer_in(reply.text), request)
    )


def _rule(log: RequestLog, played: Round, symptom: Symptom) -> Play[Conclusion]:
    code = symptom.finding.code
    shown = 0
    for number in range(1, _MOST_REQUESTS + 1):
        answer = yield from ask_easy_call(log, number, played, played.stream)
        if answer is None or answer.reply.calls:
            break
        shown += _shows(code, answer)
        if shown == _NEEDED:
            return (yield from _no_call_comes_through(log, played, symptom, number))
        if number - shown > _MOST_UNTELLING:
            break
    return NO_CONCLUSION


def _no_call_comes_through(log: RequestLog, played: Round, symptom: Symptom, asked: int) -> Play[Conclusion]:
    """Blame the server, unless the tokens that it bills for empty replies may be hidden reasoning."""
    code = symptom.finding.code
    message, fate = _ALWAYS[code]
    proof = f"of {asked} easy calls, none came through and {_NEEDED} were {fate}, so the server reads no calls"
    accusation = Conclusion((proof,), "server", restated=replace(symptom.finding, message=message))
    try:
        if code == Code.CALL_SWALLOWED and not (yield from bills_only_what_it_delivers(log, played.stream)):
            return Conclusion(("a reply without tools is billed for unseen tokens too, so they may be reasoning",))
    except NotRecorded:
        return replace(accusation, unsettled=True)
    return accusation


CONTROL = Control(_applies, _rule)
