"""How a run tells the scripted upstream what to write, and learns what happened there.

The run puts a marker in a user message. The marker holds the reply itself, so a copied request works against any
upstream at any time. It also holds a ticket, a name under which the run can then fetch what arrived.
"""

import re
from base64 import b32decode, b32encode
from functools import lru_cache
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from toolconform.core.conversation import Call
from toolconform.formats import jsontext
from toolconform.wire.reply import Usage

ARRIVALS_PATH = "/toolconform/arrivals/"  # followed by a ticket, it gives a JSON array of `Arrival`, oldest first
_MOST_CALLS = 256
_MOST_SCRIPT_CHARACTERS = 2_000_000  # as encoded

# How a stream is divided. Every dialect has the first four, and `Arrival.inexpressible` says when one lacks another.
Chunking = Literal[
    "pieces",  # a few characters in each event
    "whole",  # each text and each call in one event
    "characters",  # one character in each event
    "split-character",  # the bytes of a character arrive in two reads, so the reply should hold one outside ASCII
    "together",  # the text, every call and the finish reason in one event
    "interleaved",  # the pieces of several calls take turns
    "split-name",  # a call's name comes in two pieces
    "repeated-id",  # every piece of a call repeats its id
    "keep-alives",  # events that say nothing come before and between the others
]
Ending = Literal[
    "stop",  # the usual finish reason, which announces calls where the dialect does so
    "unannounced-calls",  # calls with the finish reason `stop`, as OpenAI answers a named tool choice
    "stop-sequence",
    "length",  # the token limit, after everything in the reply
    "context-full",  # the context window, where the dialect tells it from the token limit
    "cut-call",  # the token limit, half-way through the last call's arguments
    "filtered",  # a content filter, after everything in the reply
    "blocked-prompt",  # status 200 with no candidate, since a filter refused the prompt
    "refusal",  # the text is in the dialect's field for a model's refusal
    "malformed-call",  # the finish reason says that the model's call could not be read, and no call is given
    "prompt-too-long",  # status 400 with the vendor's words for it, and nothing else
    "rate-limit",  # status 429 with `Retry-After`, and nothing else
    "server-error",  # status 500, and nothing else
    "stream-error",  # half-way through the last text or call, the dialect's error event ends the stream
    "early-end",  # at that point, the HTTP body ends in good order
    "break",  # at that point, the connection drops
]


class ScriptedReply(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """What the upstream is to write, in no dialect's format."""

    text: str = ""
    # A call with no id gets one in the vendor's style. Its `raw_arguments`, if any, are written as they are.
    calls: Annotated[tuple[Call, ...], Meta(max_length=_MOST_CALLS)] = ()
    text_after: str = ""  # text that follows the calls
    reasoning: str = ""
    signature: str = ""  # base64; one is made up where the vendor always signs
    redacted_reasoning: str = ""  # base64; reasoning that only the vendor can read
    usage: Usage | None = None  # by default, estimated from the sizes of the request and the reply
    chunking: Chunking = "pieces"
    ending: Ending = "stop"
    omits_ids: bool = False  # calls have no ids, as from Gemini 2.5 and older versions of Ollama
    # The names of the tools that were sent, in order. A tool that a gateway renamed is then called by its new name.
    offered: tuple[str, ...] = ()
    enforces_rules: bool = True  # whether a request that the vendor would refuse gets the vendor's error


class Refusal(Struct, frozen=True):
    """A vendor's reason to refuse a request."""

    rule: str  # a stable name, such as `gemini-schema-field`
    vendor: str
    message: str  # the vendor's own words
    source: str  # where those words were reported


class Arrival(Struct, frozen=True, omit_defaults=True):
    """One request that reached the upstream, and the reply to it. A gateway that retries causes several."""

    dialect: str  # empty where the path is no dialect's
    path: str  # with its query, less any key
    request: bytes
    status: int
    content_type: str
    reply: bytes
    headers: dict[str, str] = {}  # only those of the request that change its meaning, such as `anthropic-beta`
    # What `reply` says, with the ids, names, signature and usage that were used, and without what the dialect has no
    # place for. None when the request was refused or could not be read.
    written: ScriptedReply | None = None
    inexpressible: str = ""  # why the dialect or the mode cannot do as scripted; a plain reply was written instead
    refusal: Refusal | None = None  # set even when the script does not enforce the rules


_MARKER = re.compile(r"\[toolconform:(?P<ticket>[\w-]{1,64}):(?P<script>[a-z2-7]+)\]", re.ASCII)


def marker(script: ScriptedReply, ticket: str) -> str:
    """Return the text that makes the upstream write this reply.

    A ticket is up to 64 letters, digits, `-` and `_`. The reply's ids follow from it. Runs that share an upstream must
    not share tickets.
    """
    return f"[toolconform:{ticket}:{_base32(jsontext.encode(msgspec.to_builtins(script)))}]"


@lru_cache(maxsize=64)  # every route gets the same scripts
def _base32(content: bytes) -> str:
    # JSON in base64 looks like a web token, which we and gateways would take for a secret and redact.
    return b32encode(content).decode().rstrip("=").lower()


def read_marker(text: str) -> tuple[str, ScriptedReply] | None:
    """Return the ticket and the script of the last marker in the text. Raises ValueError if it is damaged."""
    markers = _MARKER.findall(text)
    if not markers:
        return None
    ticket, encoded = markers[-1]
    if len(encoded) > _MOST_SCRIPT_CHARACTERS:
        raise ValueError(f"it is longer than {_MOST_SCRIPT_CHARACTERS:,} characters")
    try:
        decoded = b32decode(encoded + "=" * (-len(encoded) % 8), casefold=True)
        return ticket, msgspec.convert(jsontext.parse(decoded.decode()), ScriptedReply)
    except msgspec.ValidationError as error:
        raise ValueError(str(error)) from None


def without_markers(text: str) -> str:
    return _MARKER.sub("", text)


def read_arrivals(body: bytes) -> list[Arrival]:
    """Return the arrivals in the upstream's answer to ARRIVALS_PATH. Raises ValueError if another server answered."""
    try:
        return msgspec.convert(jsontext.parse(body.decode()), list[Arrival])
    except msgspec.ValidationError as error:
        raise ValueError(str(error)) from None
