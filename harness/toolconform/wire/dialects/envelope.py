"""Opens a body in the dialects that stream with SSE. It holds events, or one object that may be an error."""

import re
from typing import Any

from toolconform.core.codes import Code
from toolconform.formats.jsonvalues import as_object
from toolconform.wire.assembly import check_mode, note, note_error, parse_object
from toolconform.wire.framing import Event, decode, sse_events
from toolconform.wire.reply import Reply
from toolconform.wire.request import RequestSummary

# An error outside any event: gateways write it bare, and older llama.cpp under a field of its own.
_BARE_ERROR = re.compile(rb'\n(?:error: ?|(?=\{"error"))(\{.*)')


def events_of(reply: Reply, body: bytes, summary: RequestSummary) -> list[Event]:
    """Return the events if the body is a stream, whatever was asked for."""
    events = [event for event in sse_events(body) if event.data] if b"data:" in body else []
    if events:
        check_mode(reply, summary, events[0].data, streamed=True)
    if events and b"error" in body and (bare := _BARE_ERROR.search(body)):
        events = [event for event in events if event.data != "[DONE]"] + [Event("error", decode(bare[1]))]
    return events


def unwrapped(reply: Reply, summary: RequestSummary, raw: str, key: str) -> dict[str, Any] | None:
    """Return the object that has `key` from an unstreamed body, or None if there is none or it is an error."""
    whole = parse_object(reply, raw)
    if whole is None:
        return None
    if whole.get("error") or whole.get("object") == "error":
        note_error(reply, summary, whole, raw)
        return None
    check_mode(reply, summary, raw, streamed=False)
    if key in whole:
        return whole
    note(reply, Code.ENVELOPE_MALFORMED, f"The body has no {key} at its top level.", raw)
    return next((inner for inner in whole.values() if key in as_object(inner)), None)
