"""What each dialect's reply writer provides, and the helpers that they share."""

import json
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from functools import cached_property
from hashlib import sha256
from math import ceil
from typing import Any, ClassVar

from msgspec import Struct

from toolconform.core.conversation import Call
from toolconform.formats import jsontext
from toolconform.serving.contract import Chunking, Ending, ScriptedReply
from toolconform.wire.layout import ToolEntry, tool_entries
from toolconform.wire.reply import Usage
from toolconform.wire.request import RequestSummary

JSON, SSE = "application/json", "text/event-stream"
CREATED = 1767225600  # a fixed time, so that one request always gets the same bytes
PIECE_SIZE = 8
MOST_PIECES, _MOST_CHARACTERS = 32, 256  # of one text; a longer one gets longer pieces


class Context(Struct, frozen=True):
    """The request that a reply answers."""

    request: RequestSummary
    seed: str  # the reply's ids follow from it
    path: str = ""

    def made_id(self, prefix: str, number: int = 0) -> str:
        return prefix + sha256(f"{self.seed} {prefix} {number}".encode()).hexdigest()[:24]


class Content(bytes):
    """An event that carries part of what the model wrote. A stream that fails does so after the last of these."""


class Writer(ABC):
    """Writes one reply, which holds only what its dialect can express, with ids, signature and usage filled in."""

    finish_reasons: ClassVar[Mapping[Ending, str]]  # for the endings that it has, other than failures
    reason_for_calls = ""  # in place of the usual one, where the dialect announces calls
    chunkings: tuple[Chunking, ...] = ()  # besides those that every dialect has
    id_prefix = "call_"
    stream_type = SSE
    streams_arguments = True  # as text, which can be cut or malformed
    quotes_arguments = False  # as text in an unstreamed reply too
    signs_every_reply = False  # and not only reasoning
    lacks: tuple[str, ...] = ()  # the fields of a script that it has no place for
    lacks_counts: tuple[str, ...] = ()  # likewise, of its usage
    too_long: str  # the vendor's words for a prompt that exceeds the context

    def __init__(self, reply: ScriptedReply, context: Context) -> None:
        self.reply, self.context = reply, context
        usage = reply.usage or Usage()
        self.prompt_tokens, self.cached_tokens = usage.prompt or 0, usage.cached or 0
        self.output_tokens, self.reasoning_tokens = usage.output or 0, usage.reasoning or 0
        self.total_tokens = self.prompt_tokens + self.output_tokens
        self.finish_reason = self.finish_reasons[reply.ending]
        if reply.calls and reply.ending == "stop" and self.reason_for_calls:
            self.finish_reason = self.reason_for_calls

    @cached_property
    def tools(self) -> dict[str, ToolEntry]:
        """The request's tools by name. Of two with one name, the first is called."""
        return {tool.name: tool for tool in reversed(tool_entries(self.context.request.body))}

    @abstractmethod
    def body(self) -> bytes: ...

    @abstractmethod
    def events(self) -> Iterator[bytes]: ...

    @abstractmethod
    def stream_error(self, events_before: int) -> bytes: ...

    @staticmethod
    @abstractmethod
    def error(status: int, message: str) -> dict[str, Any]: ...

    @staticmethod
    def error_headers(status: int) -> dict[str, str]:
        return {}

    def streams_usage(self) -> bool:
        return True

    def pieces(self, text: str) -> list[str]:
        """Return a text as the pieces that its events carry."""
        if not self.context.request.stream or self.reply.chunking in ("whole", "together"):
            size = len(text)
        elif self.reply.chunking == "characters":
            size = ceil(len(text) / _MOST_CHARACTERS)
        else:
            size = max(PIECE_SIZE, ceil(len(text) / MOST_PIECES))
        return [text[start : start + size] for start in range(0, len(text), size or 1)]

    def answer(self) -> list[str | Call]:
        """Return the texts and calls in their order."""
        items: list[str | Call] = [self.reply.text, *self.reply.calls, self.reply.text_after]
        return [item for item in items if item]


def argument_text(call: Call) -> str:
    if call.raw_arguments or call.arguments is None:
        return call.raw_arguments
    return jsontext.dump(call.arguments)


def compact(value: Any) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode("utf-8", "backslashreplace")


def indented(value: Any) -> bytes:
    return json.dumps(value, ensure_ascii=False, indent=2).encode("utf-8", "backslashreplace")


def escaping(characters: str, encoded: bytes) -> bytes:
    """Return JSON with these characters as `\\u` escapes."""
    for character in characters:
        encoded = encoded.replace(character.encode(), b"\\u%04x" % ord(character))
    return encoded


def named_event(kind: str, **fields: Any) -> bytes:
    return b"event: %b\ndata: %b\n\n" % (kind.encode(), compact({"type": kind, **fields}))


def given(**fields: Any) -> dict[str, Any]:
    """Return the fields that are not empty."""
    return {name: value for name, value in fields.items() if value}
