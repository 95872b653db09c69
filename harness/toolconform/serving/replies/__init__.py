"""Writes a scripted reply in any dialect, in the bytes that the dialect's vendor would send."""

from http import HTTPStatus
from importlib import import_module
from itertools import pairwise
from math import ceil
from textwrap import wrap
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from toolconform.core.conversation import Call
from toolconform.serving.contract import Chunking, Ending, ScriptedReply
from toolconform.serving.replies.writer import JSON, Content, Context, Writer, argument_text, indented
from toolconform.wire.dialects import DIALECTS, MODULES
from toolconform.wire.layout import tool_entries
from toolconform.wire.reply import Usage

__all__ = ["Context", "WrittenReply", "write_error", "write_reply"]

_COMMON_CHUNKINGS: tuple[Chunking, ...] = ("pieces", "whole", "characters", "split-character")
_STREAM_FAILURES: tuple[Ending, ...] = ("stream-error", "early-end", "break")
_HTTP_ERRORS: dict[str, tuple[int, str]] = {
    "rate-limit": (429, "Rate limit reached for requests. Please try again in 1s."),
    "server-error": (500, "The server had an error while processing your request."),
}
_NEEDS_CALLS = ("cut-call", "unannounced-calls", "interleaved", "split-name", "repeated-id")
_CHARACTERS_PER_TOKEN = 4
_MOST_SPLIT_CHARACTERS = 8  # each costs a pause


class WrittenReply(Struct, frozen=True):
    status: int
    content_type: str
    chunks: list[bytes]  # a stream's are sent one by one
    written: ScriptedReply | None = None  # as in `Arrival`
    inexpressible: str = ""
    is_stream: bool = False
    headers: dict[str, str] = {}

    @property
    def body(self) -> bytes:
        return b"".join(self.chunks)


def write_reply(dialect: str, script: ScriptedReply, context: Context) -> WrittenReply:
    """Return the reply to a request. Where the dialect or the mode cannot follow the script, it is a plain one."""
    writer = _writer(dialect)
    errors = _HTTP_ERRORS | {"prompt-too-long": (400, writer.too_long)}
    if script.ending in errors:
        return replace(write_error(dialect, *errors[script.ending]), written=ScriptedReply(ending=script.ending))
    if inexpressible := _obstacle(dialect, writer, script, context):
        calls = tuple(Call(call.name, call.arguments or {}, call.id) for call in script.calls)
        script = replace(script, calls=calls, chunking="pieces", ending="stop")
    reply = _filled_in(dialect, _as_far_as_written(writer, script, context), context)
    # A stream that fails is the beginning of a sound one.
    writing = writer(replace(reply, ending="stop") if reply.ending in _STREAM_FAILURES else reply, context)
    if not context.request.stream:
        return WrittenReply(200, JSON, [writing.body()], reply, inexpressible)
    events = list(writing.events())
    if reply.ending in _STREAM_FAILURES:
        while events and not isinstance(events[-1], Content):
            events.pop()
    if reply.ending == "stream-error":
        events.append(writing.stream_error(len(events)))
    if reply.chunking == "split-character":
        events = _split_inside_characters(b"".join(events))
    if not writing.streams_usage():
        reply = replace(reply, usage=None)
    return WrittenReply(200, writing.stream_type, events, reply, inexpressible, is_stream=True)


def write_error(dialect: str, status: int, message: str) -> WrittenReply:
    writer = _writer(dialect)
    headers = writer.error_headers(status)
    if status == HTTPStatus.TOO_MANY_REQUESTS:
        headers["retry-after"] = "1"
    return WrittenReply(status, JSON, [indented(writer.error(status, message))], headers=headers)


def _writer(dialect: str) -> type[Writer]:
    writer: type[Writer] = import_module(f"{__name__}.{MODULES[dialect]}").ReplyWriter
    return writer


