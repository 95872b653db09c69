"""Reads a reply of Gemini's generateContent: one response, or a stream of them as events or as a JSON array."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import Any

from toolconform.core.codes import Code
from toolconform.core.conversation import Call
from toolconform.formats import jsontext
from toolconform.formats.jsonvalues import as_int, as_object, as_objects, as_text
from toolconform.wire.assembly import (
    add_call_from_value,
    as_count,
    note,
    note_error,
    note_rejected_generation,
    note_unterminated,
    parse_object,
)
from toolconform.wire.dialects.envelope import events_of
from toolconform.wire.framing import decode, json_lines
from toolconform.wire.reply import Finish, Reply, Usage
from toolconform.wire.request import RequestSummary

_FINISHES: dict[str, Finish] = {
    "": "none",
    "FINISH_REASON_UNSPECIFIED": "none",
    "STOP": "stop",
    "MAX_TOKENS": "length",
    "CONTINUATION": "length",
    **dict.fromkeys(
        ("SAFETY", "RECITATION", "LANGUAGE", "BLOCKLIST", "PROHIBITED_CONTENT", "SPII", "MODEL_ARMOR", "ESCALATION"),
        "filtered",
    ),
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


def read(body: bytes, summary: RequestSummary) -> Reply:
    """Return the reply in a 2xx body, with the findings that only this dialect can make."""
    reply = Reply()
    parts: list[dict[str, Any]] = []
    raw = ""
    is_response = False
    for raw in _responses(reply, body, summary):
        response = parse_object(reply, raw)
        if response is None:
            continue
        if error := response.get("error"):
            note_error(reply, summary, error, raw, as_int(as_object(error).get("code")) or 200)
            break
        if not _RESPONSE_FIELDS.isdisjoint(response):
            is_response = True
            parts += _take_response(reply, summary, response, raw)
    if not is_response and not reply.failure:
        note(reply, Code.ENVELOPE_MALFORMED, "The body has no candidates.", raw)
    elif is_response and summary.stream and reply.finish == "none":
        note_unterminated(reply, "a finishReason", raw)
    _take_parts(reply, parts, raw)
    return reply


def _responses(reply: Reply, body: bytes, summary: RequestSummary) -> Iterator[str]:
    """Yield the text of each response in the body, however they are framed."""
    if events := events_of(reply, body, summary):
        yield from (event.data for event in events)
        # An error in mid-stream comes as bare JSON, outside any event.
        if bare := "\n".join(line for line in json_lines(body) if not line.startswith(_SSE_FIELDS)):
            yield bare
        return
    text = decode(body)
    try:
        array = jsontext.parse(text) if text.lstrip().startswith("[") else None
    except ValueError:
        array = None
    yield from map(jsontext.dump, array) if array else [text]


def _take_response(reply: Reply, summary: RequestSummary, response: dict[str, Any], raw: str) -> list[dict[str, Any]]:
    usage = as_object(response.get("usageMetadata"))
    counted = Usage(
        prompt=as_count(usage.get("promptTokenCount")),
        output=as_count(usage.get("candidatesTokenCount"), usage.get("thoughtsTokenCount")),
        cached=as_count(usage.get("cachedContentTokenCount")),
        reasoning=as_count(usage.get("thoughtsTokenCount")),
    )
    if counted != Usage():
        reply.usage = counted
    if as_object(response.get("promptFeedback")).get("blockReason"):
        reply.finish = "filtered"
    candidate = next((one for one in _objects(reply, response, "candidates", raw) if not one.get("index")), {})
    _take_ending(reply, summary, candidate, raw)
    content = candidate.get("content")
    if content is not None and not isinstance(content, dict):
        note(reply, Code.ENVELOPE_MALFORMED, "A candidate's content is not an object.", raw)
    return _objects(reply, as_object(content), "parts", raw)


def _objects(reply: Reply, parent: dict[str, Any], key: str, raw: str) -> list[dict[str, Any]]:
    objects = as_objects(parent.get(key))
    if parent.get(key) not in (None, objects):
        note(reply, Code.ENVELOPE_MALFORMED, f"`{key}` is not an array of objects.", raw)
    return objects


def _take_ending(reply: Reply, summary: RequestSummary, candidate: dict[str, Any], raw: str) -> None:
    given, detail = candidate.get("finishReason"), as_text(candidate.get("finishMessage"))
    reason = _REASON_NAMES.get(given, str(given)) if isinstance(given, int) else as_text(given).upper()
    finish = _FINISHES.get(reason, "other")
    if finish != "none":
        reply.finish = finish
    if reason in _REJECTIONS or detail.startswith((_MALFORMED, _UNEXPECTED)):
        generated = detail.removeprefix(_MALFORMED).strip() if detail.startswith(_MALFORMED) else ""
        note_rejected_generation(reply, summary, reason if generated else f"{reason} {detail}".strip(), generated, raw)
    elif reason == "MISSING_THOUGHT_SIGNATURE":
        note_error(reply, summary, {"message": detail or "A thought_signature is missing."}, raw, 400)


def _take_parts(reply: Reply, parts: list[dict[str, Any]], last_event: str) -> None:
    reply.echo = _joined_text(_joined_calls(parts))
    texts = [(bool(part.get("thought")), as_text(part.get("text"))) for part in reply.echo]
    reply.text = "".join(text for is_thought, text in texts if not is_thought)
    reply.reasoning = "".join(text for is_thought, text in texts if is_thought)
    reply.other_output = any(not part.keys() <= _PLAIN_FIELDS for part in reply.echo)
    for part in reply.echo:
        call = part.get("functionCall")
        if call is None:
            continue
        if not isinstance(call, dict):
            note(reply, Code.ENVELOPE_MALFORMED, "A functionCall is not an object.", jsontext.dump(part))
            continue
        name, call_id = as_text(call.get("name")), as_text(call.get("id"))
        if not call.get("willContinue"):
            add_call_from_value(reply, name, call_id, call.get("args"))
            continue
        reply.calls.append(Call(name, None, call_id, jsontext.dump(call.get("args"))))
        if reply.finish == "stop":
            note_unterminated(reply, f"the rest of the call to {name}", last_event)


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
