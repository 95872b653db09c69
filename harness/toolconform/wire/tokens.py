"""Recovers what the model wrote, before any parser saw it, from the tokens that a reply lists under `logprobs`."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from toolconform.core.conversation import Call
from toolconform.formats import jsontext
from toolconform.formats.jsonpaths import value_at
from toolconform.formats.jsonvalues import as_objects, as_text
from toolconform.scenario.schemas import violations
from toolconform.wire import leaks
from toolconform.wire.dialect import Dialect
from toolconform.wire.framing import decode
from toolconform.wire.reply import Reply
from toolconform.wire.request import RequestSummary

LIST_TOKENS = {"logprobs": True}  # the field that asks for them

_END_TOKENS = 2  # billed, and not listed
_THINKING_TAG_TOKENS = 8  # Ollama does not list the tags around reasoning, or the blank lines beside them
_END_TOKEN = re.compile(r"(?:<[|｜][^<>]*[|｜]>|</s>|<eos>|<end_of_turn>)\s*\Z")
# Special tokens, and the roles and channels that some formats spell out between them.
_FRAMING = re.compile(r"<[|｜]?/?[\w▁]+[|｜]?>|\[/?[A-Z_]+\]|assistant|analysis|final|\s")


def listed_tokens(dialect: Dialect, body: bytes) -> list[bytes]:
    """Return the tokens that an unstreamed reply lists, if any."""
    if not dialect.logprobs_at or b'"logprobs"' not in body:
        return []
    try:
        listed = value_at(jsontext.parse(decode(body)), dialect.logprobs_at)
        # A token may be part of a character, which only its bytes show.
        return [bytes(list(token.get("bytes") or as_text(token.get("token")).encode())) for token in as_objects(listed)]
    except (ValueError, TypeError):
        return []


def written_text(dialect: Dialect, body: bytes, reply: Reply) -> str | None:
    """Return what the model wrote after its reasoning, or None if billed tokens are missing from the list."""
    pieces = listed_tokens(dialect, body)
    billed = reply.usage.output
    unlisted = _END_TOKENS + (_THINKING_TAG_TOKENS if reply.reasoning else 0)
    if not (pieces and billed and len(pieces) >= billed - unlisted):
        return None
    text = decode(b"".join(pieces))
    markups = leaks.find_markup(text, RequestSummary())
    if markups and markups[0].state == "complete" and text.lstrip().startswith(markups[0].text):
        return text  # whatever the server took for reasoning was inside the call
    reasoning = reply.reasoning.strip()
    if reasoning and reasoning in text:
        return text.partition(reasoning)[2]  # the server's own split holds for any family's markers
    thinking, answer = leaks.split_thinking(text)
    return None if reasoning and not thinking else answer


def written_calls(text: str, request: RequestSummary, delivered: Sequence[Call]) -> list[Call] | None:
    """Return the calls that can be read in the model's text, or None if it has markup that is no whole call.

    No calls does not mean that the model wrote none: its format may have no marker that is known here.
    XML-like calls state no types. Where a value has two readings that its schema allows, the delivered one is taken.
    """
    markups = [markup for markup in leaks.find_markup(text, request) if markup.state != "stray"]
    if all(markup.is_discussed for markup in markups):
        return []
    if any(markup.state != "complete" or markup.is_discussed for markup in markups):
        return None
    if all(markup.calls for markup in markups):
        return [call for markup in markups for call in markup.calls]
    tagged = (form for form in leaks.FORMATS if form.name_tag)
    starts = {form: tag.start() for form in tagged if (tag := re.search(form.name_tag, markups[0].text))}
    if not starts:
        return None
    form = min(starts, key=starts.__getitem__)
    calls = []
    for name, inside in _sections(form.name_tag, text):
        values = _tagged_values(form, inside)
        if values is None:
            return None
        schema = request.tools.get(name) or {}
        calls.append(Call(name, {key: _typed(key, value, schema, delivered) for key, value in values.items()}))
    return calls


def without_end_token(text: str) -> str:
    return _END_TOKEN.sub("", text)


def is_silence(text: str) -> bool:
    """Return whether a text holds nothing but the tokens that frame a reply."""
    return not _FRAMING.sub("", text)


def has_broken_call(text: str) -> bool:
    """Return whether a text holds a call that begins in a known format, by naming its tool, and then breaks it."""
    return any(markup.state == "broken" and markup.name for markup in leaks.find_markup(text, RequestSummary()))


def has_markers(text: str) -> bool:
    """Return whether a text holds a call between a family's markers, and not as bare JSON or a bare name."""
    return any(re.match(r"<|\[[A-Z]", markup.text) for markup in leaks.find_markup(text, RequestSummary()))


def opening(text: str, request: RequestSummary) -> str:
    """Return what comes before the tool's name in a text's first whole call, which tells its format."""
    markup = next((markup for markup in leaks.find_markup(text, request) if markup.state == "complete"), None)
    return "".join(markup.text.partition(markup.name)[0].split()) if markup and markup.name else ""


def _tagged_values(form: leaks.CallFormat, call: str) -> dict[str, str] | None:
    """Return the text of each value in a call. A value runs to the last closing tag before the next one opens."""
    if not re.search(leaks.TAGGED_END, call):
        return None
    values = {}
    for key, rest in _sections(form.key_tag, call):
        value = re.fullmatch(leaks.TAGGED_VALUE, rest)
        if value is None or key in values:
            return None
        values[key] = value[1].removeprefix(form.padding).removesuffix(form.padding)
    has_unread_text = not values and re.sub(r"<[^<>]*>", "", call).strip()
    return None if has_unread_text else values


def _sections(tag: str, text: str) -> Iterator[tuple[str, str]]:
    """Return the name in each opening tag, with the text from there to the next such tag."""
    _, *pieces = re.split(tag, text)
    return zip(pieces[::2], pieces[1::2], strict=True)


def _typed(key: str, text: str, schema: dict[str, Any], delivered: Sequence[Call]) -> Any:
    """Return the value that a parameter's text stands for: the text itself, or the JSON that it spells."""
    try:
        readings = [text, jsontext.parse(text)]
    except ValueError:
        return text
    allowed = [
        value for value in readings if not any(each.path[:1] == (key,) for each in violations(schema, {key: value}))
    ]
    candidates = allowed or readings
    given = [jsontext.dump(call.arguments[key]) for call in delivered if call.arguments and key in call.arguments]
    return next((value for value in candidates if jsontext.dump(value) in given), candidates[0])
