"""Reads a Chat Completions reply, whole or streamed. Of several choices, the first is read."""

from typing import Any

from toolconform.core.codes import Code
from toolconform.formats import jsontext
from toolconform.formats.jsonvalues import as_object, as_objects, as_text
from toolconform.wire.dialects.deltas import join_deltas
from toolconform.wire.dialects.openai_chat_calls import CallStream
from toolconform.wire.dialects.openai_reply import OpenAIReader, read_usage
from toolconform.wire.framing import Event
from toolconform.wire.reply import Finish

_FINISHES: dict[str, Finish] = {
    **dict.fromkeys(("stop", "eos", "eos_token", "stop_sequence", "end_turn"), "stop"),
    **dict.fromkeys(("tool_calls", "function_call", "tool_use"), "tool_calls"),
    **dict.fromkeys(("length", "model_length", "max_tokens", "max_output_tokens"), "length"),
    **dict.fromkeys(("content_filter", "sensitive", "safety", "refusal", "recitation"), "filtered"),
}
_FAILED = ("error", "abort", "network_error", "insufficient_system_resource")
_CHUNK = "chat.completion.chunk"
# These describe one delta, and have no place in a message. Portkey's `content_blocks` has another form in a message.
_STREAM_ONLY = ("channel", "token_id", "index", "content_blocks")


