"""Lists the small changes that can be made to a dialect's healthy stream, and makes them."""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from toolconform.core.conversation import Call
from toolconform.serving.contract import ScriptedReply
from toolconform.serving.replies import Context, write_reply
from toolconform.wire.gaps import ANY_EVENT, values_at
from toolconform.wire.request import RequestSummary

DIALECTS = ("openai-chat", "openai-responses", "anthropic", "gemini", "ollama")  # no client here reads Bedrock's
CALLS = (Call("read_file", {"path": "a.txt"}), Call("read_file", {"path": "b.txt"}))
HEALTHY = ScriptedReply("I will read both files.", CALLS, reasoning="Two files are needed.")
REQUEST = RequestSummary("m", stream=True, tools={"read_file": {}}, body={"stream_options": {"include_usage": True}})
# Where events have no type, each kind is known by a field that only it fills.
_MARKS = {
    "openai-chat": (
        *(f"choices/delta/{key}" for key in ("role", "reasoning_content", "content", "tool_calls")),
        *("choices/finish_reason", "usage"),
    ),
    "gemini": ("candidates/content/parts/text", "candidates/content/parts/functionCall", "candidates/finishReason"),
    "ollama": ("message/thinking", "message/content", "message/tool_calls", "done"),
}
_MODELS_OWN = ("args", "arguments", "input")  # the keys inside these are the model's, not the format's
_FRAMING = {"event-lines": rb"^event: .*\n", "done-line": rb"^data: \[DONE\]\s*"}


class Mutation(NamedTuple):
    """One change, made in every event of a kind. Both are named by paths, as in `toolconform.wire.gaps`."""

    change: str  # omit, empty, shift (an index counts from 1), vary (an id differs in each event) or strip (framing)
    event: str
    field: str = ""  # none for the whole event

    def __str__(self) -> str:
        return " ".join((self.change, self.event or "*", self.field)).strip()

    def applied(self, chunks: list[bytes]) -> list[bytes]:
        return [changed for number, chunk in enumerate(chunks) if (changed := self._applied_to(chunk, number))]

    def _applied_to(self, chunk: bytes, number: int) -> bytes:
        if self.change == "strip":
            return re.sub(_FRAMING[self.event], b"", chunk)
        before, event, after = _split(chunk)
        if event is None or not any(values_at(event, self.event)):
            return chunk
        if not self.field:
            return b""
        parent, _, last = self.field.rpartition("/")
        for holder in values_at(event, parent):
            if not isinstance(holder, dict) or last not in holder:
                continue
            if self.change == "omit":
                del holder[last]
            elif self.change == "empty":
                holder[last] = None if holder[last] is None else type(holder[last])()
            else:
                holder[last] += 1 if self.change == "shift" else str(number)
        return before + json.dumps(event, separators=(",", ":")).encode() + after


def _split(chunk: bytes) -> tuple[bytes, Any, bytes]:
    """Return an event's JSON, if it has any, between its framing."""
    start, end = chunk.find(b"{"), chunk.rfind(b"}") + 1
    return (chunk, None, b"") if start < 0 else (chunk[:start], json.loads(chunk[start:end]), chunk[end:])


def stream_of(dialect: str, script: ScriptedReply = HEALTHY) -> list[bytes]:
    return write_reply(dialect, script, Context(REQUEST, "seed", "?alt=sse")).chunks


def events_in(chunks: list[bytes]) -> list[dict[str, Any]]:
    return [event for _, event, _ in map(_split, chunks) if event is not None]


def kinds_of(dialect: str, event: dict[str, Any]) -> list[str]:
    if dialect in _MARKS:
        return [mark for mark in _MARKS[dialect] if any(values_at(event, mark))]
    typed = [_step(key, value) for key, value in event.items() if isinstance(value, dict) and "type" in value]
    return ["/".join([f"={event['type']}", *typed])]


def _step(key: str, value: dict[str, Any]) -> str:
    return f"{key}={value['type']}" if "type" in value else key


def fields_in(value: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    """Yield the path and the value of each field, at any depth."""
    for key, inner in value.items():
        yield prefix + key, inner
        for item in inner if isinstance(inner, list) else [inner]:
            if isinstance(item, dict) and key not in _MODELS_OWN:
                yield from fields_in(item, f"{prefix}{_step(key, item)}/")


def mutations_of(dialect: str) -> list[Mutation]:
    """Return each event left out, and each field left out or emptied: in one kind of event, and in all that have it."""
    healthy = stream_of(dialect)
    candidates = []
    for event in events_in(healthy):
        for kind in kinds_of(dialect, event):
            candidates.append(Mutation("omit", kind))
            candidates += (Mutation(change, kind, path) for path, _ in fields_in(event) for change in ("omit", "empty"))
    for change, _, path in list(candidates):
        candidates += [Mutation(change, ANY_EVENT, path)] if path else []
        if path.endswith("index"):
            candidates.append(Mutation("shift", ANY_EVENT, path))
        if path.rpartition("/")[2] in ("id", "call_id", "item_id"):
            candidates.append(Mutation("vary", ANY_EVENT, path))
    by_result: dict[str, Mutation | None] = {json.dumps(events_in(healthy)): None}
    for mutation in dict.fromkeys(candidates):
        by_result.setdefault(json.dumps(events_in(mutation.applied(healthy))), mutation)
    unframed = [Mutation("strip", name) for name in _FRAMING]
    return [*filter(None, by_result.values()), *(each for each in unframed if each.applied(healthy) != healthy)]
