"""Writes replies as Anthropic's Messages does."""

from collections.abc import Iterator
from typing import Any

from toolconform.core.conversation import Call
from toolconform.serving.contract import Ending
from toolconform.serving.replies.writer import Content, Writer, argument_text, compact, named_event

FINISH_REASONS: dict[Ending, str] = {
    "stop": "end_turn",
    "stop-sequence": "stop_sequence",
    "length": "max_tokens",
    "cut-call": "max_tokens",
    "context-full": "model_context_window_exceeded",
    "filtered": "refusal",
}
_ERROR_TYPES = {400: "invalid_request_error", 429: "rate_limit_error"}
_PING = b'event: ping\ndata: {"type": "ping"}\n\n'


def argument_pieces(writer: Writer, call: Call) -> list[str]:
    """Return the pieces of a call's input. Claude opens with an empty one, and sends no other for no arguments."""
    if call.arguments == {} and not call.raw_arguments:
        return [""]
    return ["", *writer.pieces(argument_text(call))]


class ReplyWriter(Writer):
    finish_reasons = FINISH_REASONS
    reason_for_calls = "tool_use"
    chunkings = ("keep-alives",)
    id_prefix = "toolu_"
    lacks_counts = ("reasoning",)
    too_long = "prompt is too long: 210000 tokens > 200000 maximum"

    def body(self) -> bytes:
        return compact(self._message([block for block, _, _ in self._blocks()]))

    def events(self) -> Iterator[bytes]:
        message = self._message([])
        opening = {"stop_reason": None, "stop_sequence": None, "usage": message["usage"] | {"output_tokens": 1}}
        yield named_event("message_start", message=message | opening)
        for index, (block, emptied, deltas) in enumerate(self._blocks()):
            yield named_event("content_block_start", index=index, content_block=block | emptied)
            for place, delta in enumerate(deltas):
                if self.reply.chunking == "keep-alives" or index == place == 0:
                    yield _PING
                yield Content(named_event("content_block_delta", index=index, delta=delta))
            yield named_event("content_block_stop", index=index)
        yield named_event("message_delta", delta=self._ending(), usage=message["usage"])
        yield named_event("message_stop")

    def stream_error(self, events_before: int) -> bytes:
        return named_event("error", error={"type": "overloaded_error", "message": "Overloaded"})

    @staticmethod
    def error(status: int, message: str) -> dict[str, Any]:
        return {"type": "error", "error": {"type": _ERROR_TYPES.get(status, "api_error"), "message": message}}

    def _blocks(self) -> Iterator[tuple[dict[str, Any], dict[str, Any], list[dict[str, str]]]]:
        """Yield each block, with the fields that are empty at its start in a stream, and the deltas that fill them."""
        reply = self.reply
        if reply.redacted_reasoning:
            yield {"type": "redacted_thinking", "data": reply.redacted_reasoning}, {}, []
        if reply.signature:
            thinking = {"type": "thinking", "thinking": reply.reasoning, "signature": reply.signature}
            deltas = [{"type": "thinking_delta", "thinking": piece} for piece in self.pieces(reply.reasoning)]
            deltas.append({"type": "signature_delta", "signature": reply.signature})
            yield thinking, {"thinking": "", "signature": ""}, deltas
        for item in self.answer():
            if isinstance(item, str):
                deltas = [{"type": "text_delta", "text": piece} for piece in self.pieces(item)]
                yield {"type": "text", "text": item}, {"text": ""}, deltas
            else:
                deltas = [{"type": "input_json_delta", "partial_json": piece} for piece in argument_pieces(self, item)]
                use = {"type": "tool_use", "id": item.id, "name": item.name, "input": item.arguments}
                yield use, {"input": {}}, deltas

    def _message(self, content: list[dict[str, Any]]) -> dict[str, Any]:
        head = {"model": self.context.request.model, "id": self.context.made_id("msg_"), "type": "message"}
        usage = {
            "input_tokens": self.prompt_tokens - self.cached_tokens,
            "cache_creation_input_tokens": 0,
            "cache_read_input_tokens": self.cached_tokens,
            "output_tokens": self.output_tokens,
        }
        return {**head, "role": "assistant", "content": content, **self._ending(), "usage": usage}

    def _ending(self) -> dict[str, Any]:
        sequence = None
        if self.reply.ending == "stop-sequence":
            asked = self.context.request.body.get("stop_sequences")
            sequence = asked[0] if asked and isinstance(asked, list) else "END"
        return {"stop_reason": self.finish_reason, "stop_sequence": sequence}
