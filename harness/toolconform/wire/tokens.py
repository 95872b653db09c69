"""Recovers what the model wrote, before any parser saw it, from the tokens that a reply lists under `logprobs`."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from toolconform.core.conversation import Call
from toolconform.formats import jsontext
from toolconform.scenario.schemas import violations
from toolconform.wire import leaks
from toolconform.wire.assembly import as_objects, as_text
from toolconform.wire.dialect import Dialect
from toolconform.wire.framing import decode
from toolconform.wire.reply import Reply
from toolconform.wire.request import RequestSummary

_END_TOKENS = 2  # billed, and not listed
_DSML = r"(?:[|｜]+ ?DSML ?[|｜]+ ?)?"
# The XML-like formats of Qwen3-Coder, of DeepSeek and MiniMax, and of GLM. Only the first pads values with newlines.
_TAGGED_CALL = re.compile(
    rf'<function=([^<>\s]+)>|<{_DSML}invoke name="([^"]+)">|<tool_call>\s*([\w.-]+)\s*(?=<arg_key>|</tool_call>)'
)
_TAGGED_KEY = re.compile(
    rf'<parameter=([^<>]+)>|<{_DSML}parameter name="([^"]+)"[^<>]*>|<arg_key>([^<>]+)</arg_key>\s*<arg_value>'
)
_TAGGED_VALUE = re.compile(rf"(?s)(.*)</{_DSML}(?:parameter|arg_value)>(?:\s*<[^<>]*>)*\s*")


def written_text(dialect: Dialect, body: bytes, reply: Reply) -> str | None:
    """Return what the model wrote after its reasoning, or None unless every token that was billed is listed."""
    try:
        listed = jsontext.parse(decode(body))
        for step in dialect.logprobs_at:
            listed = listed[step]
        tokens = as_objects(listed)
        # A token may be part of a character, which only its bytes show.
        pieces = [bytes(list(token.get("bytes") or as_text(token.get("token")).encode())) for token in tokens]
    except (ValueError, LookupError, TypeError):
        return None
    billed = reply.usage.output
    if not (tokens and billed and len(tokens) >= billed - _END_TOKENS):
        return None
    text = decode(b"".join(pieces))
    if reasoning := reply.reasoning.strip():
        # The server's own split holds for any family's markers.
        return text.partition(reasoning)[2] if reasoning in text else leaks.split_thinking(text)[1]
    return leaks.split_thinking(text)[1]


def written_calls(text: str, request: RequestSummary, delivered: Sequence[Call]) -> list[Call] | None:
    """Return the calls in the model's text, or None if any of them is broken or in a form that is not known here.

    XML-like calls state no types. Where a value has two readings that its schema allows, the delivered one is taken.
    """
    markups = [markup for markup in leaks.find_markup(text, request) if markup.state != "stray"]
    if markups and all(markup.calls for markup in markups):
        meant = [markup for markup in markups if markup.state == "complete" and not markup.is_discussed]
        return [call for markup in meant for call in markup.calls]
    if not markups:
        return []
    calls = []
    for name, inside in _sections(_TAGGED_CALL, text):
        arguments = {}
        for key, rest in _sections(_TAGGED_KEY, inside):
            value = _TAGGED_VALUE.fullmatch(rest)
            if value is None or key in arguments:
                return None
            written = value[1].removeprefix("\n").removesuffix("\n") if "<parameter=" in inside else value[1]
            given = [call.arguments[key] for call in delivered if call.arguments and key in call.arguments]
            arguments[key] = _typed(key, written, request.tools.get(name) or {}, given)
        if not arguments and re.sub(r"<[^<>]*>", "", inside).strip():
            return None
        calls.append(Call(name, arguments))
    is_whole = all(markup.state == "complete" for markup in markups)
    return calls if calls and is_whole else None


def _sections(opener: re.Pattern[str], text: str) -> Iterator[tuple[str, str]]:
    """Yield the name in each opening tag, with the text from there to the next such tag."""
    tags = list(opener.finditer(text))
    for tag, following in zip(tags, [*tags[1:], None], strict=False):
        yield tag[1] or tag[2] or tag[3], text[tag.end() : following.start() if following else None]


def _typed(key: str, text: str, schema: dict[str, Any], delivered: list[Any]) -> Any:
    """Return the value that a parameter's text stands for: the text itself, or the JSON that it spells."""
    try:
        readings = [text, jsontext.parse(text)]
    except ValueError:
        return text
    allowed = [
        value for value in readings if not any(each.path[:1] == (key,) for each in violations(schema, {key: value}))
    ]
    candidates = allowed or readings
    return next((value for value in candidates if jsontext.dump(value) in map(jsontext.dump, delivered)), candidates[0])