def _obstacle(dialect: str, writer: type[Writer], script: ScriptedReply, context: Context) -> str:
    """Return why the reply cannot be as scripted, or nothing."""
    is_stream = context.request.stream
    if script.chunking not in (*_COMMON_CHUNKINGS, *writer.chunkings):
        return f"The {dialect} dialect has no '{script.chunking}' chunking."
    if script.ending not in (*writer.finish_reasons, *_STREAM_FAILURES):
        return f"The {dialect} dialect has no '{script.ending}' ending."
    for choice in (script.chunking, script.ending):
        if choice in _NEEDS_CALLS and not script.calls:
            return f"'{choice}' needs a call, and the script has none."
    if not is_stream and script.ending in _STREAM_FAILURES:
        return f"The upstream was not asked for a stream, which '{script.ending}' needs."
    if script.chunking == "together" and script.ending in _STREAM_FAILURES:
        return "A stream of one event cannot fail half-way."
    writes_text = writer.streams_arguments if is_stream else writer.quotes_arguments
    if not writes_text and any(call.arguments is None for call in script.calls):
        return f"This {dialect} reply holds arguments as an object, so they cannot be malformed."
    return ""


def _as_far_as_written(writer: type[Writer], script: ScriptedReply, context: Context) -> ScriptedReply:
    """Return what the model gets to write before the script's ending."""
    if script.ending in ("blocked-prompt", "malformed-call"):
        return ScriptedReply(ending=script.ending, usage=script.usage)
    if script.ending == "refusal":
        return ScriptedReply(script.text, ending=script.ending, usage=script.usage, chunking=script.chunking)
    if script.ending not in ("cut-call", *_STREAM_FAILURES):
        return script
    script = replace(script, text_after="")
    if not script.calls:
        return replace(script, text=_first_half(script.text))
    if not writer.streams_arguments:
        return script
    *earlier, last = script.calls
    cut = Call(last.name, None, last.id, _first_half(argument_text(last)))
    if not (context.request.stream or writer.quotes_arguments):
        cut = Call(last.name, {}, last.id)  # Anthropic gives what it could parse
    return replace(script, calls=(*earlier, cut))


def _first_half(text: str) -> str:
    return text[: (len(text) + 1) // 2]


def _filled_in(dialect: str, script: ScriptedReply, context: Context) -> ScriptedReply:
    writer, new_names = _writer(dialect), _new_names(script.offered, context) if script.offered else {}
    calls = []
    for number, call in enumerate(script.calls):
        call_id = call.id or context.made_id(writer.id_prefix, number)
        if script.omits_ids and not DIALECTS[dialect].needs_ids:
            call_id = ""
        calls.append(replace(call, name=new_names.get(call.name, call.name), id=call_id))
    reply = replace(script, calls=tuple(calls), offered=(), usage=_usage(writer, script, context))
    is_signed = reply.reasoning or (writer.signs_every_reply and (reply.calls or reply.text))
    if is_signed and not reply.signature:
        # Base64 in short runs. A long random one would be taken for a secret, and redacted from the evidence.
        reply = replace(reply, signature="signed+/" + "/".join(wrap(context.made_id(""), 6)) + "A")
    return replace(reply, **dict.fromkeys(writer.lacks, ""))


def _new_names(offered: tuple[str, ...], context: Context) -> dict[str, str]:
    """Return what a gateway has renamed tools to. A model can call a tool only by the name that it was shown."""
    custom = [tool.name for tool in tool_entries(context.request.body) if tool.kind == "custom"]
    arrived = [*context.request.tools, *custom]
    common = set(offered).intersection(arrived)
    gone = [name for name in offered if name not in common]
    new = [name for name in dict.fromkeys(arrived) if name not in common]
    return dict(zip(gone, new, strict=True)) if len(gone) == len(new) else {}


def _usage(writer: type[Writer], script: ScriptedReply, context: Context) -> Usage:
    usage = script.usage or Usage()
    if usage.prompt is None:
        usage = replace(usage, prompt=_token_estimate(context.request.body))
    if usage.output is None:
        usage = replace(usage, output=_token_estimate([script.reasoning, script.text, script.calls, script.text_after]))
    return replace(usage, **dict.fromkeys(writer.lacks_counts))


def _token_estimate(value: Any) -> int:
    return len(str(value)) // _CHARACTERS_PER_TOKEN + 1


def _split_inside_characters(body: bytes) -> list[bytes]:
    """Return the body in chunks that end after the first byte of a character, or in halves if it is all ASCII."""
    lowest_leading_byte = 0xC2  # of a character that has several bytes in UTF-8
    ends = [place + 1 for place, byte in enumerate(body) if byte >= lowest_leading_byte] or [len(body) // 2]
    step = ceil(len(ends) / _MOST_SPLIT_CHARACTERS)
    return [body[start:end] for start, end in pairwise([0, *ends[::step], len(body)])]
