"""Reads a reply of Gemini's generateContent: one response, or a stream of them as events or as a JSON array."""

import re
from itertools import groupby
from typing import Any

from toolconform.core.conversation import Call
from toolconform.formats import jsontext
from toolconform.formats.jsonvalues import as_int, as_object, as_objects, as_text, parsed_if_json
from toolconform.wire.assembly import ReplyReader, count_in
from toolconform.wire.framing import decode, json_lines
from toolconform.wire.reply import Finish, Usage

_FILTERS = ("SAFETY", "RECITATION", "LANGUAGE", "BLOCKLIST", "PROHIBITED_CONTENT", "SPII", "MODEL_ARMOR", "ESCALATION")
_FINISHES: dict[str, Finish] = {
    "": "none",
    "FINISH_REASON_UNSPECIFIED": "none",
    "STOP": "stop",
    "MAX_TOKENS": "length",
    "CONTINUATION": "length",
    **dict.fromkeys(_FILTERS, "filtered"),
}
_REJECTIONS = ("MALFORMED_FUNCTION_CALL", "UNEXPECTED_TOOL_CALL", "MALFORMED_RESPONSE")
# Older clients ask for enums as numbers. Past these, Vertex and the Gemini API number them differently.
_REASON_NAMES = {0: "", 1: "STOP", 2: "MAX_TOKENS", 3: "SAFETY", 4: "RECITATION"}
_MALFORMED = "Malformed function call:"  # the finish message goes on with what the model wrote
_UNEXPECTED = "Unexpected tool call:"
_RESPONSE_FIELDS = {"candidates", "promptFeedback", "usageMetadata", "modelVersion", "responseId"}
_PLAIN_FIELDS = {"text", "thought", "thoughtSignature", "functionCall"}
_SSE_FIELDS = ("data:", "event:", "id:", "retry:", ":")
_PATH_STEP = re.compile(r"""\.([^.\[]+)|\[(\d{1,9})\]|\[["']([^\]]*)["']\]""")


class GeminiReader(ReplyReader):
    def take_body(self, body: bytes) -> None:
        parts: list[dict[str, Any]] = []
        is_response = False
        for response in map(self.parse, self._responses(body)):
            if response is None:
                continue
            if error := response.get("error"):
                self.note_error(error, as_int(as_object(error).get("code")) or 200)
                break
            if not _RESPONSE_FIELDS.isdisjoint(response):
                is_response = True
                parts += self._take_response(response)
        if not is_response and not self.reply.failure:
            self.note_malformed("The body has no candidates.")
        elif is_response and self.summary.stream and self.reply.finish == "none":
            self.note_unterminated("a finishReason")
        self._take_parts(parts)

    def _responses(self, body: bytes) -> list[str]:
        """Return the text of each response in the body, however they are framed."""
        if events := self.events_in(body):
            # An error in mid-stream comes as bare JSON, outside any event.
            bare = "\n".join(line for line in json_lines(body) if not line.startswith(_SSE_FIELDS))
            return [event.data for event in events] + ([bare] if bare else [])
        text = decode(body)
        array = parsed_if_json(text) if text.lstrip().startswith("[") else None
        return [*map(jsontext.dump, array)] if array and isinstance(array, list) else [text]

    def _take_response(self, response: dict[str, Any]) -> list[dict[str, Any]]:
        """Take a response's usage and ending, and return its parts."""
        usage = response.get("usageMetadata")
        counted = Usage(
            prompt=count_in(usage, "promptTokenCount"),
            output=count_in(usage, "candidatesTokenCount", "thoughtsTokenCount"),
            cached=count_in(usage, "cachedContentTokenCount"),
            reasoning=count_in(usage, "thoughtsTokenCount"),
        )
        if counted != Usage():
            self.reply.usage = counted
        if as_object(response.get("promptFeedback")).get("blockReason"):
            self.reply.finish = "filtered"
        candidates = self.objects_in(response.get("candidates"), "`candidates` is not an array of objects.")
        candidate = next((one for one in candidates if not one.get("index")), {})
        self._take_ending(candidate)
        content = candidate.get("content")
        if content is not None and not isinstance(content, dict):
            self.note_malformed("A candidate's content is not an object.")
        return self.objects_in(as_object(content).get("parts"), "`parts` is not an array of objects.")

    def _take_ending(self, candidate: dict[str, Any]) -> None:
        given, detail = candidate.get("finishReason"), as_text(candidate.get("finishMessage"))
        reason = _REASON_NAMES.get(given, str(given)) if isinstance(given, int) else as_text(given).upper()
        finish = _FINISHES.get(reason, "other")
        if finish != "none":
            self.reply.finish = finish
        if reason in _REJECTIONS or detail.startswith((_MALFORMED, _UNEXPECTED)):
            generated = detail.removeprefix(_MALFORMED).strip() if detail.startswith(_MALFORMED) else ""
            self.note_rejection(reason if generated else f"{reason} {detail}".strip(), generated)
        elif reason == "MISSING_THOUGHT_SIGNATURE":
            self.note_error({"message": detail or "A thought_signature is missing."}, 400)

    def _take_parts(self, parts: list[dict[str, Any]]) -> None:
        reply = self.reply
        reply.echo = _joined_text(_joined_calls(parts))
        reply.text = "".join(as_text(part.get("text")) for part in reply.echo if not part.get("thought"))
        reply.reasoning = "".join(as_text(part.get("text")) for part in reply.echo if part.get("thought"))
        reply.other_output = any(not part.keys() <= _PLAIN_FIELDS for part in reply.echo)
        for part in reply.echo:
            call = part.get("functionCall")
            if isinstance(call, dict):
                self._take_call(call)
            elif call is not None:
                self.note_malformed("A functionCall is not an object.", jsontext.dump(part))

    def _take_call(self, call: dict[str, Any]) -> None:
        name, call_id = as_text(call.get("name")), as_text(call.get("id"))
        if not call.get("willContinue"):
            self.add_call_from_value(name, call_id, call.get("args"))
            return
        self.reply.calls.append(Call(name, None, call_id, jsontext.dump(call.get("args"))))
        if self.reply.finish == "stop":
            self.note_unterminated(f"the rest of the call to {name}")


