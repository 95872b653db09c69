"""What each dialect's reply writer provides, and the helpers that they share."""

import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from hashlib import sha256
from math import ceil
from typing import Any

from msgspec import Struct

from toolconform.core.conversation import Call
from toolconform.formats import jsontext
from toolconform.formats.jsonvalues import as_objects
from toolconform.serving.contract import Chunking, Ending, ScriptedReply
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

    def declarations(self) -> list[dict[str, Any]]:
        """Return the tools of a request in one of OpenAI's dialects, each with the `namespace` that it is in."""
        body = self.request.body
        listed = [tool for holder in (body, *as_objects(body.get("input"))) for tool in as_objects(holder.get("tools"))]
        members = [
            inner | {"namespace": tool.get("name")} for tool in listed for inner in as_objects(tool.get("tools"))
        ]
        return listed + members


class Content(bytes):
    """An event that carries part of what the model wrote. A stream that fails does so after the last of these."""


@dataclass(frozen=True, kw_only=True)
class Writer:
    """One dialect's replies. Its functions get only what it can express, with ids, signature and usage filled in."""

    body: Callable[[ScriptedReply, Context], bytes]
    events: Callable[[ScriptedReply, Context], Iterable[bytes]]
    error: Callable[[int, str], dict[str, Any]]  # from a status and a message
    error_headers: Callable[[int], dict[str, str]] = lambda _: {}
    stream_error: Callable[[Context, int], bytes]  # given the number of events before it
    stream_type: Callable[[Context], str] = lambda _: SSE
    finish_reasons: Mapping[Ending, str]  # for the endings that it has, other than failures
    chunkings: tuple[Chunking, ...] = ()  # besides those that every dialect has
    id_prefix: str
    needs_ids: bool = True
    streams_arguments: bool = True  # as text, which can be cut or malformed
    quotes_arguments: bool = False  # as text in an unstreamed reply too
    signs: Callable[[ScriptedReply], bool] = lambda reply: bool(reply.reasoning)  # when the vendor always does
    lacks: tuple[str, ...] = ()  # the fields of a script that it has no place for
    lacks_counts: tuple[str, ...] = ()  # likewise, of its usage
    streams_usage: Callable[[Context], bool] = lambda _: True
    too_long: str  # the vendor's words for a prompt that exceeds the context


def pieces(text: str, chunking: Chunking) -> list[str]:
    """Return a text as the pieces that its events carry."""
    if chunking in ("whole", "together"):
        size = len(text)
    elif chunking == "characters":
        size = ceil(len(text) / _MOST_CHARACTERS)
    else:
        size = max(PIECE_SIZE, ceil(len(text) / MOST_PIECES))
    return [text[start : start + size] for start in range(0, len(text), size or 1)]


def argument_text(call: Call) -> str:
    if call.raw_arguments or call.arguments is None:
        return call.raw_arguments
    return jsontext.dump(call.arguments)


def free_text(call: Call) -> str:
    """Return the input of a call to a custom tool."""
    return str(call.arguments.get("input", "")) if call.arguments else call.raw_arguments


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
