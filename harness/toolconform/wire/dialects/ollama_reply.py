"""Reads a reply of Ollama's own chat API, whole or as lines of JSON."""

from typing import Any

from toolconform.core.codes import Code
from toolconform.formats import jsontext
from toolconform.formats.jsonvalues import as_text
from toolconform.wire.assembly import ReplyReader, count_in
from toolconform.wire.dialects.deltas import join_deltas
from toolconform.wire.framing import decode, json_lines
from toolconform.wire.reply import Finish, Usage

_FINISHES: dict[str, Finish] = {"": "stop", "stop": "stop", "length": "length"}
_WRONG_TYPE = "The message's content or tool_calls has the wrong type."


class OllamaReader(ReplyReader):
    def take_body(self, body: bytes) -> None:
        reply = self.reply
        deltas: list[dict[str, Any]] = []
        calls: list[dict[str, Any]] = []
        for chunk in map(self.parse, self._lines(body)):
            if chunk is None:
                continue
            if chunk.get("error"):
                self.note_error(chunk)
                break
            message = chunk.get("message")
            if type(message) is dict:
                if listed := message.pop("tool_calls", None):
                    calls += self.objects_in(listed, _WRONG_TYPE)
                if type(message.get("content") or "") is not str:
                    self.note_malformed(_WRONG_TYPE)
                deltas.append(message)
            else:
                self.note_malformed("A reply has no message.")
            if chunk.get("done") is True:
                reply.finish = _FINISHES.get(as_text(chunk.get("done_reason")), "other")
                reply.usage = Usage(count_in(chunk, "prompt_eval_count"), count_in(chunk, "eval_count"))
        if reply.finish == "none" and (deltas or not reply.findings):
            self.note_unterminated('"done": true')
        self._take_message(join_deltas(deltas), calls)

    def _lines(self, body: bytes) -> list[str]:
        lines = json_lines(body)
        if len(lines) > 1 and lines[0].rstrip().endswith("}"):
            self.check_mode(lines[0], streamed=True)
            return lines
        return [decode(body)]

    def _take_message(self, message: dict[str, Any], calls: list[dict[str, Any]]) -> None:
        reply = self.reply
        reply.text, reply.reasoning = as_text(message.get("content")), as_text(message.get("thinking"))
        reply.other_output = bool(message.get("images"))
        reply.echo = {"role": "assistant", **message, **({"tool_calls": calls} if calls else {})}
        for call in calls:
            function = call.get("function")
            if type(function) is not dict:
                self.note_malformed("A call has no function.", jsontext.dump(call))
                continue
            name = as_text(function.get("name"))
            if function.get("arguments") is None:
                self.note(Code.ARGS_EMPTY, f"The call to {name} has no arguments, not even {{}}.", jsontext.dump(call))
            self.add_call_from_value(name, as_text(call.get("id")), function.get("arguments"))