class ChatReader(OpenAIReader):
    answer_field = "choices"
    completion_id = ""

    def take_whole(self, whole: dict[str, Any]) -> None:
        choice = _first_choice(whole)
        self._take_usage(whole)
        self._take_ending(choice)
        message = choice.get("message")
        if type(message) is not dict:
            if not self.reply.findings and self.reply.finish != "filtered":
                self.note_malformed("The body has no choice with a message.")
            return
        self._check_types(message)
        self._take_message(message)
        for entry in as_objects(message.get("tool_calls")):
            arguments = as_object(entry.get("function")).get("arguments")
            self._take_call(entry, [] if arguments is None else [arguments])

    def take_stream(self, events: list[Event]) -> None:
        call_stream = CallStream(self)
        deltas: list[dict[str, Any]] = []
        is_done = False
        for name, raw in events:
            if is_done := raw.startswith("[DONE]"):
                break
            chunk = self.parse(raw)
            if chunk is None:
                continue
            if chunk.get("error") or name == "error" or chunk.get("object") == "error":
                self.note_error(chunk)
                break
            if delta := self._take_chunk(chunk):
                deltas.append(delta)
                for entry in as_objects(delta.pop("tool_calls", None)):
                    call_stream.take(entry)
        if self.reply.finish == "none":
            self.raw = events[-2 if is_done and len(events) > 1 else -1].data
            has_output = call_stream.calls or any(delta.get("content") for delta in deltas)
            if is_done and has_output and all(call.is_closed() for call in call_stream.calls):
                self.note(Code.STREAM_UNTERMINATED, "The stream is closed without a finish reason.", severity="warning")
            else:
                self.note_unterminated("a finish reason")
        self._take_deltas(deltas, call_stream.assembled())

    def _take_chunk(self, chunk: dict[str, Any]) -> dict[str, Any] | None:
        """Take what a chunk says beside its delta, and return the delta."""
        if chunk.get("usage") or "x_groq" in chunk:
            self._take_usage(chunk)
        elif type(chunk.get("choices")) is not list:
            # The SDK's stream helper passes over an event that does not call itself a chunk.
            is_read = chunk.get("object") == _CHUNK
            self.note(Code.ENVELOPE_MALFORMED, "An event has no choices.", severity=None if is_read else "warning")
        choice = _first_choice(chunk)
        if choice.get("finish_reason") or "error" in choice:
            self._take_ending(choice)
        delta = choice.get("delta") or {}
        if type(delta) is not dict:
            self.note_malformed("A delta is not an object.")
            return None
        if delta.get("content") or delta.get("tool_calls"):
            self._check_chunk(chunk, delta)
        return delta

    def _check_chunk(self, chunk: dict[str, Any], delta: dict[str, Any]) -> None:
        if "tool_calls" in delta or type(delta["content"]) is not str:
            self._check_types(delta)
        if chunk.get("object") != _CHUNK:
            self.note_malformed(f'A chunk lacks "object": "{_CHUNK}", so the SDK\'s stream helper drops it.')
        if (completion_id := as_text(chunk.get("id"))) and completion_id != self.completion_id:
            if self.completion_id:
                message = f"The completion's id changes from {jsontext.brief(self.completion_id)} during the stream."
                self.note(Code.ID_UNSTABLE, message, severity="warning")
            self.completion_id = completion_id

    def _check_types(self, message: dict[str, Any]) -> None:
        calls = message.get("tool_calls") or []
        if as_objects(calls) != calls or not isinstance(message.get("content") or "", str | list):
            self.note_malformed("The message's content or tool_calls has the wrong type.")

    def _take_usage(self, completion: dict[str, Any]) -> None:
        if usage := as_object(completion.get("usage") or as_object(completion.get("x_groq")).get("usage")):
            self.reply.usage = read_usage(usage, "prompt_tokens", "completion_tokens")

    def _take_ending(self, choice: dict[str, Any]) -> None:
        reason = as_text(choice.get("finish_reason")).lower()
        native = as_text(choice.get("native_finish_reason")).lower()  # a router's copy of the reason that it was given
        if choice.get("error"):
            self.note_error(choice["error"])
        elif reason in _FAILED or "malformed" in reason or "malformed" in native:
            self.note_error(f"finish reason {reason} {native}")
        if not reason:
            return
        finish = _FINISHES.get(reason, "other")
        if finish in ("stop", "tool_calls") and "length" in (self.reply.finish, _FINISHES.get(native)):
            self.note(Code.LENGTH_MASKED, f"The token limit was reached, but the final reason is {reason}.")
        self.reply.finish = finish

    def _take_deltas(self, deltas: list[dict[str, Any]], calls: list[tuple[dict[str, Any], list[Any]]]) -> None:
        message = {key: value for key, value in join_deltas(deltas).items() if key not in _STREAM_ONLY and value != []}
        if "content" not in message and any("content" in delta for delta in deltas):
            message["content"] = None
        if calls:
            message["tool_calls"] = [entry for entry, _ in calls]
        self._take_message(message)
        for entry, pieces in calls:
            arguments = self._take_call(entry, pieces)
            if pieces:
                entry["function"]["arguments"] = arguments

    def _take_message(self, message: dict[str, Any]) -> None:
        reply = self.reply
        reply.echo = {"role": "assistant", **message}
        parts = as_objects(message.get("content"))
        reply.text = as_text(message.get("content")) or _text_of([part for part in parts if part.get("type") == "text"])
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
            self.add_call(name, name, [older.get("arguments") or ""])

    def _take_call(self, entry: dict[str, Any], pieces: list[Any]) -> Any:
        """Add one entry of `tool_calls`, and return its arguments as the next request must carry them."""
        function = entry.get("function")
        if type(function) is not dict:
            if entry.get("type") == "custom":
                self.reply.other_output = True
            else:
                self.note_malformed("A call has no function.", jsontext.dump(entry))
            return None
        name = as_text(function.get("name"))
        if not entry.get("type"):
            message = f"The call to {name} has no type."
            self.note(Code.ID_OR_TYPE_MISSING, message, jsontext.dump(entry), severity="warning")
        return self.add_call(name, as_text(entry.get("id")), pieces)


def _first_choice(completion: dict[str, Any]) -> dict[str, Any]:
    return next((choice for choice in as_objects(completion.get("choices")) if not choice.get("index")), {})


def _text_of(parts: Any) -> str:
    if isinstance(parts, str):
        return parts
    texts = (part.get("text") or part.get("thinking") or part.get("summary") for part in as_objects(parts))
    return "".join(map(_text_of, texts))
