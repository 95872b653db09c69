"""Reads a reply of Anthropic's Messages API, whole or streamed.

A fault in a stream is an error where the official SDK raises or loses content. That SDK ignores the index of a start,
and takes the index of a delta or a stop as a position among the blocks started so far.
"""

from typing import Any

from msgspec import Struct

from toolconform.core.codes import Code
from toolconform.formats import jsontext
from toolconform.formats.jsonvalues import as_int, as_object, as_objects, as_text
from toolconform.wire.assembly import ReplyReader, count_in, object_in
from toolconform.wire.framing import Event, decode
from toolconform.wire.reply import Finish, Usage
from toolconform.wire.request import RequestSummary

FINISHES: dict[str, Finish] = {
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


class _Block(Struct):
    """One content block, whole or as far as a stream has given it."""

    fields: dict[str, Any]
    kind: str  # its type, with the calls that the server runs itself counted as `tool_use`
    position: int
    is_open: bool = False
    pieces: list[str] = []  # of its text, thinking or input


class AnthropicReader(ReplyReader):
    def __init__(self, summary: RequestSummary) -> None:
        super().__init__(summary)
        self.usage: dict[str, Any] = {}
        self.started = self.stopped = False
        self.blocks: list[_Block] = []
        self.by_index: dict[int | None, _Block] = {}
        self.latest: dict[str, _Block] = {}  # by kind

    def take_body(self, body: bytes) -> None:
        if events := self.events_in(body):
            self._take_stream(events)
        elif (message := self.parse(decode(body))) is not None:
            self._take_whole(message)

    def _take_whole(self, message: dict[str, Any]) -> None:
        if message.get("error"):
            self._take_error(message)
            return
        self.check_mode(streamed=False)
        content = message.get("content")
        if as_objects(content) != content:
            self.note_malformed("The message's content is not an array of blocks.")
        for fields in [{"type": "text", "text": content}] if isinstance(content, str) else as_objects(content):
            self._add(fields, None)
        self._take_stop_reason(message)
        self._take_turn(message.get("usage"))

    def _take_stream(self, events: list[Event]) -> None:
        for name, self.raw in events:
            if name == "ping":
                continue
            # The SDK passes over an event with no name, such as the `[DONE]` that gateways add.
            event = object_in(self.raw) if name in ("", "error") else self.parse(self.raw) or {}
            if name == "error" or event.get("error"):
                self._take_error(event)
                break
            self._take_event(name, event)
        reply = self.reply
        if reply.finish == "none":
            self.note_unterminated("a stop reason")
        self._take_turn(self.usage)
        if reply.finish == "none" or reply.failure:
            return
        if not self.stopped:
            self.note(Code.STREAM_UNTERMINATED, "The stream ends without message_stop.", severity="warning")
        left_open = next((block for block in self.blocks if block.is_open), None)
        if left_open and reply.finish in ("stop", "tool_calls"):
            self.note_disorder(f"Block {left_open.position} never stops.", "warning")

    def _take_error(self, event: dict[str, Any]) -> None:
        error = event.get("error") or event or self.raw
        self.note_error(error, _ERROR_STATUSES.get(as_text(as_object(error).get("type")), 200))

    def _take_stop_reason(self, fields: dict[str, Any]) -> None:
        if reason := fields.get("stop_reason"):
            self.reply.finish = FINISHES.get(as_text(reason), "other")
        if reason == "schema_enforcement_failed":
            self.note_rejection(reason)

    def _take_turn(self, usage: Any) -> None:
        reply = self.reply
        reply.usage = Usage(
            prompt=count_in(usage, "input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens") or None,
            output=count_in(usage, "output_tokens"),
            cached=count_in(usage, "cache_read_input_tokens"),
            reasoning=count_in(as_object(usage).get("output_tokens_details"), "thinking_tokens"),
        )
        prose: dict[str, list[str]] = {"text": [], "thinking": []}
        for block in self.blocks:
            fields, kind = block.fields, block.kind
            if kind in prose:
                fields[kind] = as_text(fields.get(kind)) + "".join(block.pieces)
                prose[kind].append(fields[kind])
            elif fields.get("type") == "tool_use":
                self._take_call(block)
            elif kind != "redacted_thinking":
                reply.other_output = True
                if any(block.pieces):
                    fields["input"] = object_in("".join(block.pieces))
        reply.text, reply.reasoning = "".join(prose["text"]), "".join(prose["thinking"])
        # The format refuses an empty text block in a request.
        reply.echo = [block.fields for block in self.blocks if block.kind != "text" or block.fields["text"]]

    def _take_call(self, block: _Block) -> None:
        fields = block.fields
        name, call_id = as_text(fields.get("name")), as_text(fields.get("id"))
        # A server that cannot send half an object gives a cut call an empty input.
        is_cut = self.reply.finish == "length" and block is self.blocks[-1] and not fields.get("input")
        if any(block.pieces) or is_cut:
            self.add_call_from_text(name, call_id, block.pieces, may_be_empty=True)
        else:
            if fields.get("input") is None:
                self.note(Code.ARGS_EMPTY, f"The call to {name} has no input, not even {{}}.", jsontext.dump(fields))
            self.add_call_from_value(name, call_id, fields.get("input"))
        fields["input"] = self.reply.calls[-1].arguments or {}

    def _take_event(self, name: str, event: dict[str, Any]) -> None:
        if name in _HANDLERS and event and not event.get("type"):
            self.note_disorder("An event has no type in its data.", "warning")
        kind = as_text(event.get("type"))
        if kind not in _HANDLERS:
            return
        if not name:
            self.note_malformed(f"A {kind} event has no `event:` line, so the official SDK passes over it.")
        if not self.started and kind != "message_start":
            self.note_disorder(f"A {kind} event comes before message_start.")
        _HANDLERS[kind](self, event)

    def _start_message(self, event: dict[str, Any]) -> None:
        if self.started:
            self.note_disorder("The message starts twice.", "warning")
            return
        message = as_object(event.get("message"))
        self.started, self.usage, self.reply.finish = True, as_object(message.get("usage")), "none"
        if not isinstance(message.get("usage"), dict) or not isinstance(message.get("content"), list):
            self.note_malformed("message_start lacks the message's content or usage.")
        for fields in as_objects(message.get("content")):
            self._add(fields, len(self.blocks))
        self._take_stop_reason(message)

    def _end_message(self, event: dict[str, Any]) -> None:
        if not isinstance(event.get("usage"), dict):
            self.note_malformed("message_delta has no usage.")
        counts = {key: count for key, count in as_object(event.get("usage")).items() if count is not None}
        self.usage.update(counts)
        self._take_stop_reason(as_object(event.get("delta")))

    def _stop_message(self, event: dict[str, Any]) -> None:
        self.stopped = True

    def _start_block(self, event: dict[str, Any]) -> None:
        index, position = as_int(event.get("index")), len(self.blocks)
        if index != position:
            self.note_disorder(f"Block {position} starts with index {jsontext.brief(event.get('index'))}.", "warning")
        elif self.blocks and self.blocks[-1].is_open:
            self.note_disorder(f"Block {position} starts before block {position - 1} stops.", "warning")
        if not isinstance(event.get("content_block"), dict):
            self.note_malformed("content_block_start has no block.")
        self._add(as_object(event.get("content_block")), index).is_open = True

    def _continue_block(self, event: dict[str, Any]) -> None:
        delta = as_object(event.get("delta"))
        delta_type = as_text(delta.get("type"))
        block = self._addressed_block(event)
        if not delta_type:
            self.note_disorder("A content_block_delta has no delta with a type.", "warning")
        if delta_type not in _DELTAS:
            if block:
                _take_other_delta(block.fields, delta)
            return
        key, kind = _DELTAS[delta_type]
        piece = as_text(delta.get(key))
        if block and block.kind != kind:
            # Words beside a call can be spared; arguments and an answer cannot.
            needed = bool(piece.strip()) and (kind == "tool_use" or (kind == "text" and block.kind != "tool_use"))
            self.note_disorder(f"A {block.kind} block gets {delta_type}.", "error" if needed else "warning")
            if not needed:
                return
            block = None
        elif block and not block.is_open:
            self.note_disorder(f"Block {block.position} continues after its stop.", "warning")
        block = block or self.latest.get(kind)
        if block is None:
            block = self._add({"type": kind} if kind == "tool_use" else {"type": kind, kind: ""}, None)
        if not isinstance(delta.get(key), str):
            self.note_malformed(f"{delta_type} has no string in `{key}`.")
        if key == "signature":
            block.fields[key] = piece
            return
        if key == kind and not isinstance(block.fields.get(key), str):
            self.note_malformed(f"A {kind} block started without `{key}`, which its deltas extend.")
        block.pieces.append(piece)

    def _stop_block(self, event: dict[str, Any]) -> None:
        if block := self._addressed_block(event):
            if not block.is_open:
                self.note_disorder(f"Block {block.position} stops twice.", "warning")
            block.is_open = False

    def _add(self, fields: dict[str, Any], index: int | None) -> _Block:
        kind = as_text(fields.get("type"))
        block = _Block(fields, "tool_use" if kind.endswith("_tool_use") else kind, len(self.blocks))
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
            self.note_disorder(f"{event['type']} has index {jsontext.brief(event.get('index'))}, which no block has.")
        elif block.position != index:
            self.note_disorder(f"Block {block.position} is sent with index {jsontext.brief(event.get('index'))}.")
        return block


def _take_other_delta(fields: dict[str, Any], delta: dict[str, Any]) -> None:
    if delta.get("type") == "citations_delta":
        if not isinstance(fields.get("citations"), list):
            fields["citations"] = []
        fields["citations"].append(delta.get("citation"))
    elif delta.get("type") == "compaction_delta":
        fields.update(delta, type=fields.get("type"))


_HANDLERS = {
    "message_start": AnthropicReader._start_message,
    "message_delta": AnthropicReader._end_message,
    "message_stop": AnthropicReader._stop_message,
    "content_block_start": AnthropicReader._start_block,
    "content_block_delta": AnthropicReader._continue_block,
    "content_block_stop": AnthropicReader._stop_block,
}
