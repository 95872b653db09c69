"""Reads a reply of Bedrock's Converse API, whole or as a binary event stream.

botocore does not assemble a stream. Clients gather deltas by block index, or into the call that started last, so a
fault is an error where either way loses or mixes calls. Text and reasoning have no start event, and indexes may skip.
"""

from base64 import b64decode, b64encode
from typing import Any

from msgspec import Struct

from toolconform.core.codes import Code, Severity
from toolconform.formats import jsontext
from toolconform.formats.jsonpaths import value_at
from toolconform.formats.jsonvalues import as_int, as_object, as_objects, as_text
from toolconform.wire import eventstream
from toolconform.wire.assembly import ReplyReader, count_in, object_in
from toolconform.wire.dialects.anthropic_reply import FINISHES
from toolconform.wire.framing import decode
from toolconform.wire.reply import Finish, Usage
from toolconform.wire.request import RequestSummary

_FINISHES: dict[str, Finish] = {**FINISHES, "guardrail_intervened": "filtered", "content_filtered": "filtered"}
_REJECTIONS = ("malformed_tool_use", "malformed_model_output")
_EXCEPTION_STATUSES = {"validationException": 400, "modelStreamErrorException": 424, "throttlingException": 429}


class _Block(Struct):
    """One content block, as far as the stream has given it."""

    kind: str  # the one key of a content block
    start: Any = None  # its value, as far as the start event gives it
    pieces: list[Any] = []
    is_open: bool = True