def _joined_text(parts: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Join a stream's pieces of text into one part. A signed part stays as it came, even with no text."""
    joined: list[dict[str, Any]] = []
    for (is_plain, _), run in groupby(parts, lambda part: (part.keys() <= {"text", "thought"}, part.get("thought"))):
        pieces = list(run)
        if not is_plain:
            joined += pieces
        elif text := "".join(as_text(piece.get("text")) for piece in pieces):
            joined.append({**pieces[0], "text": text})
    return joined


def _joined_calls(parts: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Join the parts over which Vertex spreads a call. Each says `willContinue`, and has values with their paths."""
    runs: list[list[dict[str, Any]]] = []
    unfinished: list[dict[str, Any]] | None = None
    for part in parts:
        call = part.get("functionCall")
        if unfinished and isinstance(call, dict) and not call.get("name"):
            run = unfinished
            run.append(part)
        else:
            runs.append(run := [part])
        if isinstance(call, dict):
            unfinished = run if call.get("willContinue") else None
    return [_whole_call(run) if run[1:] or _partial_args(run[0]) else run[0] for run in runs]


def _partial_args(part: dict[str, Any]) -> list[dict[str, Any]]:
    return as_objects(as_object(part.get("functionCall")).get("partialArgs"))


def _whole_call(run: list[dict[str, Any]]) -> dict[str, Any]:
    call = {key: value for part in run for key, value in part["functionCall"].items() if value}
    call.pop("partialArgs", None)
    if not run[-1]["functionCall"].get("willContinue"):
        call.pop("willContinue", None)
    pieces: dict[str, list[dict[str, Any]]] = {}
    for piece in (piece for part in run for piece in _partial_args(part)):
        pieces.setdefault(as_text(piece.get("jsonPath")), []).append(piece)
    call["args"] = as_object(call.get("args"))
    for path, of_value in pieces.items():
        strings = [as_text(piece["stringValue"]) for piece in of_value if "stringValue" in piece]
        others = [piece[key] for piece in of_value for key in ("numberValue", "boolValue") if key in piece]
        text = "".join(strings) if strings else None
        _set_at_path(call["args"], path, others[-1] if others else text)
    return {key: value for part in run for key, value in part.items()} | {"functionCall": call}


def _set_at_path(arguments: dict[str, Any], path: str, value: Any) -> None:
    """Set the value at a path such as `$.stops[0].city`. Array items come in order."""
    steps = [int(index) if index else dotted or quoted for dotted, index, quoted in _PATH_STEP.findall(path)]
    steps = steps[: jsontext.MAX_DEPTH]
    node: Any = arguments
    for depth, step in enumerate(steps, 1):
        child = value
        if depth < len(steps):
            child = [] if isinstance(steps[depth], int) else {}
        if isinstance(node, dict) and isinstance(step, str):
            node = node.setdefault(step, child)
        elif isinstance(node, list) and isinstance(step, int):
            if step >= len(node):
                node.append(child)
            node = node[min(step, len(node) - 1)]
