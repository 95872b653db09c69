"""Helps each dialect's reader turn untrusted JSON into a Reply, noting the faults that it meets."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from msgspec.structs import replace

from toolconform.core.codes import Blame, Code, Severity
from toolconform.core.conversation import Call
from toolconform.core.findings import EVIDENCE_LIMIT, Finding, finding
from toolconform.formats import jsontext
from toolconform.formats.jsonvalues import as_object
from toolconform.wire import failures, leaks
from toolconform.wire.reply import Failure, Reply
from toolconform.wire.request import RequestSummary

_NOT_JSON = object()


def as_count(*values: Any) -> int | None:
    """Return the sum of those values that are token counts, or None if none is."""
    counts = [value for value in values if type(value) is int and 0 <= value < 2**48]
    return sum(counts) if counts else None


def note(
    reply: Reply, code: Code, message: str, *evidence: str, blame: Blame | None = None, severity: Severity | None = None
) -> None:
    """Add a finding that came up while the reply was being read."""
    add_finding(reply, finding(code, message, *evidence, blame=blame, severity=severity))


def add_finding(reply: Reply, new: Finding) -> None:
    """Add a finding, keeping one for each code: the first error, or else the first warning."""
    new = replace(new, message=new.message[:EVIDENCE_LIMIT])
    if new.code != Code.RESPONSES_EVENTS_BROKEN:  # it lists several faults, each of which has its own remark
        reply.remarks.add((new.code, new.message))
    for position, old in enumerate(reply.findings):
        if old.code == new.code:
            if old.severity == "warning" and new.severity == "error":
                reply.findings[position] = new
            return
    reply.findings.append(new)


def show_calls(*calls: Call) -> str:
    """Return the first few calls as evidence, one a line."""
    return "\n".join(
        f"{call.name} {call.raw_arguments if call.arguments is None else jsontext.dump(call.arguments)}"
        for call in calls[:10]
    )


def lacks_required(summary: RequestSummary, call: Call) -> bool:
    """Return whether a call has no arguments at all, though its tool needs some."""
    return call.arguments == {} and bool(as_object(summary.tools.get(call.name)).get("required"))


def has_finding(reply: Reply, *codes: Code) -> bool:
    return any(found.code in codes for found in reply.findings)


def has_error(reply: Reply, *codes: Code) -> bool:
    return any(found.code in codes and found.severity == "error" for found in reply.findings)


def broke_off(reply: Reply) -> bool:
    """Return whether the reply did not arrive whole, so that what it lacks proves nothing."""
    return reply.finish == "none" and has_error(reply, Code.STREAM_UNTERMINATED, Code.ENVELOPE_MALFORMED)


def parse_object(reply: Reply, text: str) -> dict[str, Any] | None:
    """Parse one event or one whole body. Anything but a JSON object is noted as `envelope-malformed`."""
    value = _parsed(text)
    if type(value) is dict:
        return value
    note(reply, Code.ENVELOPE_MALFORMED, "The server sent something other than a JSON object.", text or "(nothing)")
    return None


def note_error(reply: Reply, summary: RequestSummary, error: Any, raw: str, status: int = 200) -> None:
    """Note an error inside a 2xx body. `error` is its JSON, and `status` the one that it stands for, if known.

    It becomes `error-in-200` with `reply.failure` set, or `generation-rejected` if it is about the model's call.
    """
    report = failures.read_report(error, status, summary)
    if failures.is_about_generation(report):
        note_rejected_generation(reply, summary, report.message, report.generated, raw)
    elif reply.failure is None:
        note(reply, Code.ERROR_IN_200, f"An error arrived after status 200: {jsontext.brief(report.message, 200)}", raw)
        kind = failures.classify(report)
        reply.failure = Failure("outage" if kind == "rejected" else kind, status, report.message)


def note_rejected_generation(
    reply: Reply, summary: RequestSummary, reason: str, generated: str = "", raw: str = ""
) -> None:
    """Note that the server withheld the model's call. `generated` is the model's text, where the server shows it."""
    quotation = jsontext.brief(reason, 200)
    if leaks.is_acceptable_call(generated, summary):
        note(
            reply,
            Code.GENERATION_REJECTED,
            f"The server refused a valid call: {quotation}",
            generated,
            raw,
            blame="server",
        )
    else:
        message = f"The model's output was unusable, as reported by the server: {quotation}"
        note(reply, Code.GENERATION_REJECTED, message, generated, raw)


def check_mode(reply: Reply, summary: RequestSummary, evidence: str, *, streamed: bool) -> None:
    """Note a stream that came in place of one object, or the reverse."""
    if streamed and not summary.stream:
        note(reply, Code.ENVELOPE_MALFORMED, "A stream came for a request that asked for none.", evidence)
    elif summary.stream and not streamed:
        note(reply, Code.ENVELOPE_MALFORMED, "One object came for a request that asked for a stream.", evidence)


def note_unterminated(reply: Reply, missing: str, last_event: str) -> None:
    """Note that a stream broke off. Do it before adding the calls, so that a cut call gets no second finding."""
    if not has_finding(reply, Code.ERROR_IN_200, Code.GENERATION_REJECTED):
        note(reply, Code.STREAM_UNTERMINATED, f"The stream ends without {missing}.", last_event)


def add_call_from_text(
    reply: Reply, name: str, call_id: str, fragments: Sequence[str], *, may_be_empty: bool = False
) -> str:
    """Add a call whose arguments came as JSON text, whole or in fragments, and return that text without repeats.

    Set `reply.finish` and note errors first: a call in a reply that was openly cut short is not at fault.
    `may_be_empty` is for dialects in which no text at all means no arguments.
    """
    text = "".join(fragments)
    value = _parsed(text)
    if value is _NOT_JSON and (once := _without_repeats(fragments)):
        shown = " + ".join(fragments[-3:])
        note(reply, Code.ARGS_RESENT, f"The argument deltas of {name} repeat what was already sent.", shown)
        text, value = once, _parsed(once)
    if type(value) is not dict:
        value = _recovered_arguments(reply, text, value, may_be_empty)
    _append(reply, Call(name, value, call_id, text if value is None else ""))
    return text


def add_call_from_value(reply: Reply, name: str, call_id: str, value: Any) -> None:
    """Add a call in a dialect whose arguments are a JSON object. None stands for no arguments."""
    if value is None or type(value) is dict:
        _append(reply, Call(name, value or {}, call_id))
        return
    shown = jsontext.dump(value)
    note(reply, Code.ARGS_NOT_STRING, f"The arguments of {name} are not a JSON object, as this format has them.", shown)
    meant = _parsed(value) if type(value) is str else None
    _append(reply, Call(name, meant, call_id) if type(meant) is dict else Call(name, None, call_id, shown))


def _append(reply: Reply, call: Call) -> None:
    if reply.calls and reply.calls[-1].arguments is None and not reply.calls[-1].raw_arguments and _was_cut(reply):
        # Another call follows it, so the cut did not take its arguments: it has none.
        reply.calls[-1] = Call(reply.calls[-1].name, {}, reply.calls[-1].id)
    reply.calls.append(call)


def _without_repeats(fragments: Sequence[str]) -> str:
    """Return the arguments, if the fragments are snapshots, end in a replay, or have a placeholder at one end."""
    pieces = [fragment for fragment in fragments if fragment]
    if len(pieces) < 2:
        return ""
    earlier, last = "".join(pieces[:-1]), pieces[-1]
    candidates = []
    if pieces[0] == "{}":
        candidates.append("".join(pieces[1:]))
    if last == "{}":
        candidates.append(earlier)
    are_snapshots = all(later.startswith(former) for former, later in pairwise(pieces))
    if are_snapshots or last.startswith(earlier) or _parsed(earlier) == _parsed(last):
        candidates.append(last)
    return next((text for text in candidates if type(_parsed(text)) is dict), "")


def _recovered_arguments(reply: Reply, text: str, value: Any, may_be_empty: bool) -> dict[str, Any] | None:
    """Return the arguments that a text other than a JSON object stands for, and keep the text for the checks."""
    if value is _NOT_JSON and _was_cut(reply):
        return None
    is_empty = not text.strip()
    if not (is_empty and may_be_empty):
        reply.irregular_arguments[len(reply.calls)] = text
    if is_empty or value is None:
        return {}
    inner = _parsed(value) if type(value) is str else None
    return inner if type(inner) is dict else None


def _was_cut(reply: Reply) -> bool:
    cut_by = (Code.STREAM_UNTERMINATED, Code.ERROR_IN_200, Code.GENERATION_REJECTED)
    return reply.is_openly_cut or has_error(reply, *cut_by)


def _parsed(text: str) -> Any:
    try:
        return jsontext.parse(text)
    except ValueError:
        return _NOT_JSON
