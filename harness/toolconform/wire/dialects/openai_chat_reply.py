"""Reads a Chat Completions reply, whole or streamed. Of several choices, the first is read."""

from typing import Any

from toolconform.core.codes import Code
from toolconform.formats import jsontext
from toolconform.formats.jsonvalues import as_object, as_objects, as_text
from toolconform.wire.assembly import note, note_error, note_unterminated, parse_object
from toolconform.wire.dialects.deltas import join_deltas
from toolconform.wire.dialects.envelope import events_of, unwrapped
from toolconform.wire.dialects.openai_chat_calls import CallStream
from toolconform.wire.dialects.openai_fields import add_call, read_usage
from toolconform.wire.framing import Event, decode
from toolconform.wire.reply import Finish, Reply
from toolconform.wire.request import RequestSummary

_FINISHES: dict[str, Finish] = {
    **dict.fromkeys(("stop", "eos", "eos_token", "stop_sequence", "end_turn"), "stop"),
    **dict.fromkeys(("tool_calls", "function_call", "tool_use"), "tool_calls"),
    **dict.fromkeys(("length", "model_length", "max_tokens", "max_output_tokens"), "length"),
    **dict.fromkeys(("content_filter", "sensitive", "safety", "refusal", "recitation"), "filtered"),
}
_FAILED = ("error", "abort", "network_error", "insufficient_system_resource")
# These describe one delta, and have no place in a message. Portkey's `content_blocks` has another form in a message.
_STREAM_ONLY = ("channel", "token_id", "index", "content_blocks")


def read(body: bytes, summary: RequestSummary) -> Reply:
    """Return the reply in a 2xx body, with the findings that only this dialect can make."""
    reply = Reply()
    if events := events_of(reply, body, summary):
        _Stream(reply, summary).read(events)
    else:
        _read_whole(reply, summary, decode(body))
    return reply


def _read_whole(reply: Reply, summary: RequestSummary, raw: str) -> None:
    completion = unwrapped(reply, summary, raw, "choices")
    if completion is None:
        return
    choice = _first_choice(completion)
    _take_usage(reply, completion)
    _take_ending(reply, summary, choice, raw)
    message = choice.get("message")
    if type(message) is not dict:
        if not reply.findings and reply.finish != "filtered":
            note(reply, Code.ENVELOPE_MALFORMED, "The body has no choice with a message.", raw)
        return
    _check_types(reply, message, raw)
    _take_message(reply, summary, message)
    for entry in as_objects(message.get("tool_calls")):
        arguments = as_object(entry.get("function")).get("arguments")
        _take_call(reply, summary, entry, [] if arguments is None else [arguments])


def _first_choice(completion: dict[str, Any]) -> dict[str, Any]:
    return next((choice for choice in as_objects(completion.get("choices")) if not choice.get("index")), {})


def _take_usage(reply: Reply, completion: dict[str, Any]) -> None:
    if usage := as_object(completion.get("usage") or as_object(completion.get("x_groq")).get("usage")):
        reply.usage = read_usage(usage, "prompt_tokens", "completion_tokens")


def _take_ending(reply: Reply, summary: RequestSummary, choice: dict[str, Any], raw: str) -> None:
    reason = as_text(choice.get("finish_reason")).lower()
    native = as_text(choice.get("native_finish_reason")).lower()  # a router's copy of the reason that it was given
    if choice.get("error"):
        note_error(reply, summary, choice["error"], raw)
    elif reason in _FAILED or "malformed" in reason or "malformed" in native:
        note_error(reply, summary, f"finish reason {reason} {native}", raw)
    if not reason:
        return
    finish = _FINISHES.get(reason, "other")
    if finish in ("stop", "tool_calls") and "length" in (reply.finish, _FINISHES.get(native)):
        note(reply, Code.LENGTH_MASKED, f"The token limit was reached, but the final reason is {reason}.", raw)
    reply.finish = finish


def _check_types(reply: Reply, message: dict[str, Any], raw: str) -> None:
    calls = message.get("tool_calls") or []
    if as_objects(calls) != calls or not isinstance(message.get("content") or "", str | list):
        note(reply, Code.ENVELOPE_MALFORMED, "The message's content or tool_calls has the wrong type.", raw)


def _take_message(reply: Reply, summary: RequestSummary, message: dict[str, Any]) -> None:
    reply.echo = {"role": "assistant", **message}
    content = message.get("content")
    parts = as_objects(content)
    reply.text = as_text(content) or _text_of([part for part in parts if part.get("type") == "text"])
    reply.reasoning = (
        as_text(message.get("reasoning_content"))
        or as_text(message.get("reasoning"))
        or _text_of(message.get("reasoning_details"))
        or _text_of([part for part in parts if part.get("type") != "text"])
    )
    reply.other_output = bool(message.get("images") or as_object(message.get("audio")).get("data"))
    if as_text(message.get("refusal")) and reply.finish == "stop":
        reply.finish = "filtered"
    older = as_object(message.get("function_call"))
    if (name := as_text(older.get("name"))) and not message.get("tool_calls"):
        # In the form that came before `tool_calls`, a result finds its call by name.
        add_call(reply, summary, name, name, [older.get("arguments") or ""])