class BedrockReader(ReplyReader):
    def __init__(self, summary: RequestSummary) -> None:
        super().__init__(summary)
        self.blocks: list[_Block] = []
        self.by_index: dict[int | None, _Block] = {}
        self.latest_call: _Block | None = None

    def take_body(self, body: bytes) -> None:
        if body.startswith(b"\0"):  # the top byte of a message's length, which never begins JSON
            self.check_mode(repr(body[:300]), streamed=True)
            self._take_stream(body)
        elif (response := self.parse(decode(body))) is not None:
            self._take_whole(response)

    def _take_whole(self, response: dict[str, Any]) -> None:
        # AWS answers a path that it does not know with status 200 and an exception in `Output`.
        has_error = "Output" in response or response.get("error") or as_text(response.get("message"))
        if has_error and "output" not in response:
            self.note_error(response.get("Output", response))
            return
        self.check_mode(streamed=False)
        self._take_stop_reason(response)
        self._take_usage(response.get("usage"))
        content = value_at(response, ("output", "message", "content"))
        blocks = as_objects(content)
        if blocks != content and (content is not None or self.reply.finish in ("stop", "tool_calls", "none")):
            self.note_malformed("The body has no array of blocks in output.message.content.")
        self._take_content([(block, []) for block in blocks])

    def _take_stream(self, body: bytes) -> None:
        try:
            for headers, payload in eventstream.messages(body):
                if headers.get(":message-type") in ("exception", "error"):
                    self._take_exception(headers, decode(payload))
                    break
                self._take_event(headers.get(":event-type"), self.parse(decode(payload)) or {})
        except eventstream.BrokenStream as broken:
            is_cut = isinstance(broken, eventstream.CutStream)
            code = Code.STREAM_UNTERMINATED if is_cut else Code.ENVELOPE_MALFORMED
            # botocore drops a cut message in silence, and after messageStop only the usage is lost with it.
            severity: Severity = "warning" if is_cut and self.reply.finish != "none" else "error"
            shown = repr(body[broken.offset : broken.offset + 300])
            self.note(code, f"The message at byte {broken.offset} {broken}.", shown, severity=severity)
        if self.reply.finish == "none":
            self.note_unterminated("a stop reason in messageStop")
        elif self.reply.finish == "tool_calls" and any(each.kind == "toolUse" and each.is_open for each in self.blocks):
            self.note_disorder("A call's block never stops.", "warning")
        self._take_content([_assembled(block) for block in self.blocks])

    def _take_exception(self, headers: dict[str, str], payload: str) -> None:
        kind = headers.get(":exception-type") or headers.get(":error-code", "")
        fields = object_in(payload) or {"message": headers.get(":error-message", payload)}
        self.raw = f"{kind} {payload or fields['message']}"
        self.note_error({"type": kind, **fields}, _EXCEPTION_STATUSES.get(kind, 200))
        self.raw = payload

    def _take_stop_reason(self, fields: dict[str, Any]) -> None:
        reason = as_text(fields.get("stopReason"))
        self.reply.finish = _FINISHES.get(reason, "other")
        if reason in _REJECTIONS:
            self.note_rejection(reason)

    def _take_usage(self, usage: Any) -> None:
        prompt = count_in(usage, "inputTokens", "cacheWriteInputTokens", "cacheReadInputTokens") or None
        self.reply.usage = Usage(prompt, count_in(usage, "outputTokens"), count_in(usage, "cacheReadInputTokens"))

    def _take_content(self, content: list[tuple[dict[str, Any], list[str]]]) -> None:
        """Add the content blocks to the reply. Each comes with the pieces of its input, if it is a streamed call."""
        reply = self.reply
        for block, pieces in content:
            use = block.get("toolUse")
            if not isinstance(use, dict):
                reply.other_output |= not block.keys() <= {"text", "reasoningContent", "toolUse"}
                continue
            if use.get("type") == "server_tool_use":
                reply.other_output = True
                use["input"] = object_in("".join(pieces)) or use.get("input", {})
                continue
            name, call_id = as_text(use.get("name")), as_text(use.get("toolUseId"))
            # A server that cannot send half an object gives a cut call an empty input.
            if pieces or (reply.finish == "length" and block is content[-1][0] and not use.get("input")):
                self.add_call_from_text(name, call_id, pieces, may_be_empty=True)
            else:
                self.add_call_from_value(name, call_id, use.get("input"))
            use["input"] = reply.calls[-1].arguments or {}
        # The format refuses an empty text block in a request.
        reply.echo = [block for block, _ in content if block != {"text": ""}]
        reply.text = "".join(as_text(block.get("text")) for block in reply.echo)
        thoughts = (value_at(block, ("reasoningContent", "reasoningText", "text")) for block in reply.echo)
        reply.reasoning = "".join(map(as_text, thoughts))

    def _take_event(self, name: str | None, event: dict[str, Any]) -> None:
        index = as_int(event.get("contentBlockIndex"))
        match name:
            case "contentBlockDelta":
                for kind, piece in as_object(event.get("delta")).items():
                    self._continue_block(index, kind, piece)
            case "contentBlockStart":
                for kind, start in as_object(event.get("start")).items():
                    if kind in ("toolUse", "toolResult") and isinstance(start, dict):
                        self._start_block(index, _Block(kind, start))
            case "contentBlockStop" if index in self.by_index:
                self.by_index[index].is_open = False
            case "messageStop":
                self._take_stop_reason(event)
            case "metadata":
                self._take_usage(event.get("usage"))
            case None:
                self.note_malformed("A message has no :event-type header.")

    def _start_block(self, index: int | None, block: _Block) -> None:
        if index is None:
            self.note_disorder("A block starts without contentBlockIndex.")
        elif earlier := self.by_index.get(index):
            mixes_calls = earlier.kind == block.kind == "toolUse"
            self.note_disorder(f"Index {index} is used for a second block.", "error" if mixes_calls else "warning")
        self.blocks.append(block)
        self.by_index[index] = block
        if block.kind == "toolUse":
            self.latest_call = block

    def _continue_block(self, index: int | None, kind: str, piece: Any) -> None:
        block = self.by_index.get(index)
        if kind == "toolUse":
            self._continue_call(index, block, as_object(piece).get("input"))
        elif block and block.kind == kind:
            block.pieces.append(piece)
        elif kind in ("text", "reasoningContent") and piece:
            self.blocks.append(_Block(kind, pieces=[piece]))
            if block and block.kind == "toolUse":
                self.note_disorder(f"A call's block gets a {kind} delta.", "warning")
            else:
                self.by_index[index] = self.blocks[-1]

    def _continue_call(self, index: int | None, block: _Block | None, piece: Any) -> None:
        if block is None or block.kind != "toolUse":
            self.note_disorder(f"Arguments come for block {index}, where no call has started.")
            block = self.latest_call
        elif not block.is_open:
            self.note_disorder(f"Arguments come for block {index} after its stop.", "error" if piece else "warning")
        if piece is not None and not isinstance(piece, str):
            self.note(Code.ARGS_NOT_STRING, "A delta's input is not a string of JSON.")
            piece = jsontext.dump(piece)
        if block:
            block.pieces.append(piece or "")


def _assembled(block: _Block) -> tuple[dict[str, Any], list[str]]:
    """Return the block as an unstreamed reply has it, and the pieces of a call's input."""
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
