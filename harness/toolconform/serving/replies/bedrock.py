"""Writes replies as Bedrock's Converse does for Claude."""

from collections.abc import Iterator
from typing import Any

from toolconform.serving.replies.anthropic import FINISH_REASONS, argument_pieces
from toolconform.serving.replies.writer import Content, Writer, compact
from toolconform.wire import eventstream

_ERROR_TYPES = {400: "ValidationException", 429: "ThrottlingException"}
_METRICS = {"latencyMs": 1}
_PADDING = "abcdefgh"  # Bedrock pads each event with a field `p`


class ReplyWriter(Writer):
    finish_reasons = FINISH_REASONS | {"filtered": "content_filtered", "malformed-call": "malformed_tool_use"}
    reason_for_calls = "tool_use"
    id_prefix = "tooluse_"
    stream_type = "application/vnd.amazon.eventstream"
    lacks_counts = ("reasoning",)
    too_long = "Input is too long for requested model."

    def body(self) -> bytes:
        output = {"message": {"content": [block for block, _ in self._blocks()], "role": "assistant"}}
        ending = {"stopReason": self.finish_reason, "usage": self._usage()}
        return compact({"metrics": _METRICS, "output": output, **ending})

    def events(self) -> Iterator[bytes]:
        yield _event("messageStart", role="assistant")
        for index, (block, deltas) in enumerate(self._blocks()):
            if use := block.get("toolUse"):  # no other kind of block has a start
                start = {"toolUse": {"name": use["name"], "toolUseId": use["toolUseId"]}}
                yield _event("contentBlockStart", contentBlockIndex=index, start=start)
            yield from (Content(_event("contentBlockDelta", contentBlockIndex=index, delta=delta)) for delta in deltas)
            yield _event("contentBlockStop", contentBlockIndex=index)
        yield _event("messageStop", stopReason=self.finish_reason)
        yield _event("metadata", metrics=_METRICS, usage=self._usage())

    def stream_error(self, events_before: int) -> bytes:
        message = "The system encountered an unexpected error during processing. Try your request again."
        return eventstream.encode("internalServerException", compact({"message": message}))

    @staticmethod
    def error(status: int, message: str) -> dict[str, Any]:
        return {"message": message}

    @staticmethod
    def error_headers(status: int) -> dict[str, str]:
        return {"x-amzn-errortype": _ERROR_TYPES.get(status, "InternalServerException")}

    def _blocks(self) -> Iterator[tuple[dict[str, Any], list[dict[str, Any]]]]:
        """Yield each block, with the deltas that make it in a stream."""
        reply = self.reply
        if reply.redacted_reasoning:
            redacted = {"reasoningContent": {"redactedContent": reply.redacted_reasoning}}
            yield redacted, [redacted]
        if reply.signature:
            reasoning = {"reasoningText": {"signature": reply.signature, "text": reply.reasoning}}
            deltas = [*({"text": piece} for piece in self.pieces(reply.reasoning)), {"signature": reply.signature}]
            yield {"reasoningContent": reasoning}, [{"reasoningContent": delta} for delta in deltas]
        for item in self.answer():
            if isinstance(item, str):
                yield {"text": item}, [{"text": piece} for piece in self.pieces(item)]
            else:
                use = {"input": item.arguments, "name": item.name, "toolUseId": item.id}
                yield {"toolUse": use}, [{"toolUse": {"input": piece}} for piece in argument_pieces(self, item)]

    def _usage(self) -> dict[str, int]:
        return {
            "cacheReadInputTokens": self.cached_tokens,
            "cacheWriteInputTokens": 0,
            "inputTokens": self.prompt_tokens - self.cached_tokens,
            "outputTokens": self.output_tokens,
            "totalTokens": self.total_tokens,
        }


def _event(kind: str, **fields: Any) -> bytes:
    return eventstream.encode(kind, compact(dict(sorted((fields | {"p": _PADDING}).items()))))