def _text_of(parts: Any) -> str:
    if isinstance(parts, str):
        return parts
    return "".join(
        _text_of(part.get("text") or part.get("thinking") or part.get("summary")) for part in as_objects(parts)
    )


def _take_call(reply: Reply, summary: RequestSummary, entry: dict[str, Any], pieces: list[Any]) -> Any:
    """Add one entry of `tool_calls`, and return its arguments as the next request must carry them."""
    function = entry.get("function")
    if type(function) is not dict:
        if entry.get("type") == "custom":
            reply.other_output = True
        else:
            note(reply, Code.ENVELOPE_MALFORMED, "A call has no function.", jsontext.dump(entry))
        return None
    name = as_text(function.get("name"))
    if not entry.get("type"):
        note(
            reply, Code.ID_OR_TYPE_MISSING, f"The call to {name} has no type.", jsontext.dump(entry), severity="warning"
        )
    return add_call(reply, summary, name, as_text(entry.get("id")), pieces)


class _Stream:
    """Joins a stream's chunks into `reply`."""

    def __init__(self, reply: Reply, summary: RequestSummary) -> None:
        self.reply = reply
        self.summary = summary
        self.call_stream = CallStream(reply, summary)
        self.deltas: list[dict[str, Any]] = []
        self.completion_id = ""

    def read(self, events: list[Event]) -> None:
        reply = self.reply
        is_done = False
        for name, raw in events:
            if is_done := raw.startswith("[DONE]"):
                break
            chunk = parse_object(reply, raw)
            if chunk is None:
                continue
            if chunk.get("error") or name == "error" or chunk.get("object") == "error":
                note_error(reply, self.summary, chunk, raw)
                break
            self._take_chunk(chunk, raw)
        if reply.finish == "none":
            self._note_no_reason(is_done, events[-2 if is_done and len(events) > 1 else -1].data)
        self._take_turn()

    def _take_chunk(self, chunk: dict[str, Any], raw: str) -> None:
        reply = self.reply
        if chunk.get("usage") or "x_groq" in chunk:
            _take_usage(reply, chunk)
        elif type(chunk.get("choices")) is not list:
            # The SDK's stream helper passes over an event that does not call itself a chunk.
            is_read = chunk.get("object") == "chat.completion.chunk"
            note(
                reply, Code.ENVELOPE_MALFORMED, "An event has no choices.", raw, severity=None if is_read else "warning"
            )
        choice = _first_choice(chunk)
        if choice.get("finish_reason") or "error" in choice:
            _take_ending(reply, self.summary, choice, raw)
        delta = choice.get("delta")
        if not delta:
            return
        if type(delta) is not dict:
            note(reply, Code.ENVELOPE_MALFORMED, "A delta is not an object.", raw)
            return
        self.deltas.append(delta)
        if delta.get("content") or delta.get("tool_calls"):
            self._check_chunk(chunk, delta, raw)
            for entry in as_objects(delta.pop("tool_calls", None)):
                self.call_stream.take(entry, raw)

    def _check_chunk(self, chunk: dict[str, Any], delta: dict[str, Any], raw: str) -> None:
        if "tool_calls" in delta or type(delta["content"]) is not str:
            _check_types(self.reply, delta, raw)
        if chunk.get("object") != "chat.completion.chunk":
            message = 'A chunk lacks "object": "chat.completion.chunk", so the SDK\'s stream helper drops it.'
            note(self.reply, Code.ENVELOPE_MALFORMED, message, raw)
        if (completion_id := as_text(chunk.get("id"))) and completion_id != self.completion_id:
            if self.completion_id:
                message = f"The completion's id changes from {jsontext.brief(self.completion_id)} during the stream."
                note(self.reply, Code.ID_UNSTABLE, message, raw, severity="warning")
            self.completion_id = completion_id

    def _note_no_reason(self, is_done: bool, last_chunk: str) -> None:
        has_output = self.call_stream.calls or any(delta.get("content") for delta in self.deltas)
        if is_done and has_output and self.call_stream.are_all_closed():
            message = "The stream is closed without a finish reason."
            note(self.reply, Code.STREAM_UNTERMINATED, message, last_chunk, severity="warning")
        else:
            note_unterminated(self.reply, "a finish reason", last_chunk)

    def _take_turn(self) -> None:
        joined = join_deltas(self.deltas)
        message = {key: value for key, value in joined.items() if key not in _STREAM_ONLY and value != []}
        message.pop("tool_calls", None)
        if "content" not in message and any("content" in delta for delta in self.deltas):
            message["content"] = None
        assembled = self.call_stream.assembled()
        if assembled:
            message["tool_calls"] = [entry for entry, _ in assembled]
        _take_message(self.reply, self.summary, message)
        for entry, pieces in assembled:
            arguments = _take_call(self.reply, self.summary, entry, pieces)
            if pieces:
                entry["function"]["arguments"] = arguments
