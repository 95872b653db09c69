"""From a reply's status and bytes to a Reply with every finding that one exchange can show."""

from typing import Any

from toolconform import jsontext
from toolconform.wire import checks, endings, failures
from toolconform.wire.assembly import broke_off, has_finding, note, note_rejected_generation
from toolconform.wire.dialect import Dialect
from toolconform.wire.dialects import TABLE
from toolconform.wire.framing import decode, sse_events
from toolconform.wire.reply import Failure, Reply
from toolconform.wire.request import Offer


def read_reply(dialect: Dialect, offer: Offer, status: int, body: bytes) -> Reply:
    """Takes any bytes."""
    if not 200 <= status < 300:
        return _read_error(offer, status, body)
    if body[:200].lstrip().lower().startswith((b"<!doctype html", b"<html")):
        return _read_web_page(status, body)
    reply = dialect.read(body, offer)
    if reply.failure is None and not has_finding(reply, "generation-rejected"):
        _check(reply, offer, dialect)
    return reply


def _check(reply: Reply, offer: Offer, dialect: Dialect) -> None:
    row = TABLE[dialect.name]
    checks.check_ids(reply, row.needs_ids)
    checks.check_names(reply, offer)
    checks.check_arguments(reply, offer)
    checks.check_phantoms(reply, offer)
    if not broke_off(reply):
        checks.check_leaks(reply, offer)
        endings.check_finish(reply, offer, row.unannounced_call)
        endings.check_swallowed(reply, offer)
        endings.check_length(reply, offer)
    reply.findings += checks.control_findings(offer, reply)


def _read_error(offer: Offer, status: int, body: bytes) -> Reply:
    # Some servers frame the error of a streamed request as an event.
    text = next((event.data for event in sse_events(body)), None) or decode(body)
    report = failures.read_report(_json_or_text(text), status, offer)
    reply = Reply()
    if not failures.is_about_generation(report):
        reply.failure = Failure(failures.classify(report), status, report.message or f"HTTP {status}")
        return reply
    note_rejected_generation(reply, offer, report.message, report.generated, text)
    if status >= 500:
        note(reply, "status-misleading", f"Status {status} tells clients of an outage, but the call was bad.", text)
    return reply


def _read_web_page(status: int, body: bytes) -> Reply:
    text = decode(body)
    title = failures.read_report(text, status, Offer()).message
    reply = Reply(failure=Failure("wrong-address", status, f"a web page came in place of a reply: {title}"))
    note(reply, "envelope-malformed", "The body is a web page.", text)
    return reply


def _json_or_text(text: str) -> Any:
    try:
        return jsontext.parse(text)
    except ValueError:
        return text
