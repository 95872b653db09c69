"""Writes replies as Bedrock's Converse does for Claude."""

from collections.abc import Iterator
from typing import Any

from toolconform.serving.contract import Ending, ScriptedReply
from toolconform.serving.replies.anthropic import argument_pieces
from toolconform.serving.replies.writer import JSON, Content, Context, Writer, compact, pieces
from toolconform.wire import eventstream
from toolconform.wire.reply import Usage

_FINISH_REASONS: dict[Ending, str] = {
    "stop": "end_turn",
    "stop-sequence": "stop_sequence",
    "length": "max_tokens",
    "cut-call": "max_tokens",
    "context-full": "model_context_window_exceeded",
    "filtered": "content_filtered",
    "malformed-call": "malformed_tool_use",
}
_ERROR_TYPES = {400: "ValidationException", 429: "ThrottlingException"}
_METRICS = {"latencyMs": 1}
_PADDING = "abcdefgh"  # Bedrock pads each event with a field `p`


def _body(reply: ScriptedReply, _: Context) -> bytes:
    message = {"content": [block for block, _ in _blocks(reply)], "role": "assistant"}
    fields = {"metrics": _METRICS, "output": {"message": message}}
    return compact(fields | {"stopReason": _finish(reply), "usage": _usage(reply)})


def _events(reply: ScriptedReply, _: Context) -> Iterator[bytes]:
    yield _event("messageStart", role="assistant")
    for index, (block, deltas) in enumerate(_blocks(reply)):
        if use := block.get("toolUse"):  # no other kind of block has a start
            start = {"toolUse": {"name": use["name"], "toolUseId": use["toolUseId"]}}
            yield _event("contentBlockStart", contentBlockIndex=index, start=start)
        yield from (Content(_event("contentBlockDelta", contentBlockIndex=index, delta=delta)) for delta in deltas)
        yield _event("contentBlockStop", contentBlockIndex=index)
    yield _event("messageStop", stopReason=_finish(reply))
    yield _event("metadata", metrics=_METRICS, usage=_usage(reply))


def _blocks(reply: ScriptedReply) -> Iterator[tuple[dict[str, Any], list[dict[str, Any]]]]:
    """Yield each block, with the deltas that make it in a stream."""

    def texts(text: str) -> list[dict[str, Any]]:
        return [{"text": piece} for piece in pieces(text, reply.chunking)]

    if reply.redacted_reasoning:
        redacted = {"reasoningContent": {"redactedContent": reply.redacted_reasoning}}
        yield redacted, [redacted]
    if reply.signature:
        reasoning = {"reasoningText": {"signature": reply.signature, "text": reply.reasoning}}
        deltas = [*texts(reply.reasoning), {"signature": reply.signature}]
        yield {"reasoningContent": reasoning}, [{"reasoningContent": delta} for delta in deltas]
    if reply.text:
        yield {"text": reply.text}, texts(reply.text)
    for call in reply.calls:
        use = {"input": call.arguments, "name": call.name, "toolUseId": call.id}
        yield {"toolUse": use}, [{"toolUse": {"input": text}} for text in argument_pieces(call, reply.chunking)]
    if reply.text_after:
        yield {"text": reply.text_after}, texts(reply.text_after)


def _finish(reply: ScriptedReply) -> str:
    if reply.calls and reply.ending == "stop":
        return "tool_use"
    return _FINISH_REASONS[reply.ending]


def _usage(reply: ScriptedReply) -> dict[str, Any]:
    usage = reply.usage or Usage()
    cached = usage.cached or 0
    return {
        "cacheReadInputTokens": cached,
        "cacheWriteInputTokens": 0,
        "inputTokens": (usage.prompt or 0) - cached,
        "outputTokens": usage.output,
        "totalTokens": (usage.prompt or 0) + (usage.output or 0),
    }


def _event(kind: str, **fields: Any) -> bytes:
    headers = {":event-type": kind, ":content-type": JSON, ":message-type": "event"}
    return eventstream.encode(eventstream.Message(headers, compact(dict(sorted((fields | {"p": _PADDING}).items())))))


def _stream_error(*_: object) -> bytes:
    headers = {":exception-type": "internalServerException", ":content-type": JSON, ":message-type": "exception"}
    message = "The system encountered an unexpected error during processing. Try your request again."
    return eventstream.encode(eventstream.Message(headers, compact({"message": message})))


WRITER = Writer(
    body=_body,
    events=_events,
    error=lambda _, message: {"message": message},
    error_headers=lambda status: {"x-amzn-errortype": _ERROR_TYPES.get(status, "InternalServerException")},
    stream_error=_stream_error,
    stream_type=lambda _: "application/vnd.amazon.eventstream",
    finish_reasons=_FINISH_REASONS,
    id_prefix="tooluse_",
    lacks_counts=("reasoning",),
    too_long="Input is too long for requested model.",
)
