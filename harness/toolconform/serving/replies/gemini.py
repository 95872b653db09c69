"""Writes replies as Gemini does. A stream is server-sent events with `alt=sse`, and otherwise one JSON array."""

import json
from collections.abc import Iterator
from typing import Any
from urllib.parse import unquote

from toolconform.serving.contract import Chunking, Ending, ScriptedReply
from toolconform.serving.replies.writer import JSON, SSE, Content, Context, Writer, escaping, given, indented, pieces
from toolconform.wire.reply import Usage

_FINISH_REASONS: dict[Ending, str] = {
    "stop": "STOP",
    "length": "MAX_TOKENS",
    "filtered": "SAFETY",
    "blocked-prompt": "PROHIBITED_CONTENT",
    "malformed-call": "MALFORMED_FUNCTION_CALL",
}
_STATUS_NAMES = {400: "INVALID_ARGUMENT", 429: "RESOURCE_EXHAUSTED"}
_ESCAPED = "<>"


def _body(reply: ScriptedReply, context: Context) -> bytes:
    return escaping(_ESCAPED, indented(_last_response(_parts(reply, "whole"), reply, context))) + b"\n"


def _events(reply: ScriptedReply, context: Context) -> Iterator[bytes]:
    parts = _parts(reply, reply.chunking)
    earlier = []
    if reply.chunking != "together":
        earlier = [part for part in parts if part.get("text") != ""]
        parts = [part for part in parts if part.get("text") == ""] or [{"text": ""}]
    for place, part in enumerate(earlier):
        yield Content(_framed(_response(_candidate([part]), reply, context), context, place))
    closing = b"" if _is_sse(context) else b"]"
    yield _framed(_last_response(parts, reply, context), context, len(earlier)) + closing


def _parts(reply: ScriptedReply, chunking: Chunking) -> list[dict[str, Any]]:
    """Return the parts. The signature is on the first call or, in a stream with none, on a last part with no text."""
    parts: list[dict[str, Any]] = [{"text": piece, "thought": True} for piece in pieces(reply.reasoning, chunking)]
    texts = [{"text": piece} for piece in pieces(reply.text, chunking)]
    calls = [{"functionCall": {"name": call.name, "args": call.arguments, **given(id=call.id)}} for call in reply.calls]
    parts += [*texts, *calls]
    if reply.signature:
        if not calls and (chunking != "whole" or not texts):
            parts.append({"text": ""})
        parts[-(len(calls) or 1)]["thoughtSignature"] = reply.signature
    return parts + [{"text": piece} for piece in pieces(reply.text_after, chunking)]


def _candidate(parts: list[dict[str, Any]], **fields: Any) -> dict[str, Any]:
    return {"candidates": [{"content": {**given(parts=parts), "role": "model"}, **fields, "index": 0}]}


def _last_response(parts: list[dict[str, Any]], reply: ScriptedReply, context: Context) -> dict[str, Any]:
    reason = _FINISH_REASONS[reply.ending]
    if reply.ending == "blocked-prompt":
        return _response({"promptFeedback": {"blockReason": reason}}, reply, context)
    return _response(_candidate([] if reply.ending == "malformed-call" else parts, finishReason=reason), reply, context)


def _response(fields: dict[str, Any], reply: ScriptedReply, context: Context) -> dict[str, Any]:
    usage = reply.usage or Usage()
    counts = {
        "promptTokenCount": usage.prompt,
        "candidatesTokenCount": (usage.output or 0) - (usage.reasoning or 0),
        "totalTokenCount": (usage.prompt or 0) + (usage.output or 0),
        **given(cachedContentTokenCount=usage.cached, thoughtsTokenCount=usage.reasoning),
    }
    return fields | {"usageMetadata": counts, "modelVersion": context.request.model, "responseId": context.made_id("")}


def _framed(response: dict[str, Any], context: Context, place: int) -> bytes:
    if _is_sse(context):
        line = json.dumps(response, ensure_ascii=False, separators=(",", ": ")).encode("utf-8", "backslashreplace")
        return b"data: %b\r\n\r\n" % escaping(_ESCAPED, line)
    return (b",\r\n" if place else b"[") + escaping(_ESCAPED, indented(response)) + b"\n"


def _is_sse(context: Context) -> bool:
    return "alt=sse" in unquote(context.path)


def _error(status: int, message: str) -> dict[str, Any]:
    return {"error": {"code": status, "message": message, "status": _STATUS_NAMES.get(status, "INTERNAL")}}


def _stream_error(context: Context, place: int) -> bytes:
    event = _framed(_error(500, "An internal error has occurred. Please retry."), context, place)
    return event if _is_sse(context) else event + b"]"


WRITER = Writer(
    body=_body,
    events=_events,
    error=_error,
    stream_error=_stream_error,
    stream_type=lambda context: SSE if _is_sse(context) else JSON,
    finish_reasons=_FINISH_REASONS,
    chunkings=("together",),
    id_prefix="",
    needs_ids=False,
    streams_arguments=False,
    signs=lambda reply: bool(reply.calls or reply.reasoning or reply.text),  # as Gemini 3 does
    lacks=("redacted_reasoning",),
    too_long="The input token count (1100000) exceeds the maximum number of tokens allowed (1048576).",
)
