"""Checks one request and its reply that somebody else exchanged, for `check_exchange` and for `audit`."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import Any

from toolconform.core.codes import Code
from toolconform.core.findings import Finding, finding
from toolconform.formats import jsontext
from toolconform.wire import eventstream
from toolconform.wire.choices import read_choices
from toolconform.wire.dialect import Dialect
from toolconform.wire.dialects import DIALECTS, dialect_at
from toolconform.wire.reading import read_reply
from toolconform.wire.reply import Reply
from toolconform.wire.request import RequestSummary

Event = Mapping[str, Any]
Body = Mapping[str, Any] | str | bytes | bytearray


def check_exchange(url: str, request: Body, reply: Body | Iterable[Event], status: int = 200) -> list[Finding]:
    """Return what is wrong with a server's reply to one request. An empty list means that nothing is.

    `url` is where the request went. Its path, such as `/v1/chat/completions`, is enough, and tells the dialect.
    `request` and `reply` are the two bodies, as bytes, text or parsed JSON. A stream is given whole: as it was sent, or
    as its parsed events, whose framing then goes unchecked.
    An error status gives a finding too. Nothing is sent, so what one exchange cannot settle is `undecided`.

    Raises ValueError if the path is no dialect's, or if the request or an event is not a JSON object.
    """
    dialect = dialect_at(str(url).partition("?")[0])
    if dialect is None:
        raise ValueError(f"the URL's path is not that of any of these dialects: {', '.join(DIALECTS)}")
    try:
        fields = jsontext.parse(_as_bytes(request).decode("utf-8-sig"))
    except ValueError as error:
        raise ValueError(f"the request is not JSON: {error}") from None
    if not isinstance(fields, dict):
        raise ValueError("the request is not a JSON object")
    summary = dialect.summarize(str(url), fields)
    if isinstance(reply, Mapping | str | bytes | bytearray):
        body = _as_bytes(reply)
    elif summary.stream and status < 300:
        body = as_stream(dialect, list(reply))
    else:
        body = jsontext.encode(list(reply))
    read = read_choices(dialect, summary, body, partial(read_foreign_reply, dialect, status))
    if read.failure and not read.findings:
        message = f"The server answered with status {status}."
        return [finding(Code.REQUEST_REJECTED, message, read.failure.message, severity="error")]
    return read.all_findings


def read_foreign_reply(dialect: Dialect, status: int, summary: RequestSummary, body: bytes) -> Reply:
    """Read a reply that no scenario will judge. One that the limit cut gets a warning, since it showed little."""
    reply = read_reply(dialect, summary, status, body)
    if reply.finish == "length" and not reply.findings:
        message = "The token limit ended the reply, as it says."
        cure = "Raise the request's output limit, or lower the reasoning effort."
        reply.findings.append(finding(Code.OUTPUT_CUT, message, severity="warning", cure=cure))
    return reply


def as_stream(dialect: Dialect, events: Sequence[Event]) -> bytes:
    """Return parsed events in the framing that a sound server of the dialect gives them."""
    if not all(isinstance(event, Mapping) for event in events):
        raise ValueError("a stream is given as its whole body, or as events that are each a JSON object (a dict)")
    match dialect.name:
        case "bedrock":
            named = (pair for event in events for pair in event.items())
            return b"".join(eventstream.encode(kind, jsontext.encode(fields)) for kind, fields in named)
        case "ollama":
            return b"".join(jsontext.encode(event) + b"\n" for event in events)
    ending = b"data: [DONE]\n\n" if dialect.name == "openai-chat" else b""
    return b"".join(map(_sse_event, events)) + ending


def _sse_event(event: Event) -> bytes:
    name = f"event: {event['type']}\n" if "type" in event else ""
    return name.encode() + b"data: " + jsontext.encode(event) + b"\n\n"


def _as_bytes(body: Body) -> bytes:
    if isinstance(body, str):
        return body.encode("utf-8", "backslashreplace")
    return bytes(body) if isinstance(body, bytes | bytearray) else jsontext.encode(body)
