"""Writes replies as OpenAI's Chat Completions does. Reasoning is in `reasoning_content`, as DeepSeek gives it."""

from collections.abc import Iterator
from itertools import chain, zip_longest
from typing import Any

from toolconform.core.conversation import Call
from toolconform.formats.jsonvalues import as_object
from toolconform.serving.contract import Chunking, Ending, ScriptedReply
from toolconform.serving.replies.writer import (
    CREATED,
    Content,
    Context,
    Writer,
    argument_text,
    compact,
    free_text,
    given,
    indented,
    pieces,
)
from toolconform.wire.reply import Usage

_FINISH_REASONS: dict[Ending, str] = {
    "stop": "stop",
    "unannounced-calls": "stop",
    "refusal": "stop",
    "length": "length",
    "cut-call": "length",
    "filtered": "content_filter",
}
_COMMENT = b": keep-alive\n\n"
# Azure opens a stream with this chunk, which has no choice.
_AZURE_OPENING = {"choices": [], "created": 0, "id": "", "model": "", "object": "", "prompt_filter_results": []}


def error(status: int, message: str) -> dict[str, Any]:
    kinds = {400: ("invalid_request_error", None), 429: ("requests", "rate_limit_exceeded")}
    kind, code = kinds.get(status, ("server_error", None))
    return {"error": {"message": message, "type": kind, "param": None, "code": code}}


def _body(reply: ScriptedReply, context: Context) -> bytes:
    message: dict[str, Any] = _message(reply, context) | {"annotations": []}
    choice = {"index": 0, "message": message, "logprobs": None, "finish_reason": _finish(reply)}
    return indented(_head(context, "chat.completion") | {"choices": [choice], "usage": _usage(reply)}) + b"\n"


def _events(reply: ScriptedReply, context: Context) -> Iterator[bytes]:
    head = _head(context, "chat.completion.chunk")

    def chunk(delta: dict[str, Any], finish: str | None = None) -> bytes:
        return _data(head | {"choices": [{"index": 0, "delta": delta, "logprobs": None, "finish_reason": finish}]})

    if reply.chunking == "keep-alives":
        yield from (_COMMENT, _data(_AZURE_OPENING))
    if reply.chunking == "together":
        message = _message(reply, context)
        numbered = [{"index": index, **call} for index, call in enumerate(message.get("tool_calls", ()))]
        yield chunk(message | given(tool_calls=numbered), _finish(reply))
    else:
        yield chunk({"role": "assistant", "content": "" if reply.text else None, "refusal": None})
        for delta in _deltas(reply, context):
            yield Content(chunk(delta))
            if reply.chunking == "keep-alives":
                yield _COMMENT
        yield chunk({}, _finish(reply))
    if _streams_usage(context):
        yield _data(head | {"choices": [], "usage": _usage(reply)})
    yield b"data: [DONE]\n\n"


def _streams_usage(context: Context) -> bool:
    return bool(as_object(context.request.body.get("stream_options")).get("include_usage"))


def _deltas(reply: ScriptedReply, context: Context) -> Iterator[dict[str, Any]]:
    yield from ({"reasoning_content": piece} for piece in pieces(reply.reasoning, reply.chunking))
    yield from ({_text_field(reply): piece} for piece in pieces(reply.text, reply.chunking))
    by_call = [_call_pieces(index, _call(call, context), reply.chunking) for index, call in enumerate(reply.calls)]
    rows = zip_longest(*by_call) if reply.chunking == "interleaved" else by_call
    yield from ({"tool_calls": [piece]} for piece in chain.from_iterable(rows) if piece)
    yield from ({"content": piece} for piece in pieces(reply.text_after, reply.chunking))


def _call_pieces(index: int, call: dict[str, Any], chunking: Chunking) -> list[dict[str, Any]]:
    opening = {"index": index, **call}
    if chunking == "whole":
        return [opening]
    kind = call["type"]
    field = "input" if kind == "custom" else "arguments"
    name = call[kind]["name"]
    later = [{field: piece} for piece in pieces(call[kind][field], chunking)]
    if chunking == "split-name":
        middle = (len(name) + 1) // 2
        later.insert(0, {"name": name[middle:], field: ""})
        name = name[:middle]
    repeated = {"id": call["id"], "type": kind} if chunking == "repeated-id" else {}
    return [opening | {kind: {"name": name, field: ""}}, *({"index": index, **repeated, kind: each} for each in later)]


def _message(reply: ScriptedReply, context: Context) -> dict[str, Any]:
    message = {"role": "assistant", "content": None, "refusal": None}
    message[_text_field(reply)] = reply.text + reply.text_after or (None if reply.calls else "")
    return message | given(reasoning_content=reply.reasoning, tool_calls=[_call(call, context) for call in reply.calls])


def _text_field(reply: ScriptedReply) -> str:
    return "refusal" if reply.ending == "refusal" else "content"


def _call(call: Call, context: Context) -> dict[str, Any]:
    if any(as_object(tool.get("custom")).get("name") == call.name for tool in context.declarations()):
        return {"id": call.id, "type": "custom", "custom": {"name": call.name, "input": free_text(call)}}
    return {"id": call.id, "type": "function", "function": {"name": call.name, "arguments": argument_text(call)}}


def _finish(reply: ScriptedReply) -> str:
    if reply.calls and reply.ending == "stop":
        return "tool_calls"
    return _FINISH_REASONS[reply.ending]


def _head(context: Context, kind: str) -> dict[str, Any]:
    return {"id": context.made_id("chatcmpl-"), "object": kind, "created": CREATED, "model": context.request.model}


def _usage(reply: ScriptedReply) -> dict[str, Any]:
    usage = reply.usage or Usage()
    return {
        "prompt_tokens": usage.prompt,
        "completion_tokens": usage.output,
        "total_tokens": (usage.prompt or 0) + (usage.output or 0),
        "prompt_tokens_details": {"cached_tokens": usage.cached or 0},
        "completion_tokens_details": {"reasoning_tokens": usage.reasoning or 0},
    }


def _data(value: dict[str, Any]) -> bytes:
    return b"data: %b\n\n" % compact(value)


WRITER = Writer(
    body=_body,
    events=_events,
    error=error,
    stream_error=lambda *_: _data(error(500, "The server had an error while processing your request.")),
    finish_reasons=_FINISH_REASONS,
    chunkings=("together", "interleaved", "split-name", "repeated-id", "keep-alives"),
    id_prefix="call_",
    quotes_arguments=True,
    lacks=("signature", "redacted_reasoning"),
    streams_usage=_streams_usage,
    too_long="This model's maximum context length is 128000 tokens. However, your messages resulted in 130000 tokens.",
)
