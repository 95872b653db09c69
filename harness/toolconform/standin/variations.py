"""What real models write and templates do not show: the other legal forms of a call, and slips."""

import json
import re
from collections.abc import Container, Sequence

from toolconform.core.conversation import Call, Tool
from toolconform.formats.jsontext import strings_in
from toolconform.scenario.model import Form, Slip
from toolconform.standin.script import TEXT_AFTER_CALL
from toolconform.standin.template import TAG, Unwritable
from toolconform.standin.turns import TurnWriter

_JSON_LAYOUTS = {"compact-json": json.JSONEncoder(separators=(",", ":")), "indented-json": json.JSONEncoder(indent=4)}
_OTHER_KEY = {'"arguments":': '"parameters":', '"parameters":': '"arguments":'}


def in_form(turns: TurnWriter, form: Form, calls: Sequence[Call], tools: Sequence[Tool]) -> str:
    """Return the calls in another legal form, with the end token."""
    written = usual = turns.body("", calls, tools) + turns.end(calls)
    if form == "python-literals":
        written = turns.body("", calls, tools, python_literals=True) + turns.end(calls)
    elif form in _JSON_LAYOUTS:
        for call in calls:
            spelt = json.dumps(call.arguments, ensure_ascii=False)
            written = written.replace(spelt, _JSON_LAYOUTS[form].encode(call.arguments))
    elif form in turns.known.forms:
        written = re.sub(*turns.known.forms[form], usual)
    if written == usual:
        raise Unwritable(f"this family has no form '{form}'")
    return written


def with_slip(body: str, slip: Slip, calls: Sequence[Call]) -> str:
    """Return the text of a reply with a slip in its last call. Slips that leave the text as it is are the caller's."""
    name_start = body.rfind(calls[-1].name)
    last_string = [calls[-1].name, *strings_in(calls[-1].arguments)][-1]
    values_end = max(body.rfind(last_string) + len(last_string), name_start)
    openers = list(TAG.finditer(body, 0, name_start))
    closers = list(TAG.finditer(body, values_end))
    brackets = list(re.compile(r"[\]})]").finditer(body, values_end))
    match slip:
        case "no-opener":
            return _without(body, openers[:1], "no tag before a call")
        case "no-closer":
            return _without(body, closers[-1:] or brackets[-1:], "nothing that closes a call")
        case "no-inner-closer":
            inner = sorted((*closers, *brackets), key=re.Match.start)[:-1]
            return _without(body, inner[:1], "nothing that closes a part of a call")
        case "text-after-call":
            return f"{body}\n{TEXT_AFTER_CALL}"
        case "other-key":
            if key := next(filter(body.__contains__, _OTHER_KEY), None):
                return body.replace(key, _OTHER_KEY[key], 1)
            raise Unwritable("this format has no key for the arguments")
    return body


def with_split_markers(tokens: list[bytes], markers: Container[str]) -> list[bytes]:
    """Return the tokens with each marker written byte by byte, but for the one that ends the reply."""
    split: list[bytes] = []
    for token in tokens[:-1]:
        split += [bytes([byte]) for byte in token] if token.decode(errors="ignore") in markers else [token]
    if split == tokens[:-1]:
        raise Unwritable("this family's calls have no marker that is one token")
    return split + tokens[-1:]


def _without(body: str, parts: Sequence[re.Match[str]], lack: str) -> str:
    if not parts:
        raise Unwritable(f"this format has {lack}")
    return body[: parts[0].start()] + body[parts[0].end() :]
