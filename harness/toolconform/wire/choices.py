"""Reads a reply that has several choices, as `n` or `candidateCount` asks for. A dialect reads only the first."""

import re
from collections import defaultdict
from collections.abc import Callable, Mapping
from typing import Any

from msgspec.structs import replace

from toolconform.formats import jsontext
from toolconform.formats.jsonvalues import as_int, as_object, as_objects, parsed_if_json
from toolconform.wire.dialect import Dialect
from toolconform.wire.framing import decode, sse_events
from toolconform.wire.reply import Reply
from toolconform.wire.request import RequestSummary

_CHOICES_FIELD = {"openai-chat": "choices", "gemini": "candidates"}
_LATER_INDEX = re.compile(rb'"index"\s*:\s*[1-9]')  # this spares most streams a second parse


def read_choices(
    dialect: Dialect, summary: RequestSummary, body: bytes, read: Callable[[RequestSummary, bytes], Reply]
) -> Reply:
    """Return the first choice as `read` reads it, with the findings that only the later ones have."""
    others = _later_choices(dialect, body)
    if others:  # the usage sums all choices, so it says nothing about the limit of one
        summary = replace(summary, max_tokens=None)
    first = read(summary, body)
    in_first = {(found.code, found.severity, found.message) for found in first.findings}
    first.later_findings = [
        replace(found, message=f"In choice {index + 1}: {found.message}")
        for index, alone in others.items()
        for found in read(summary, alone).findings
        if (found.code, found.severity, found.message) not in in_first  # as a fault of the envelope would be
    ]
    return first


def asks_for_several(request: Mapping[str, Any]) -> bool:
    """Return whether a request's body asks for more than one choice."""
    return (as_int(request.get("n") or as_object(request.get("generationConfig")).get("candidateCount")) or 1) > 1


def _later_choices(dialect: Dialect, body: bytes) -> dict[int, bytes]:
    """Return, by the index of each choice after the first, the body that a reply with that choice alone would have."""
    field = _CHOICES_FIELD.get(dialect.name)
    if field is None:
        return {}
    if events := list(sse_events(body)):
        texts = [event.data for event in events] if _LATER_INDEX.search(body) else []
        own, shared = _by_choice([parsed_if_json(text) for text in texts], field)
        return {index: b"".join(map(_event, [*chunks, *shared])) for index, chunks in own.items()}
    whole = parsed_if_json(decode(body))
    if isinstance(whole, list):  # Gemini streams an array, unless it is asked for events
        own, shared = _by_choice(whole, field)
        return {index: jsontext.encode([*chunks, *shared]) for index, chunks in own.items()}
    choices = as_objects(as_object(whole).get(field))
    # Some servers give every choice the index 0, or none.
    first = next((choice for choice in choices if not choice.get("index")), None)
    return {
        place: jsontext.encode(_with_only(choice, whole, field))
        for place, choice in enumerate(choices)
        if choice is not first
    }


def as_choices(messages: list[dict[str, Any]], request: Mapping[str, Any]) -> list[list[dict[str, Any]]]:
    """Group a reply's logged messages by choice. Unless several were asked for, all are parts of one answer."""
    return [[message] for message in messages] if asks_for_several(request) else [messages]


def _by_choice(chunks: list[Any], field: str) -> tuple[dict[int, list[Any]], list[Any]]:
    """Return the chunks of each later choice, and those that belong to no choice, such as the usage and the end."""
    own, shared = defaultdict(list), []
    for chunk in chunks:
        choices = as_objects(as_object(chunk).get(field))
        if not choices:
            shared.append(chunk)
        for choice in choices:
            if index := as_int(choice.get("index")):
                own[index].append(_with_only(choice, chunk, field))
    return own, shared


def _with_only(choice: dict[str, Any], holder: dict[str, Any], field: str) -> dict[str, Any]:
    return holder | {field: [choice | {"index": 0}]}


def _event(chunk: Any) -> bytes:
    return b"data: " + (chunk.encode() if isinstance(chunk, str) else jsontext.encode(chunk)) + b"\n\n"
