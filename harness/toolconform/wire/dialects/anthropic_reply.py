"""Reads a reply of Anthropic's Messages API, whole or streamed.

A fault in a stream is an error where the official SDK raises or loses content. That SDK ignores the index of a start,
and takes the index of a delta or a stop as a position among the blocks started so far.
"""

from dataclasses import dataclass, field
from typing import Any

from toolconform.core.codes import Code, Severity
from toolconform.formats import jsontext
from toolconform.formats.jsonvalues import as_int, as_object, as_objects, as_text
from toolconform.wire.assembly import (
    add_call_from_text,
    add_call_from_value,
    as_count,
    check_mode,
    note,
    note_error,
    note_rejected_generation,
    note_unterminated,
    parse_object,
)
from toolconform.wire.dialects.envelope import events_of
from toolconform.wire.framing import Event, decode
from toolconform.wire.reply import Finish, Reply, Usage
from toolconform.wire.request import RequestSummary

_FINISHES: dict[str, Finish] = {
    "": "none",
    "end_turn": "stop",
    "stop_sequence": "stop",
    "tool_use": "tool_calls",
    "max_tokens": "length",
    "model_context_window_exceeded": "length",
    "refusal": "filtered",
}
_ERROR_STATUSES = {
    "invalid_request_error": 400,
    "authentication_error": 401,
    "billing_error": 402,
    "permission_error": 403,
    "not_found_error": 404,
    "rate_limit_error": 429,
}
# Each delta's type, the field that holds its piece, and the type of block that it continues.
_DELTAS = {
    "text_delta": ("text", "text"),
    "thinking_delta": ("thinking", "thinking"),
    "signature_delta": ("signature", "thinking"),
    "input_json_delta": ("partial_json", "tool_use"),
}


@dataclass(slots=True)
class _Block:
    """One content block, whole or as far as a stream has given it."""

    fields: dict[str, Any]
    position: int = 0
    is_open: bool = False
    pieces: list[str] = field(default_factory=list)  # of its text, thinking or input

    @property
    def kind(self) -> str:
        """Return the type, with the calls that the server runs itself counted as `tool_use`."""
        kind = as_text(self.fields.get("type"))
        return "tool_use" if kind.endswith("_tool_use") else kind


def read(body: bytes, summary: RequestSummary) -> Reply:
    """Return the reply in a 2xx body, with the findings that only this dialect can make."""
    reply = Reply()
    if events := events_of(reply, body, summary):
        _Stream(reply, summary).read(events)
    else:
        _read_whole(reply, summary, decode(body))
    return reply


def _read_whole(reply: Reply, summary: RequestSummary, raw: str) -> None:
    message = parse_object(reply, raw)
    if message is None:
        return
    if message.get("error"):
        _note_error(reply, summary, message, raw)
        return
    check_mode(reply, summary, raw, streamed=False)
    content = message.get("content")
    blocks = as_objects(content)
    if blocks != content:
        note(reply, Code.ENVELOPE_MALFORMED, "The message's content is not an array of blocks.", raw)
        if isinstance(content, str):
            blocks = [{"type": "text", "text": content}]
    _take_ending(reply, summary, message, raw)
    _take_blocks(reply, [_Block(fields) for fields in blocks])


def _note_error(reply: Reply, summary: RequestSummary, event: dict[str, Any], raw: str) -> None:
    error = event.get("error") or event or raw
    note_error(reply, summary, error, raw, _ERROR_STATUSES.get(as_text(as_object(error).get("type")), 200))


def _take_ending(reply: Reply, summary: RequestSummary, message: dict[str, Any], raw: str) -> None:
    reason = as_text(message.get("stop_reason"))
    reply.finish = _FINISHES.get(reason, "other")
    if reason == "schema_enforcement_failed":
        note_rejected_generation(reply, summary, reason, raw=raw)
    usage = as_object(message.get("usage"))
    cached = usage.get("cache_read_input_tokens")
    reply.usage = Usage(
        prompt=as_count(usage.get("input_tokens"), usage.get("cache_creation_input_tokens"), cached) or None,
        output=as_count(usage.get("output_tokens")),
        cached=as_count(cached),
        reasoning=as_count(as_object(usage.get("output_tokens_details")).get("thinking_tokens")),
    )


