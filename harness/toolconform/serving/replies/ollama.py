"""Writes replies as Ollama's own endpoint does. A stream has one JSON object on each line."""

from collections.abc import Iterator
from typing import Any

from toolconform.serving.contract import Ending
from toolconform.serving.replies.writer import Content, Writer, compact, escaping, given

_FINISH_REASONS: dict[Ending, str] = {"stop": "stop", "length": "length"}
_ESCAPED = "<>&\u2028\u2029"  # as Go's encoding/json does
_CREATED_AT = "2026-01-01T00:00:00.000000Z"
_DURATIONS = dict.fromkeys(("total_duration", "load_duration", "prompt_eval_duration", "eval_duration"), 1)


class ReplyWriter(Writer):
    finish_reasons = _FINISH_REASONS
    chunkings = ("together",)
    stream_type = "application/x-ndjson"
    streams_arguments = False
    lacks = ("signature", "redacted_reasoning")
    lacks_counts = ("cached", "reasoning")
    too_long = "the input length exceeds the context length"

    def body(self) -> bytes:
        reply = self.reply
        message = given(content=reply.text + reply.text_after, thinking=reply.reasoning, tool_calls=self._calls())
        return self._last_line(message).rstrip()

    def events(self) -> Iterator[bytes]:
        if self.reply.chunking == "together":
            yield self.body() + b"\n"
            return
        messages: list[dict[str, Any]] = [{"thinking": piece} for piece in self.pieces(self.reply.reasoning)]
        messages += [{"content": piece} for piece in self.pieces(self.reply.text)]
        messages += [{"tool_calls": [call]} for call in self._calls()]
        messages += [{"content": piece} for piece in self.pieces(self.reply.text_after)]
        yield from (Content(self._line(message, done=False)) for message in messages)
        yield self._last_line({})

    def stream_error(self, events_before: int) -> bytes:
        return compact({"error": "an error was encountered while running the model"}) + b"\n"

    @staticmethod
    def error(status: int, message: str) -> dict[str, Any]:
        return {"error": message}

    def _calls(self) -> list[dict[str, Any]]:
        return [
            {**given(id=call.id), "function": {"index": index, "name": call.name, "arguments": call.arguments}}
            for index, call in enumerate(self.reply.calls)
        ]

    def _last_line(self, message: dict[str, Any]) -> bytes:
        counts = {"prompt_eval_count": self.prompt_tokens, "eval_count": self.output_tokens}
        return self._line(message, done=True, done_reason=self.finish_reason, **counts, **_DURATIONS)

    def _line(self, message: dict[str, Any], **fields: Any) -> bytes:
        head = {"model": self.context.request.model, "created_at": _CREATED_AT}
        line = head | {"message": {"role": "assistant", "content": "", **message}, **fields}
        return escaping(_ESCAPED, compact(line)) + b"\n"
