"""Reads an exchange in the same way whether it has just happened or was recorded."""

from toolconform.core.codes import Code
from toolconform.judge.requests import Exchange, ParsedExchange, PendingRequest
from toolconform.wire.choices import asks_for_several, read_choices
from toolconform.wire.dialect import Dialect
from toolconform.wire.reading import read_reply
from toolconform.wire.reply import Failure, Reply
from toolconform.wire.request import RequestSummary

_INTERRUPTIONS = {
    "dropped": "the connection was dropped before the reply was complete",
    "timeout": "the reply was not complete when the time limit was reached",
}


def parse_exchange(dialect: Dialect, pending: PendingRequest, exchange: Exchange) -> ParsedExchange:
    """Read the reply. One that was interrupted is a failure, whatever part of it arrived."""
    if pending.request.is_lookup:
        return ParsedExchange(pending, exchange, Reply())
    if not exchange.interruption:
        return ParsedExchange(pending, exchange, _read_whole(dialect, pending.summary, exchange))
    reply = Reply(failure=Failure("outage", exchange.status, _INTERRUPTIONS[exchange.interruption]))
    if exchange.body:
        partial = read_reply(dialect, pending.summary, exchange.status, exchange.body)
        reply.findings = [found for found in partial.findings if found.code == Code.STREAM_UNTERMINATED]
    return ParsedExchange(pending, exchange, reply)


def _read_whole(dialect: Dialect, summary: RequestSummary, exchange: Exchange) -> Reply:
    def read(asked: RequestSummary, body: bytes) -> Reply:
        return read_reply(dialect, asked, exchange.status, body)

    if asks_for_several(summary.body):
        return read_choices(dialect, summary, exchange.body, read)
    return read(summary, exchange.body)
