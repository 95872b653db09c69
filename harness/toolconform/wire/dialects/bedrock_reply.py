"""Reads a reply of Bedrock's Converse API, whole or as a binary event stream.

botocore does not assemble a stream. Clients gather deltas by block index, or into the call that started last, so a
fault is an error where either way loses or mixes calls. Text and reasoning have no start event, and indexes may skip.
"""

from base64 import b64decode, b64encode
from dataclasses import dataclass, field
from typing import Any

from toolconform.core.codes import Code, Severity
from toolconform.formats import jsontext
from toolconform.formats.jsonvalues import as_int, as_object, as_objects, as_text
from toolconform.wire import eventstream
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
from toolconform.wire.framing import decode
from toolconform.wire.reply import Finish, Reply, Usage
from toolconform.wire.request import RequestSummary

_FINISHES: dict[str, Finish] = {
    "": "none",
    "end_turn": "stop",
    "stop_sequence": "stop",
    "tool_use": "tool_calls",
    "max_tokens": "length",
    "model_context_window_exceeded": "length",
    "guardrail_intervened": "filtered",
    "content_filtered": "filtered",
    "refusal": "filtered",
}
_REJECTIONS = ("malformed_tool_use", "malformed_model_output")
_EXCEPTION_STATUSES = {"validationException": 400, "modelStreamErrorException": 424, "throttlingException": 429}


@dataclass(slots=True)
class _Block:
    """One content block, as far as the stream has given it."""

    kind: str  # the one key of a content block
    start: Any = None  # its value, as far as the start event gives it
    pieces: list[Any] = field(default_factory=list)
    is_open: bool = True


def read(body: bytes, summary: RequestSummary) -> Reply:
    """Return the reply in a 2xx body, with the findings that only this dialect can make."""
    reply = Reply()
    if body.startswith(b"\0"):  # the top byte of a message's length, which never begins JSON
        check_mode(reply, summary, repr(body[:300]), streamed=True)
        _Stream(reply, summary).read(body)
    else:
        _read_whole(reply, summary, decode(body))
    return reply


def _read_whole(reply: Reply, summary: RequestSummary, raw: str) -> None:
    response = parse_object(reply, raw)
    if response is None:
        return
    # AWS answers a path that it does not know with status 200 and an exception in `Output`.
    if "output" not in response and ("Output" in response or response.get("error") or as_text(response.get("message"))):
        note_error(reply, summary, response.get("Output", response), raw)
        return
    check_mode(reply, summary, raw, streamed=False)
    _take_ending(reply, summary, response, raw)
    _take_usage(reply, response)
    content = as_object(as_object(response.get("output")).get("message")).get("content")
    blocks = as_objects(content)
    if blocks != content and (content is not None or reply.finish in ("stop", "tool_calls", "none")):
        note(reply, Code.ENVELOPE_MALFORMED, "The body has no array of blocks in output.message.content.", raw)
    _take_content(reply, [(block, []) for block in blocks])


def _take_ending(reply: Reply, summary: RequestSummary, fields: dict[str, Any], raw: str) -> None:
    reason = as_text(fields.get("stopReason"))
    reply.finish = _FINISHES.get(reason, "other")
    if reason in _REJECTIONS:
        note_rejected_generation(reply, summary, reason, raw=raw)


def _take_usage(reply: Reply, fields: dict[str, Any]) -> None:
    usage = as_object(fields.get("usage"))
    cached = usage.get("cacheReadInputTokens")
    reply.usage = Usage(
        prompt=as_count(usage.get("inputTokens"), usage.get("cacheWriteInputTokens"), cached) or None,
        output=as_count(usage.get("outputTokens")),
        cached=as_count(cached),
    )


def _take_content(reply: Reply, content: list[tuple[dict[str, Any], list[str]]]) -> None:
    """Add the content blocks to the reply. Each comes with the fragments of its input, if it is a streamed call."""
    for block, fragments in content:
        use = block.get("toolUse")
        if not isinstance(use, dict):
            reply.other_output |= not block.keys() <= {"text", "reasoningContent", "toolUse"}
            continue
        if use.get("type") == "server_tool_use":
            reply.other_output = True
            use["input"] = parse_object(Reply(), "".join(fragments)) or use.get("input", {})
            continue
        name, call_id = as_text(use.get("name")), as_text(use.get("toolUseId"))
        # A server that cannot send half an object gives a cut call an empty input.
        if fragments or (reply.finish == "length" and block is content[-1][0] and not use.get("input")):
            add_call_from_text(reply, name, call_id, fragments, may_be_empty=True)
        else:
            add_call_from_value(reply, name, call_id, use.get("input"))
        use["input"] = reply.calls[-1].arguments or {}
    # The format refuses an empty text block in a request.
    reply.echo = [block for block, _ in content if block != {"text": ""}]
    reply.text = "".join(as_text(block.get("text")) for block in reply.echo)
    thoughts = (as_object(as_object(block.get("reasoningContent")).get("reasoningText")) for block in reply.echo)
    reply.reasoning = "".join(as_text(thought.get("text")) for thought in thoughts)


