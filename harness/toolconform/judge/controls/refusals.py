"""Rules on a request that the server answered with an error."""

import re

from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.core.conversation import AssistantMessage, Conversation, ToolResult, UserMessage
from toolconform.core.findings import ONE_CALL_A_TURN, Finding, finding
from toolconform.judge.observation import UNKNOWN, Observation, broken, observe
from toolconform.judge.request_flaws import request_flaw
from toolconform.judge.requests import GREETING, NoAnswer, NotRecorded, Play, RequestLog
from toolconform.judge.rounds import Round, Ruling
from toolconform.wire.reply import Failure

_GREETINGS = ("Hello", "Good day")
_CANNOT_THINK = r"""["'`]? (does not|doesn't) support (extended )?(thinking|reasoning)(?![\w.]\w)"""
_ONE_CALL_ONLY = " only supports single tool-calls"  # in the templates of Llama 3.1 to 3.3
# What a refusal says after naming the model, with the finding's message and its cure.
_MODEL_LIMITS = {
    _CANNOT_THINK: ("the model cannot think", "Turn reasoning off, or use a model that thinks."),
    _ONE_CALL_ONLY: (ONE_CALL_A_TURN, "Give each call of the history a turn of its own."),
}
_PASSING_TROUBLE = r"overload|unavailable|capacity|timed? ?out|upstream|provider|try again"
_CRASHES = {
    None: (Code.REQUEST_CRASHES_SERVER, "this request always gets a server error"),
    "dropped": (Code.REQUEST_CRASHES_SERVER, "the server drops the connection on this request every time"),
    "timeout": (Code.REQUEST_HANGS_SERVER, "the server never finishes its reply to this request"),
}


def quoted(failure: Failure) -> str:
    """Return a failure as evidence shows it: its status, and the server's own words."""
    return f"HTTP {failure.status}: {failure.message}" if failure.status else failure.message


def looks_like_crash(failure: Failure) -> bool:
    """Return whether an error is a 500, or its like inside a stream whose status had already been sent."""
    return failure.status == 500 or (failure.status == 200 and not re.search(_PASSING_TROUBLE, failure.message.lower()))


def model_limit(log: RequestLog, failure: Failure) -> Ruling | None:
    """Return the ruling on a refusal that names a limit of the model, and so is no fault of the server.

    A refusal of tools as such remains the server's, since its template and parser decide that.
    """
    subject = rf"(\bmodel|{re.escape(log.target.model)}(:latest)?)"
    error = quoted(failure)
    for words, (message, cure) in _MODEL_LIMITS.items():
        if re.search(subject + words, failure.message, re.IGNORECASE):
            return Ruling([finding(Code.REQUEST_REJECTED, message, error, blame="model", cure=cure)], error)
    return None


def rule_on_failure(log: RequestLog, played: Round, failure: Failure) -> Play[Ruling]:
    """Return the ruling on a failed request. Raises NoAnswer if the failure says nothing about tool calling."""
    error, exchange = quoted(failure), played.answer.exchange
    if failure.kind == "filtered":
        raise NoAnswer(f"a content filter refused the request. {error}")
    if failure.kind == "outage":
        streaming = (yield from observe(_observe_streaming(log))) if played.stream else UNKNOWN
        if streaming.state == "broken":
            return Ruling([finding(Code.STREAM_BROKEN, "every streamed request fails", error, *streaming.evidence)])
        if not (exchange.interruption or looks_like_crash(failure)):
            tries = exchange.retries + 1
            raise NoAnswer(f"no answer after {tries} tries. {error}", played.reply.findings, exchange.retries)
    echoed = any(isinstance(each, AssistantMessage) and each.echo is not None for each in played.conversation.messages)
    may_refuse_echo = echoed and failure.kind != "too-long" and not exchange.interruption
    if may_refuse_echo and (yield from _refuses_own_turn(log, played)):
        code = Code.OPAQUE_STATE_LOST if failure.kind == "opaque-state" else Code.OWN_TURN_REJECTED
        return Ruling([finding(code, "the server refuses an exact echo of its own turn", error)])
    if failure.kind == "outage":
        return Ruling([(yield from _crash(log, played, error))])
    if failure.kind == "rejected" and not echoed:
        # With the target's own token limit, which may be the very thing that it refuses.
        greeting = yield from log.control("a plain request", GREETING)
        if greeting.reply.failure:
            raise NoAnswer(f"the server refuses even a plain request. {quoted(greeting.reply.failure)}")
    if flaw := request_flaw(played.summary, log.target.dialect.name, failure):
        message = f"the server rightly refused the request, since {flaw}"
        found = finding(Code.REQUEST_REJECTED, message, error, blame="undecided", cure="Mend the request.")
        return Ruling([found], error)
    refusal = finding(Code.REQUEST_REJECTED, "the server refused the request", error)
    return model_limit(log, failure) or Ruling([refusal], error)


def _observe_streaming(log: RequestLog) -> Play[Observation]:
    """Show that plain requests fail when streamed and are answered when not.

    The modes take turns, so that an outage, which would fail both, cannot pass for it.
    """
    for text in _GREETINGS:
        greeting = log.with_min_output(Conversation((UserMessage(text),)))
        for stream in (True, False):
            answer = yield from log.control(f"{text}, to test streaming", greeting, stream)
            if bool(answer.reply.failure) != stream:
                return UNKNOWN
    return broken("two plain greetings fail when streamed and are answered when not, so the server cannot stream")


def _refuses_own_turn(log: RequestLog, played: Round) -> Play[bool]:
    """Return whether the server refuses its own turn even when only bare results or a greeting follow it."""
    messages = played.conversation.messages
    last = max(place for place, message in enumerate(messages) if isinstance(message, AssistantMessage))
    results = [ToolResult(message.call, "ok") for message in messages[last:] if isinstance(message, ToolResult)]
    plain = replace(played.conversation, messages=(*messages[: last + 1], *(results or GREETING.messages)))
    return plain == played.conversation or not (yield from log.accepts("with plain results", plain, played.stream))


def _crash(log: RequestLog, played: Round, error: str) -> Play[Finding]:
    """Return the finding for a request that failed on every try. Raises NoAnswer if the server is out of order."""
    exchange = played.answer.exchange
    code, message = _CRASHES[exchange.interruption]
    label = f"{played.label}, a plain request afterwards"
    try:
        is_up = not (yield from log.control(label, log.with_min_output(GREETING), shared=False)).reply.failure
    except NoAnswer as missing:
        if isinstance(missing, NotRecorded):
            return replace(finding(code, message, error, blame="undecided"), control_missing=True)
        is_up = False
    if not is_up:
        raise NoAnswer(f"the server fails even a plain request. {error}")
    proof = f"the same on all {exchange.retries + 1} tries, while a plain request was answered"
    return finding(code, message, error, proof)