def _take_blocks(reply: Reply, blocks: list[_Block]) -> None:
    prose: dict[str, list[str]] = {"text": [], "thinking": []}
    reply.echo = []
    for block in blocks:
        fields, kind = block.fields, block.kind
        if kind in prose:
            fields[kind] = as_text(fields.get(kind)) + "".join(block.pieces)
            prose[kind].append(fields[kind])
        elif fields.get("type") == "tool_use":
            _take_call(reply, block, reply.finish == "length" and block is blocks[-1])
        elif kind != "redacted_thinking":
            reply.other_output = True
            if any(block.pieces):
                fields["input"] = parse_object(Reply(), "".join(block.pieces)) or {}
        if kind != "text" or fields["text"]:  # the format refuses an empty text block in a request
            reply.echo.append(fields)
    reply.text, reply.reasoning = "".join(prose["text"]), "".join(prose["thinking"])


def _take_call(reply: Reply, block: _Block, at_limit: bool) -> None:
    fields = block.fields
    name, call_id = as_text(fields.get("name")), as_text(fields.get("id"))
    # A server that cannot send half an object gives a cut call an empty input.
    if any(block.pieces) or (at_limit and not fields.get("input")):
        add_call_from_text(reply, name, call_id, block.pieces, may_be_empty=True)
    else:
        if fields.get("input") is None:
            note(reply, Code.ARGS_EMPTY, f"The call to {name} has no input, not even {{}}.", jsontext.dump(fields))
        add_call_from_value(reply, name, call_id, fields.get("input"))
    fields["input"] = reply.calls[-1].arguments or {}