class _Stream:
    """Follows a stream's messages into `reply`, noting where they are out of order."""

    def __init__(self, reply: Reply, summary: RequestSummary) -> None:
        self.reply = reply
        self.summary = summary
        self.raw = ""  # the payload that is being read
        self.blocks: list[_Block] = []
        self.by_index: dict[int | None, _Block] = {}
        self.latest_call: _Block | None = None

    def read(self, body: bytes) -> None:
        reply = self.reply
        try:
            for headers, payload in eventstream.messages(body):
                self.raw = decode(payload)
                if headers.get(":message-type") in ("exception", "error"):
                    self._take_exception(headers)
                    break
                self._take(headers.get(":event-type"), parse_object(reply, self.raw) or {})
        except eventstream.BrokenStream as broken:
            code = Code.STREAM_UNTERMINATED if isinstance(broken, eventstream.CutStream) else Code.ENVELOPE_MALFORMED
            shown = repr(body[broken.offset : broken.offset + 300])
            # botocore drops a cut message in silence, and after messageStop only the usage is lost with it.
            harmless = code == Code.STREAM_UNTERMINATED and reply.finish != "none"
            message = f"The message at byte {broken.offset} {broken}."
            note(reply, code, message, shown, severity="warning" if harmless else "error")
        if reply.finish == "none":
            note_unterminated(reply, "a stop reason in messageStop", self.raw)
        elif reply.finish == "tool_calls" and any(block.kind == "toolUse" and block.is_open for block in self.blocks):
            self._note_broken("A call's block never stops.", "warning")
        _take_content(reply, [_assembled(block) for block in self.blocks])

    def _take_exception(self, headers: dict[str, str]) -> None:
        kind = headers.get(":exception-type") or headers.get(":error-code", "")
        fields = parse_object(Reply(), self.raw) or {"message": headers.get(":error-message", self.raw)}
        raw = f"{kind} {self.raw or fields['message']}"
        note_error(self.reply, self.summary, {"type": kind, **fields}, raw, _EXCEPTION_STATUSES.get(kind, 200))

    def _take(self, name: str | None, event: dict[str, Any]) -> None:
        index = as_int(event.get("contentBlockIndex"))
        if name == "contentBlockDelta":
            for kind, piece in as_object(event.get("delta")).items():
                self._continue_block(index, kind, piece)
        elif name == "contentBlockStart":
            for kind, start in as_object(event.get("start")).items():
                if kind in ("toolUse", "toolResult") and isinstance(start, dict):
                    self._start_block(index, kind, start)
        elif name == "contentBlockStop":
            if block := self.by_index.get(index):
                block.is_open = False
        elif name == "messageStop":
            _take_ending(self.reply, self.summary, event, self.raw)
        elif name == "metadata":
            _take_usage(self.reply, event)
        elif name is None:
            note(self.reply, Code.ENVELOPE_MALFORMED, "A message has no :event-type header.", self.raw)

    def _start_block(self, index: int | None, kind: str, start: dict[str, Any]) -> None:
        earlier = self.by_index.get(index)
        if index is None:
            self._note_broken("A block starts without contentBlockIndex.")
        elif earlier:
            mixes_calls = earlier.kind == kind == "toolUse"
            self._note_broken(f"Index {index} is used for a second block.", "error" if mixes_calls else "warning")
        block = self._add(index, _Block(kind, start))
        if kind == "toolUse":
            self.latest_call = block

    def _continue_block(self, index: int | None, kind: str, piece: Any) -> None:
        block = self.by_index.get(index)
        if kind == "toolUse":
            self._continue_call(index, block, as_object(piece).get("input"))
        elif block and block.kind == kind:
            block.pieces.append(piece)
        elif kind in ("text", "reasoningContent") and piece:
            new = _Block(kind, pieces=[piece])
            if block and block.kind == "toolUse":
                self._note_broken(f"A call's block gets a {kind} delta.", "warning")
                self.blocks.append(new)
            else:
                self._add(index, new)

    def _continue_call(self, index: int | None, block: _Block | None, fragment: Any) -> None:
        if block is None or block.kind != "toolUse":
            self._note_broken(f"Arguments come for block {index}, where no call has started.")
            block = self.latest_call
        elif not block.is_open:
            self._note_broken(f"Arguments come for block {index} after its stop.", "error" if fragment else "warning")
        if fragment is not None and not isinstance(fragment, str):
            note(self.reply, Code.ARGS_NOT_STRING, "A delta's input is not a string of JSON.", self.raw)
            fragment = jsontext.dump(fragment)
        if block:
            block.pieces.append(fragment or "")

    def _add(self, index: int | None, block: _Block) -> _Block:
        self.blocks.append(block)
        self.by_index[index] = block
        return block

    def _note_broken(self, message: str, severity: Severity = "error") -> None:
        note(self.reply, Code.BLOCK_SEQUENCE_BROKEN, message, self.raw, severity=severity)


def _assembled(block: _Block) -> tuple[dict[str, Any], list[str]]:
    """Return the block as an unstreamed reply has it, and the fragments of a call's input."""
    if block.kind == "toolUse":
        return {"toolUse": block.start}, block.pieces
    if block.kind == "toolResult":
        return {"toolResult": {**block.start, "content": [item for p in block.pieces for item in as_objects(p)]}}, []
    if block.kind == "text":
        return {"text": "".join(map(as_text, block.pieces))}, []
    return {"reasoningContent": _reasoning(as_objects(block.pieces))}, []


def _reasoning(deltas: list[dict[str, Any]]) -> dict[str, Any]:
    text, signature, redacted = (
        [as_text(delta[key]) for delta in deltas if delta.get(key)] for key in ("text", "signature", "redactedContent")
    )
    if redacted:
        return {"redactedContent": _joined_base64(redacted)}
    thought = {"text": "".join(text)}
    return {"reasoningText": {**thought, "signature": "".join(signature)} if signature else thought}


def _joined_base64(pieces: list[str]) -> str:
    try:
        return b64encode(b"".join(b64decode(piece, validate=True) for piece in pieces)).decode()
    except ValueError:
        return "".join(pieces)
