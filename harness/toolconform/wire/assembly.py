"""Turns untrusted JSON into a Reply, noting the faults that it meets. Each dialect's reader builds on this."""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from msgspec.structs import replace

from toolconform.core.codes import Blame, Code, Severity
from toolconform.core.conversation import Call
from toolconform.core.findings import EVIDENCE_LIMIT, Finding, finding
from toolconform.formats import jsontext
from toolconform.formats.jsonvalues import as_object, as_objects
from toolconform.wire import failures, leaks
from toolconform.wire.framing import Event, decode, sse_events
from toolconform.wire.reply import Failure, Reply
from toolconform.wire.request import RequestSummary

_NOT_JSON = object()
# An error outside any event: gateways write it bare, and older llama.cpp under a field of its own.
_BARE_ERROR = re.compile(rb'\n(?:error: ?|(?=\{"error"))(\{.*)')


class ReplyReader(ABC):
    """Reads one 2xx body into `reply`."""

    def __init__(self, summary: RequestSummary) -> None:
        self.summary = summary
        self.reply = Reply()
        self.raw = ""  # the event or whole body that is being read

    @classmethod
    def read(cls, body: bytes, summary: RequestSummary) -> Reply:
        reader = cls(summary)
        reader.take_body(body)
        return reader.reply

    @abstractmethod
    def take_body(self, body: bytes) -> None: ...

    def note(self, code: Code, message: str, *evidence: str, severity: Severity | None = None) -> None:
        """Add a finding. Unless other evidence is given, it shows what is being read."""
        add_finding(self.reply, finding(code, message, *(evidence or [self.raw]), severity=severity))

    def note_malformed(self, message: str, *evidence: str) -> None:
        self.note(Code.ENVELOPE_MALFORMED, message, *evidence)

    def note_disorder(self, message: str, severity: Severity = "error") -> None:
        self.note(Code.BLOCK_SEQUENCE_BROKEN, message, severity=severity)

    def note_error(self, error: Any, status: int = 200) -> None:
        """Note an error inside the body. `error` is its JSON, and `status` the one that it stands for, if known.

        It becomes `error-in-200` with `reply.failure` set, or `generation-rejected` if it is about the model's call.
        """
        report = failures.read_report(error, status, self.summary)
        if failures.is_about_generation(report):
            self.note_rejection(report.message, report.generated)
        elif self.reply.failure is None:
            self.note(Code.ERROR_IN_200, f"An error arrived after status 200: {jsontext.brief(report.message, 200)}")
            kind = failures.classify(report)
            self.reply.failure = Failure("outage" if kind == "rejected" else kind, status, report.message)

    def note_rejection(self, reason: str, generated: str = "") -> None:
        add_finding(self.reply, rejected_generation(self.summary, reason, generated, self.raw))

    def note_unterminated(self, missing: str) -> None:
        """Note that a stream broke off. Do it before adding the calls, so that a cut call gets no second finding."""
        if not has_finding(self.reply, Code.ERROR_IN_200, Code.GENERATION_REJECTED):
            self.note(Code.STREAM_UNTERMINATED, f"The stream ends without {missing}.")

    def check_mode(self, *evidence: str, streamed: bool) -> None:
        """Note a stream that came in place of one object, or the reverse."""
        if streamed and not self.summary.stream:
            self.note_malformed("A stream came for a request that asked for none.", *evidence)
        elif self.summary.stream and not streamed:
            self.note_malformed("One object came for a request that asked for a stream.", *evidence)

    def events_in(self, body: bytes) -> list[Event]:
        """Return the server-sent events if the body is a stream, whatever was asked for."""
        events = [event for event in sse_events(body) if event.data] if b"data:" in body else []
        if events:
            self.check_mode(events[0].data, streamed=True)
        if events and b"error" in body and (bare := _BARE_ERROR.search(body)):
            events = [event for event in events if event.data != "[DONE]"] + [Event("error", decode(bare[1]))]
        return events

    def parse(self, raw: str) -> dict[str, Any] | None:
        """Begin to read one event or one whole body. Anything but a JSON object is noted as malformed."""
        self.raw = raw
        value = _parsed(raw)
        if type(value) is dict:
            return value
        self.note_malformed("The server sent something other than a JSON object.", raw or "(nothing)")
        return None

    def objects_in(self, array: Any, complaint: str) -> list[dict[str, Any]]:
        """Return the objects in an array that may be absent. Anything else in it, or in its place, is malformed."""
        objects = as_objects(array)
        if array not in (None, objects):
            self.note_malformed(complaint)
        return objects

    def add_call_from_text(self, name: str, call_id: str, pieces: Sequence[str], *, may_be_empty: bool = False) -> str:
        """Add a call whose arguments came as JSON text, whole or in pieces, and return that text without repeats.

        Set `reply.finish` and note errors first: a call in a reply that was openly cut short is not at fault.
        `may_be_empty` is for dialects in which no text at all means no arguments.
        """
        text = "".join(pieces)
        value = _parsed(text)
        if value is _NOT_JSON and (once := _without_repeats(pieces)):
            shown = " + ".join(pieces[-3:])
            self.note(Code.ARGS_RESENT, f"The argument deltas of {name} repeat what was already sent.", shown)
            text, value = once, _parsed(once)
        if value is _NOT_JSON and self._was_cut():
            value = None
        elif type(value) is not dict:
            if text.strip() or not may_be_empty:
                self.reply.irregular_arguments[len(self.reply.calls)] = text
            value = {} if value is None or not text.strip() else _object_inside(value)
        self._append(Call(name, value, call_id, text if value is None else ""))
        return text

    def add_call_from_value(self, name: str, call_id: str, value: Any) -> None:
        """Add a call in a dialect whose arguments are a JSON object. None stands for no arguments."""
        if value is None or type(value) is dict:
            self._append(Call(name, value or {}, call_id))
            return
        shown, meant = jsontext.dump(value), _object_inside(value)
        message = f"The arguments of {name} are not a JSON object, as this format has them."
        self.note(Code.ARGS_NOT_STRING, message, shown)
        self._append(Call(name, meant, call_id, shown if meant is None else ""))

    def _append(self, call: Call) -> None:
        calls = self.reply.calls
        if calls and calls[-1].arguments is None and not calls[-1].raw_arguments and self._was_cut():
            # Another call follows it, so the cut did not take its arguments: it has none.
            calls[-1] = replace(calls[-1], arguments={})
        calls.append(call)

    def _was_cut(self) -> bool:
        cut_by = (Code.STREAM_UNTERMINATED, Code.ERROR_IN_200, Code.GENERATION_REJECTED)
        return self.reply.is_openly_cut or _has_error(self.reply, *cut_by)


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


