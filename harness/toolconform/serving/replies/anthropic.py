"""Writes replies as Anthropic's Messages does."""

from collections.abc import Iterator
from typing import Any

from toolconform.core.conversation import Call
from toolconform.serving.contract import Chunking, Ending, ScriptedReply
from toolconform.serving.replies.writer import Content, Context, Writer, argument_text, compact, named_event, pieces
from toolconform.wire.reply import Usage

_FINISH_REASONS: dict[Ending, str] = {
    "stop": "end_turn",
    "stop-sequence": "stop_sequence",
    "length": "max_tokens",
    "cut-call": "max_tokens",
    "context-full": "model_context_window_exceeded",
    "filtered": "refusal",
}
_ERROR_TYPES = {400: "invalid_request_error", 429: "rate_limit_error"}
_PING = b'event: ping\ndata: {"type": "ping"}\n\n'


def argument_pieces(call: Call, chunking: Chunking) -> list[str]:
    """Return the pieces of a call's input. Claude opens with an empty one, and sends no other for no arguments."""
    if call.arguments == {} and not call.raw_arguments:
        return [""]
    return ["", *pieces(argument_text(call), chunking)]


def _body(reply: ScriptedReply, context: Context) -> bytes:
    content = [block for block, _, _ in _blocks(reply)]
    return compact(_head(context) | {"content": content, **_ending(reply, context), "usage": _usage(reply)})


def _events(reply: ScriptedReply, context: Context) -> Iterator[bytes]:
    usage = _usage(reply)
    opening: dict[str, Any] = {"content": [], "stop_reason": None, "stop_sequence": None}
    yield named_event("message_start", message=_head(context) | opening | {"usage": usage | {"output_tokens": 1}})
    for index, (block, emptied, deltas) in enumerate(_blocks(reply)):
        yield named_event("content_block_start", index=index, content_block=block | emptied)
        for place, delta in enumerate(deltas):
            if reply.chunking == "keep-alives" or index == place == 0:
                yield _PING
            yield Content(named_event("content_block_delta", index=index, delta=delta))
        yield named_event("content_block_stop", index=index)
    yield named_event("message_delta", delta=_ending(reply, context), usage=usage)
    yield named_event("message_stop")


def _blocks(reply: ScriptedReply) -> Iterator[tuple[dict[str, Any], dict[str, Any], list[dict[str, str]]]]:
    """Yield each block, with the fields that are empty at its start in a stream, and the deltas that fill them."""

    def deltas(kind: str, text: str) -> list[dict[str, str]]:
        return [{"type": f"{kind}_delta", kind: piece} for piece in pieces(text, reply.chunking)]

    if reply.redacted_reasoning:
        yield {"type": "redacted_thinking", "data": reply.redacted_reasoning}, {}, []
    if reply.signature:
        thinking = {"type": "thinking", "thinking": reply.reasoning, "signature": reply.signature}
        signing = {"type": "signature_delta", "signature": reply.signature}
        yield thinking, {"thinking": "", "signature": ""}, [*deltas("thinking", reply.reasoning), signing]
    if reply.text:
        yield {"type": "text", "text": reply.text}, {"text": ""}, deltas("text", reply.text)
    for call in reply.calls:
        use = {"type": "tool_use", "id": call.id, "name": call.name, "input": call.arguments}
        texts = argument_pieces(call, reply.chunking)
        yield use, {"input": {}}, [{"type": "input_json_delta", "partial_json": text} for text in texts]
    if reply.text_after:
        yield {"type": "text", "text": reply.text_after}, {"text": ""}, deltas("text", reply.text_after)


def _head(context: Context) -> dict[str, Any]:
    return {"model": context.request.model, "id": context.made_id("msg_"), "type": "message", "role": "assistant"}


def _ending(reply: ScriptedReply, context: Context) -> dict[str, Any]:
    if reply.calls and reply.ending == "stop":
        return {"stop_reason": "tool_use", "stop_sequence": None}
    sequence = None
    if reply.ending == "stop-sequence":
        asked = context.request.body.get("stop_sequences")
        sequence = asked[0] if asked and isinstance(asked, list) else "END"
    return {"stop_reason": _FINISH_REASONS[reply.ending], "stop_sequence": sequence}


def _usage(reply: ScriptedReply) -> dict[str, Any]:
    usage = reply.usage or Usage()
    cached = usage.cached or 0
    return {
        "input_tokens": (usage.prompt or 0) - cached,
        "cache_creation_input_tokens": 0,
        "cache_read_input_tokens": cached,
        "output_tokens": usage.output,
    }


def _error(status: int, message: str) -> dict[str, Any]:
    return {"type": "error", "error": {"type": _ERROR_TYPES.get(status, "api_error"), "message": message}}


WRITER = Writer(
    body=_body,
    events=_events,
    error=_error,
    stream_error=lambda *_: named_event("error", error={"type": "overloaded_error", "message": "Overloaded"}),
    finish_reasons=_FINISH_REASONS,
    chunkings=("keep-alives",),
    id_prefix="toolu_",
    lacks_counts=("reasoning",),
    too_long="prompt is too long: 210000 tokens > 200000 maximum",
)