class _Stream:
    """Follows a stream's events into `reply`, noting where they are out of order."""

    def __init__(self, reply: Reply, summary: RequestSummary) -> None:
        self.reply = reply
        self.summary = summary
        self.raw = ""  # the event that is being read
        self.message: dict[str, Any] = {}
        self.ending = ""  # the event that gave the stop reason
        self.started = self.stopped = False
        self.blocks: list[_Block] = []
        self.by_index: dict[int | None, _Block] = {}
        self.latest: dict[str, _Block] = {}  # by kind

    def read(self, events: list[Event]) -> None:
        reply = self.reply
        for name, self.raw in events:
            if name == "ping":
                continue
            if name == "error":
                _note_error(reply, self.summary, parse_object(Reply(), self.raw) or {}, self.raw)
                break
            # The SDK passes over an event with no name, such as the `[DONE]` that gateways add.
            event = parse_object(reply if name else Reply(), self.raw) or {}
            if event.get("error"):
                _note_error(reply, self.summary, event, self.raw)
                break
            if name in _HANDLERS and event and not event.get("type"):
                self._note_broken("An event has no type in its data.", "warning")
            self._take(as_text(event.get("type")), event, name)
        _take_ending(reply, self.summary, self.message, self.ending)
        if reply.finish == "none":
            note_unterminated(reply, "a stop reason", self.raw)
        _take_blocks(reply, self.blocks)
        if reply.finish == "none" or reply.failure:
            return
        if not self.stopped:
            note(reply, Code.STREAM_UNTERMINATED, "The stream ends without message_stop.", self.raw, severity="warning")
        left_open = next((block for block in self.blocks if block.is_open), None)
        if left_open and reply.finish in ("stop", "tool_calls"):
            self._note_broken(f"Block {left_open.position} never stops.", "warning")

    def _take(self, kind: str, event: dict[str, Any], name: str) -> None:
        handler = _HANDLERS.get(kind)
        if handler is None:
            return
        if not name:
            self._note_malformed(f"A {kind} event has no `event:` line, so the official SDK passes over it.")
        if not self.started and kind != "message_start":
            self._note_broken(f"A {kind} event comes before message_start.")
        handler(self, event)

    def _start_message(self, event: dict[str, Any]) -> None:
        if self.started:
            self._note_broken("The message starts twice.", "warning")
            return
        self.started = True
        self.message, self.ending = as_object(event.get("message")), self.raw
        if not isinstance(self.message.get("usage"), dict) or not isinstance(self.message.get("content"), list):
            self._note_malformed("message_start lacks the message's content or usage.")
        for fields in as_objects(self.message.get("content")):
            self._add(fields, len(self.blocks))

    def _end_message(self, event: dict[str, Any]) -> None:
        usage = event.get("usage")
        if not isinstance(usage, dict):
            self._note_malformed("message_delta has no usage.")
        counts = {key: count for key, count in as_object(usage).items() if count is not None}
        self.message["usage"] = as_object(self.message.get("usage"))
        self.message["usage"].update(counts)
        if reason := as_object(event.get("delta")).get("stop_reason"):
            self.message["stop_reason"], self.ending = reason, self.raw

    def _stop_message(self, event: dict[str, Any]) -> None:
        self.stopped = True

    def _start_block(self, event: dict[str, Any]) -> None:
        index, position = as_int(event.get("index")), len(self.blocks)
        if index != position:
            self._note_broken(f"Block {position} starts with index {jsontext.brief(event.get('index'))}.", "warning")
        elif self.blocks and self.blocks[-1].is_open:
            self._note_broken(f"Block {position} starts before block {position - 1} stops.", "warning")
        if not isinstance(event.get("content_block"), dict):
            self._note_malformed("content_block_start has no block.")
        self._add(as_object(event.get("content_block")), index).is_open = True

    def _continue_block(self, event: dict[str, Any]) -> None:
        delta = as_object(event.get("delta"))
        delta_type = as_text(delta.get("type"))
        block = self._addressed_block(event)
        if not delta_type:
            self._note_broken("A content_block_delta has no delta with a type.", "warning")
        if delta_type not in _DELTAS:
            if block:
                _take_other_delta(block.fields, delta)
            return
        key, kind = _DELTAS[delta_type]
        piece = as_text(delta.get(key))
        if block and block.kind != kind:
            # Words beside a call can be spared; arguments and an answer cannot.
            needed = bool(piece.strip()) and (kind == "tool_use" or (kind == "text" and block.kind != "tool_use"))
            self._note_broken(f"A {block.kind} block gets {delta_type}.", "error" if needed else "warning")
            if not needed:
                return
            block = None
        elif block and not block.is_open:
            self._note_broken(f"Block {block.position} continues after its stop.", "warning")
        block = (
            block
            or self.latest.get(kind)
            or self._add({"type": kind, kind: ""} if kind != "tool_use" else {"type": kind}, None)
        )
        if not isinstance(delta.get(key), str):
            self._note_malformed(f"{delta_type} has no string in `{key}`.")
        if key == "signature":
            block.fields[key] = piece
            return
        if key == kind and not isinstance(block.fields.get(key), str):
            self._note_malformed(f"A {kind} block started without `{key}`, which its deltas extend.")
        block.pieces.append(piece)

    def _stop_block(self, event: dict[str, Any]) -> None:
        if block := self._addressed_block(event):
            if not block.is_open:
                self._note_broken(f"Block {block.position} stops twice.", "warning")
            block.is_open = False

    def _add(self, fields: dict[str, Any], index: int | None) -> _Block:
        block = _Block(fields, len(self.blocks))
        self.blocks.append(block)
        self.by_index[index] = self.latest[block.kind] = block
        return block

    def _addressed_block(self, event: dict[str, Any]) -> _Block | None:
        """Return the block that the server means: the last one that it started with this index."""
        index = as_int(event.get("index"))
        block = self.by_index.get(index)
        if block is None and index is not None and 0 <= index < len(self.blocks):
            block = self.blocks[index]
        if block is None:
            self._note_broken(f"{event['type']} has index {jsontext.brief(event.get('index'))}, which no block has.")
        elif block.position != index:
            self._note_broken(f"Block {block.position} is sent with index {jsontext.brief(event.get('index'))}.")
        return block

    def _note_broken(self, message: str, severity: Severity = "error") -> None:
        note(self.reply, Code.BLOCK_SEQUENCE_BROKEN, message, self.raw, severity=severity)

    def _note_malformed(self, message: str) -> None:
        note(self.reply, Code.ENVELOPE_MALFORMED, message, self.raw)


def _take_other_delta(fields: dict[str, Any], delta: dict[str, Any]) -> None:
    if delta.get("type") == "citations_delta":
        if not isinstance(fields.get("citations"), list):
            fields["citations"] = []
        fields["citations"].append(delta.get("citation"))
    elif delta.get("type") == "compaction_delta":
        fields.update(delta, type=fields.get("type"))


_HANDLERS = {
    "message_start": _Stream._start_message,
    "message_delta": _Stream._end_message,
    "message_stop": _Stream._stop_message,
    "content_block_start": _Stream._start_block,
    "content_block_delta": _Stream._continue_block,
    "content_block_stop": _Stream._stop_block,
}