def rejected_generation(summary: RequestSummary, reason: str, generated: str, raw: str) -> Finding:
    """Return the finding for a call that the server withheld. `generated` is the model's text, where it is shown."""
    opening = "The model's output was unusable, as reported by the server"
    blame: Blame | None = None
    if leaks.is_acceptable_call(generated, summary):
        opening, blame = "The server refused a valid call", "server"
    return finding(Code.GENERATION_REJECTED, f"{opening}: {jsontext.brief(reason, 200)}", generated, raw, blame=blame)


def has_finding(reply: Reply, *codes: Code) -> bool:
    return any(found.code in codes for found in reply.findings)


def _has_error(reply: Reply, *codes: Code) -> bool:
    return any(found.code in codes and found.severity == "error" for found in reply.findings)


def broke_off(reply: Reply) -> bool:
    """Return whether the reply did not arrive whole, so that what it lacks proves nothing."""
    return reply.finish == "none" and _has_error(reply, Code.STREAM_UNTERMINATED, Code.ENVELOPE_MALFORMED)


def show_calls(*calls: Call) -> str:
    """Return the first few calls as evidence, one a line."""
    return "\n".join(
        f"{call.name} {call.raw_arguments if call.arguments is None else jsontext.dump(call.arguments)}"
        for call in calls[:10]
    )


def lacks_required(summary: RequestSummary, call: Call) -> bool:
    """Return whether a call has no arguments at all, though its tool needs some."""
    return call.arguments == {} and bool(as_object(summary.tools.get(call.name)).get("required"))


def count_in(usage: Any, *keys: str) -> int | None:
    """Return the sum of those fields that are token counts, or None if none is."""
    counts = [value for value in map(as_object(usage).get, keys) if type(value) is int and 0 <= value < 2**48]
    return sum(counts) if counts else None


def object_in(text: str) -> dict[str, Any]:
    """Return the JSON object in a text, or an empty one."""
    return as_object(_parsed(text))


def _object_inside(value: Any) -> dict[str, Any] | None:
    """Return the object that a string holds as JSON."""
    inner = _parsed(value) if type(value) is str else None
    return inner if type(inner) is dict else None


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


def _parsed(text: str) -> Any:
    try:
        return jsontext.parse(text)
    except ValueError:
        return _NOT_JSON
