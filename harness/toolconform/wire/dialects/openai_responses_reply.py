"""Reads a Responses reply, whole or streamed."""

from typing import Any

from toolconform.core.codes import Code
from toolconform.formats import jsontext
from toolconform.formats.jsonvalues import as_object, as_objects, as_text
from toolconform.wire.assembly import note, note_error, note_unterminated, parse_object
from toolconform.wire.dialects.envelope import events_of, unwrapped
from toolconform.wire.dialects.openai_fields import add_call, read_usage
from toolconform.wire.dialects.openai_responses_items import ItemStream
from toolconform.wire.framing import Event, decode
from toolconform.wire.reply import Finish, Reply
from toolconform.wire.request import RequestSummary

_LAST_EVENTS = ("response.completed", "response.incomplete", "response.failed")
_CUTS: dict[str, Finish] = {"max_output_tokens": "length", "max_tokens": "length", "content_filter": "filtered"}


def read(body: bytes, summary: RequestSummary) -> Reply:
    """Return the reply in a 2xx body, with the findings that only this dialect can make."""
    reply = Reply()
    if events := events_of(reply, body, summary):
        _read_stream(reply, summary, events)
    elif (response := unwrapped(reply, summary, raw := decode(body), "output")) is not None:
        _take_ending(reply, summary, response, as_text(response.get("status")), raw)
        _take_items(reply, summary, _output(reply, response, raw))
    return reply


def _read_stream(reply: Reply, summary: RequestSummary, events: list[Event]) -> None:
    stream = ItemStream(reply)
    for name, raw in events:
        if raw.startswith("[DONE]"):
            break
        event = parse_object(reply, raw)
        if event is None:
            continue
        kind = as_text(event.get("type"))
        if "error" in (kind, name) or event.get("error"):
            note_error(reply, summary, event, raw)
            break
        stream.take(kind, event, raw)
        if kind in _LAST_EVENTS:
            response = as_object(event.get("response"))
            # Some servers send `response.completed` whatever the response's own status is.
            status = response.get("status") if response.get("status") in ("incomplete", "failed") else None
            _take_ending(reply, summary, response, status or kind.removeprefix("response."), raw)
            _take_items(reply, summary, stream.reconciled(_output(reply, response, raw), raw))
            return
    note_unterminated(reply, "response.completed", events[-1].data)
    _take_items(reply, summary, stream.streamed())


def _output(reply: Reply, response: dict[str, Any], raw: str) -> list[dict[str, Any]]:
    items = as_objects(response.get("output"))
    if response.get("output") not in (None, items):
        note(reply, Code.ENVELOPE_MALFORMED, "The output is not an array of items.", raw)
    return items


def _take_ending(reply: Reply, summary: RequestSummary, response: dict[str, Any], status: str, raw: str) -> None:
    reply.usage = read_usage(as_object(response.get("usage")), "input_tokens", "output_tokens")
    reason = as_text(as_object(response.get("incomplete_details")).get("reason"))
    if status == "failed" or response.get("error"):
        note_error(reply, summary, response.get("error") or "the response failed", raw)
    elif status == "incomplete":
        reply.finish = _CUTS.get(reason or "max_output_tokens", "other")
    else:
        reply.finish = _CUTS.get(reason) or ("stop" if status in ("completed", "") else "other")


def _take_items(reply: Reply, summary: RequestSummary, items: list[dict[str, Any]]) -> None:
    reply.echo = items
    texts: list[str] = []
    thoughts: list[str] = []
    for item in items:
        kind, parts = item.get("type"), as_objects(item.get("content"))
        if kind == "message":
            texts += [as_text(item.get("content")), *(as_text(part.get("text")) for part in parts)]
            if any(part.get("type") == "refusal" for part in parts) and reply.finish == "stop":
                reply.finish = "filtered"
        elif kind == "reasoning":
            thoughts += [as_text(part.get("text")) for part in parts or as_objects(item.get("summary"))]
        elif kind == "function_call":
            _take_call(reply, summary, item)
        elif as_text(kind):
            reply.other_output = True
        else:
            note(reply, Code.ENVELOPE_MALFORMED, "An output item has no type.", jsontext.dump(item))
    reply.text, reply.reasoning = "".join(texts), "".join(thoughts)


def _take_call(reply: Reply, summary: RequestSummary, item: dict[str, Any]) -> None:
    name, arguments = as_text(item.get("name")), item.get("arguments")
    add_call(reply, summary, name, as_text(item.get("call_id")), [] if arguments is None else [arguments])
    if item.get("status") == "incomplete" and reply.finish == "stop" and reply.calls[-1].arguments is None:
        message = f"The call to {name} is incomplete, but the response is said to be completed."
        note(reply, Code.LENGTH_MASKED, message, jsontext.dump(item))
