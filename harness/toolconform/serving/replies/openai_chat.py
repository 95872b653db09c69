"""Writes replies as OpenAI's Chat Completions does. Reasoning is in `reasoning_content`, as DeepSeek gives it."""

from collections.abc import Iterator
from itertools import chain, zip_longest
from typing import Any

from toolconform.core.conversation import Call
from toolconform.formats.jsonvalues import as_object
from toolconform.serving.contract import Ending
from toolconform.serving.replies.writer import CREATED, Content, Writer, argument_text, compact, given, indented

_FINISH_REASONS: dict[Ending, str] = {
    "stop": "stop",
    "unannounced-calls": "stop",
    "refusal": "stop",
    "length": "length",
    "cut-call": "length",
    "filtered": "content_filter",
}
_ERROR_KINDS = {400: ("invalid_request_error", None), 429: ("requests", "rate_limit_exceeded")}
_COMMENT = b": keep-alive\n\n"
# Azure opens a stream with this chunk, which has no choice.
_AZURE_OPENING = {"choices": [], "created": 0, "id": "", "model": "", "object": "", "prompt_filter_results": []}


def free_text(call: Call) -> str:
    """Return the input of a call to a custom tool."""
    return str(call.arguments.get("input", "")) if call.arguments else call.raw_arguments


class ReplyWriter(Writer):
    finish_reasons = _FINISH_REASONS
    reason_for_calls = "tool_calls"
    chunkings = ("together", "interleaved", "split-name", "repeated-id", "keep-alives")
    quotes_arguments = True
    lacks = ("signature", "redacted_reasoning")
    too_long = "This model's maximum context length is 128000 tokens. However, your messages resulted in 130000 tokens."

    def body(self) -> bytes:
        choice = _choice(self.finish_reason, message=self._message() | {"annotations": []})
        return indented(self._head("chat.completion") | {"choices": [choice], "usage": self._usage()}) + b"\n"

    def events(self) -> Iterator[bytes]:
        head, chunking = self._head("chat.completion.chunk"), self.reply.chunking

        def chunk(delta: dict[str, Any], finish_reason: str | None = None) -> bytes:
            return _data(head | {"choices": [_choice(finish_reason, delta=delta)]})

        if chunking == "keep-alives":
            yield from (_COMMENT, _data(_AZURE_OPENING))
        if chunking == "together":
            yield chunk(self._message() | given(tool_calls=self._numbered_calls()), self.finish_reason)
        else:
            yield chunk({"role": "assistant", "content": "" if self.reply.text else None, "refusal": None})
            for delta in self._deltas():
                yield Content(chunk(delta))
                if chunking == "keep-alives":
                    yield _COMMENT
            yield chunk({}, self.finish_reason)
        if self.streams_usage():
            yield _data(head | {"choices": [], "usage": self._usage()})
        yield b"data: [DONE]\n\n"

    def stream_error(self, events_before: int) -> bytes:
        return _data(self.error(500, "The server had an error while processing your request."))

    @staticmethod
    def error(status: int, message: str) -> dict[str, Any]:
        kind, code = _ERROR_KINDS.get(status, ("server_error", None))
        return {"error": {"message": message, "type": kind, "param": None, "code": code}}

    def streams_usage(self) -> bool:
        return bool(as_object(self.context.request.body.get("stream_options")).get("include_usage"))

    def _deltas(self) -> Iterator[dict[str, Any]]:
        yield from ({"reasoning_content": piece} for piece in self.pieces(self.reply.reasoning))
        yield from ({self._text_field(): piece} for piece in self.pieces(self.reply.text))
        by_call = [self._call_pieces(call) for call in self._numbered_calls()]
        rows = zip_longest(*by_call) if self.reply.chunking == "interleaved" else by_call
        yield from ({"tool_calls": [piece]} for piece in chain.from_iterable(rows) if piece)
        yield from ({"content": piece} for piece in self.pieces(self.reply.text_after))

    def _call_pieces(self, call: dict[str, Any]) -> list[dict[str, Any]]:
        chunking, kind = self.reply.chunking, call["type"]
        if chunking == "whole":
            return [call]
        field = "input" if kind == "custom" else "arguments"
        name = call[kind]["name"]
        later = [{field: piece} for piece in self.pieces(call[kind][field])]
        if chunking == "split-name":
            middle = (len(name) + 1) // 2
            later.insert(0, {"name": name[middle:], field: ""})
            name = name[:middle]
        header = call if chunking == "repeated-id" else {"index": call["index"]}
        return [call | {kind: {"name": name, field: ""}}, *(header | {kind: piece} for piece in later)]

    def _message(self) -> dict[str, Any]:
        reply = self.reply
        message = {"role": "assistant", "content": None, "refusal": None}
        message[self._text_field()] = reply.text + reply.text_after or (None if reply.calls else "")
        return message | given(reasoning_content=reply.reasoning, tool_calls=[self._call(call) for call in reply.calls])

    def _text_field(self) -> str:
        return "refusal" if self.reply.ending == "refusal" else "content"

    def _numbered_calls(self) -> list[dict[str, Any]]:
        return [{"index": index, **self._call(call)} for index, call in enumerate(self.reply.calls)]

    def _call(self, call: Call) -> dict[str, Any]:
        if (tool := self.tools.get(call.name)) and tool.kind == "custom":
            return {"id": call.id, "type": "custom", "custom": {"name": call.name, "input": free_text(call)}}
        return {"id": call.id, "type": "function", "function": {"name": call.name, "arguments": argument_text(call)}}

    def _head(self, kind: str) -> dict[str, Any]:
        context = self.context
        return {"id": context.made_id("chatcmpl-"), "object": kind, "created": CREATED, "model": context.request.model}

    def _usage(self) -> dict[str, Any]:
        return {
            "prompt_tokens": self.prompt_tokens,
            "completion_tokens": self.output_tokens,
            "total_tokens": self.total_tokens,
            "prompt_tokens_details": {"cached_tokens": self.cached_tokens},
            "completion_tokens_details": {"reasoning_tokens": self.reasoning_tokens},
        }


def _choice(finish_reason: str | None, **content: Any) -> dict[str, Any]:
    return {"index": 0, **content, "logprobs": None, "finish_reason": finish_reason}


def _data(value: dict[str, Any]) -> bytes:
    return b"data: %b\n\n" % compact(value)
