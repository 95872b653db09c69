"""Writes replies as Gemini does. A stream is server-sent events with `alt=sse`, and otherwise one JSON array."""

import json
from collections.abc import Iterator
from typing import Any
from urllib.parse import unquote

from toolconform.serving.contract import Ending, ScriptedReply
from toolconform.serving.replies.writer import JSON, SSE, Content, Context, Writer, escaping, given, indented

_FINISH_REASONS: dict[Ending, str] = {
    "stop": "STOP",
    "length": "MAX_TOKENS",
    "filtered": "SAFETY",
    "blocked-prompt": "PROHIBITED_CONTENT",
    "malformed-call": "MALFORMED_FUNCTION_CALL",
}
_STATUS_NAMES = {400: "INVALID_ARGUMENT", 429: "RESOURCE_EXHAUSTED"}
_ESCAPED = "<>"


class ReplyWriter(Writer):
    finish_reasons = _FINISH_REASONS
    chunkings = ("together",)
    id_prefix = ""
    streams_arguments = False
    signs_every_reply = True  # as Gemini 3 does
    lacks = ("redacted_reasoning",)
    too_long = "The input token count (1100000) exceeds the maximum number of tokens allowed (1048576)."

    def __init__(self, reply: ScriptedReply, context: Context) -> None:
        super().__init__(reply, context)
        self.stream_type = SSE if "alt=sse" in unquote(context.path) else JSON
        self.closing = b"]" if self.stream_type == JSON else b""

    def body(self) -> bytes:
        return _as_printed(self._last_response(self._parts()))

    def events(self) -> Iterator[bytes]:
        parts = self._parts()
        earlier = []
        if self.reply.chunking != "together":
            earlier = [part for part in parts if part.get("text") != ""]
            parts = [part for part in parts if part.get("text") == ""] or [{"text": ""}]
        for place, part in enumerate(earlier):
            yield Content(self._framed(self._response(_candidate([part])), place))
        yield self._framed(self._last_response(parts), len(earlier)) + self.closing

    def stream_error(self, events_before: int) -> bytes:
        error = self.error(500, "An internal error has occurred. Please retry.")
        return self._framed(error, events_before) + self.closing

    @staticmethod
    def error(status: int, message: str) -> dict[str, Any]:
        return {"error": {"code": status, "message": message, "status": _STATUS_NAMES.get(status, "INTERNAL")}}

    def _parts(self) -> list[dict[str, Any]]:
        """Return the parts. The signature is on the first call or, in a stream with none, on a last, empty part."""
        reply = self.reply
        parts: list[dict[str, Any]] = [{"text": piece, "thought": True} for piece in self.pieces(reply.reasoning)]
        parts += [{"text": piece} for piece in self.pieces(reply.text)]
        for call in reply.calls:
            parts.append({"functionCall": {"name": call.name, "args": call.arguments, **given(id=call.id)}})
        if reply.signature:
            is_divided = self.context.request.stream and reply.chunking != "whole"
            if not reply.calls and (is_divided or not reply.text):
                parts.append({"text": ""})
            parts[-(len(reply.calls) or 1)]["thoughtSignature"] = reply.signature
        return parts + [{"text": piece} for piece in self.pieces(reply.text_after)]

    def _last_response(self, parts: list[dict[str, Any]]) -> dict[str, Any]:
        if self.reply.ending == "blocked-prompt":
            return self._response({"promptFeedback": {"blockReason": self.finish_reason}})
        kept = [] if self.reply.ending == "malformed-call" else parts
        return self._response(_candidate(kept, finishReason=self.finish_reason))

    def _response(self, fields: dict[str, Any]) -> dict[str, Any]:
        counts = {
            "promptTokenCount": self.prompt_tokens,
            "candidatesTokenCount": self.output_tokens - self.reasoning_tokens,
            "totalTokenCount": self.total_tokens,
            **given(cachedContentTokenCount=self.cached_tokens, thoughtsTokenCount=self.reasoning_tokens),
        }
        model, response_id = self.context.request.model, self.context.made_id("")
        return fields | {"usageMetadata": counts, "modelVersion": model, "responseId": response_id}

    def _framed(self, response: dict[str, Any], place: int) -> bytes:
        if self.stream_type == JSON:
            return (b",\r\n" if place else b"[") + _as_printed(response)
        line = json.dumps(response, ensure_ascii=False, separators=(",", ": ")).encode("utf-8", "backslashreplace")
        return b"data: %b\r\n\r\n" % escaping(_ESCAPED, line)


def _candidate(parts: list[dict[str, Any]], **fields: Any) -> dict[str, Any]:
    return {"candidates": [{"content": {**given(parts=parts), "role": "model"}, **fields, "index": 0}]}


def _as_printed(response: dict[str, Any]) -> bytes:
    return escaping(_ESCAPED, indented(response)) + b"\n"
