"""Rules on a request that the server answered with an error."""

from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.core.conversation import AssistantMessage, Conversation, ToolResult
from toolconform.core.findings import finding
from toolconform.judge.controls.broken_stream import check_streaming
from toolconform.judge.controls.crashes import confirm_crash, looks_like_crash
from toolconform.judge.controls.token_counts import GREETING, server_accepts
from toolconform.judge.requests import NoAnswer, Play, RequestLog
from toolconform.judge.rounds import Round, Ruling
from toolconform.wire.reply import Failure


def quoted(failure: Failure) -> str:
    """Return a failure as evidence shows it: its status, and the server's own words."""
    return f"HTTP {failure.status}: {failure.message}" if failure.status else failure.message


def rule_on_failure(log: RequestLog, played: Round, failure: Failure) -> Play[Ruling]:
    """Return the ruling on a failed request. Raises NoAnswer if the failure says nothing about tool calling."""
    error = quoted(failure)
    if failure.kind == "filtered":
        raise NoAnswer(f"a content filter refused the request. {error}")
    exchange = played.answer.exchange
    if failure.kind == "outage" and played.stream and (broken := (yield from check_streaming(log, error))):
        return Ruling([broken])
    if failure.kind == "outage" and not (exchange.interruption or looks_like_crash(failure)):
        raise NoAnswer(
            f"no answer after {exchange.retries + 1} tries. {error}", played.reply.findings, exchange.retries
        )
    echoed = any(isinstance(each, AssistantMessage) and each.echo is not None for each in played.conversation.messages)
    if echoed and failure.kind != "too-long" and not played.answer.exchange.interruption:
        plain = _with_plainest_follow_up(played.conversation)
        if plain == played.conversation or not (
            yield from server_accepts(log, "with plain results", plain, played.stream)
        ):
            code = Code.OPAQUE_STATE_LOST if failure.kind == "opaque-state" else Code.OWN_TURN_REJECTED
            return Ruling([finding(code, "the server refuses an exact echo of its own turn", error)])
    if failure.kind == "outage":
        return Ruling([(yield from confirm_crash(log, played, error))])
    if failure.kind == "rejected" and not echoed:
        # With the target's own token limit, which may be the very thing that it refuses.
        greeting = yield from log.control("a plain request", GREETING)
        if greeting and greeting.reply.failure:
            raise NoAnswer(f"the server refuses even a plain request. {quoted(greeting.reply.failure)}")
    return Ruling([finding(Code.REQUEST_REJECTED, "the server refused the request", error)], error)


def _with_plainest_follow_up(conversation: Conversation) -> Conversation:
    """Return the history with bare results or a greeting after the server's turn, in case it refused what we said."""
    messages = conversation.messages
    last = max(place for place, message in enumerate(messages) if isinstance(message, AssistantMessage))
    results = [ToolResult(message.call, "ok") for message in messages[last:] if isinstance(message, ToolResult)]
    return replace(conversation, messages=(*messages[: last + 1], *(results or GREETING.messages)))
