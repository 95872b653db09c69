"""Reads a reply of Ollama's own chat API, whole or as lines of JSON."""

from typing import Any

from toolconform.core.codes import Code
from toolconform.formats import jsontext
from toolconform.formats.jsonvalues import as_objects, as_text
from toolconform.wire.assembly import (
    add_call_from_value,
    as_count,
    check_mode,
    note,
    note_error,
    note_unterminated,
    parse_object,
)
from toolconform.wire.dialects.deltas import join_deltas
from toolconform.wire.framing import decode, json_lines
from toolconform.wire.reply import Finish, Reply, Usage
from toolconform.wire.request import RequestSummary

_FINISHES: dict[str, Finish] = {"": "stop", "stop": "stop", "length": "length"}


def read(body: bytes, summary: RequestSummary) -> Reply:
    """Return the reply in a 2xx body, with the findings that only this dialect can make."""
    reply = Reply()
    deltas: list[dict[str, Any]] = []
    calls: list[dict[str, Any]] = []
    raw = ""
    for raw in _lines(reply, body, summary):
        chunk = parse_object(reply, raw)
        if chunk is None:
            continue
        if chunk.get("error"):
            note_error(reply, summary, chunk, raw)
            break
        message = chunk.get("message")
        if type(message) is dict:
            listed = message.pop("tool_calls", None) or []
            calls += as_objects(listed)
            deltas.append(message)
            if as_objects(listed) != listed or type(message.get("content") or "") is not str:
                note(reply, Code.ENVELOPE_MALFORMED, "The message's content or tool_calls has the wrong type.", raw)
        else:
            note(reply, Code.ENVELOPE_MALFORMED, "A reply has no message.", raw)
        if chunk.get("done") is True:
            reply.finish = _FINISHES.get(as_text(chunk.get("done_reason")), "other")
            reply.usage = Usage(as_count(chunk.get("prompt_eval_count")), as_count(chunk.get("eval_count")))
    if reply.finish == "none" and (deltas or not reply.findings):
        note_unterminated(reply, '"done": true', raw)
    _take_message(reply, join_deltas(deltas), calls)
    return reply


def _lines(reply: Reply, body: bytes, summary: RequestSummary) -> list[str]:
    lines = json_lines(body)
    if len(lines) > 1 and lines[0].rstrip().endswith("}"):
        check_mode(reply, summary, lines[0], streamed=True)
        return lines
    return [decode(body)]


def _take_message(reply: Reply, message: dict[str, Any], calls: list[dict[str, Any]]) -> None:
    reply.text, reply.reasoning = as_text(message.get("content")), as_text(message.get("thinking"))
    reply.other_output = bool(message.get("images"))
    reply.echo = {"role": "assistant", **message, **({"tool_calls": calls} if calls else {})}
    for call in calls:
        function = call.get("function")
        if type(function) is not dict:
            note(reply, Code.ENVELOPE_MALFORMED, "A call has no function.", jsontext.dump(call))
            continue
        name = as_text(function.get("name"))
        if function.get("arguments") is None:
            note(reply, Code.ARGS_EMPTY, f"The call to {name} has no arguments, not even {{}}.", jsontext.dump(call))
        add_call_from_value(reply, name, as_text(call.get("id")), function.get("arguments"))
