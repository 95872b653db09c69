"""Turns a reply's status and bytes into a Reply, with every finding that one exchange can show."""

from contextlib import suppress

from toolconform.core.codes import Code
from toolconform.core.findings import finding
from toolconform.formats import jsontext
from toolconform.wire import failures
from toolconform.wire.assembly import add_finding, has_finding, rejected_generation
from toolconform.wire.checks import checks_for
from toolconform.wire.dialect import Dialect
from toolconform.wire.framing import decode, sse_events
from toolconform.wire.names import restore_names
from toolconform.wire.reply import Failure, Reply
from toolconform.wire.request import RequestSummary


def read_reply(dialect: Dialect, summary: RequestSummary, status: int, body: bytes) -> Reply:
    """Read a reply and run the checks on it. No bytes make this raise."""
    if not 200 <= status < 300:
        return _read_error(summary, status, body)
    if body[:200].lstrip().lower().startswith((b"<!doctype html", b"<html")):
        return _read_web_page(status, body)
    reply = read_unweighed(dialect, summary, body)
    if summary.stream and reply.failure is None and not has_finding(reply, Code.GENERATION_REJECTED):
        from toolconform.wire.measured import weigh_stream

        weigh_stream(dialect.name, body, reply)
    return reply


def read_unweighed(dialect: Dialect, summary: RequestSummary, body: bytes) -> Reply:
    """Read a 2xx body and run the checks on it, with the severities that hold where nothing was measured."""
    reply = dialect.read(body, summary)
    if reply.failure is None and not has_finding(reply, Code.GENERATION_REJECTED):
        restore_names(reply, summary)
        findings = [found for check in checks_for(dialect) for found in check(summary, reply)]
        for found in findings:
            add_finding(reply, found)
    return reply


def _read_error(summary: RequestSummary, status: int, body: bytes) -> Reply:
    # Some servers frame the error of a streamed request as an event.
    text = next((event.data for event in sse_events(body)), None) or decode(body)
    error = text
    with suppress(ValueError):
        error = jsontext.parse(text)
    report = failures.read_report(error, status, summary)
    if not failures.is_about_generation(report):
        return Reply(failure=Failure(failures.classify(report), status, report.message or f"HTTP {status}"))
    reply = Reply()
    add_finding(reply, rejected_generation(summary, report.message, report.generated, text))
    if status >= 500:
        message = f"Status {status} tells clients of an outage, but the call was bad."
        add_finding(reply, finding(Code.STATUS_MISLEADING, message, text))
    return reply


def _read_web_page(status: int, body: bytes) -> Reply:
    text = decode(body)
    title = failures.read_report(text, status, RequestSummary()).message
    reply = Reply(failure=Failure("wrong-address", status, f"a web page came in place of a reply: {title}"))
    add_finding(reply, finding(Code.ENVELOPE_MALFORMED, "The body is a web page.", text))
    return reply
