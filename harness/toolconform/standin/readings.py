"""Checks that what a template writes for some calls can be read in only one way.

A server may only be blamed for its reading of a text that has no other. No parser is used here. The template renders
a call again with one part changed, which shows the part's delimiters and what the format cannot tell apart.
"""

import ast
import json
import re
import warnings
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import Any

from msgspec.structs import replace

from toolconform.core.conversation import Call, Tool
from toolconform.formats.jsonpaths import Path, edited, value_at
from toolconform.formats.jsontext import brief, parts, strings_in
from toolconform.scenario.schemas import violations
from toolconform.standin.template import TAG, Unwritable
from toolconform.standin.turns import TurnWriter

_PLACEHOLDER = "qzpart"  # takes the place of one name or value
_PUNCTUATION = re.compile(r"""[,:={}\[\]()"']|\A\s|\s\Z|\A\Z""")  # what a name cannot hold where nothing quotes it
_NEEDS_ESCAPE = re.compile(r"[\\\x00-\x1f]")


def check_prose(writer: TurnWriter, text: str) -> None:
    """Raise Unwritable if text or reasoning could be taken for the format's own markup."""
    check_markers(writer, text)
    if markup := next((each for each in sorted(writer.markup) if each in text), None):
        raise Unwritable(f"the text holds {markup}, which this format cannot tell from its own markup")
    opening = writer.sample.lstrip()
    if not TAG.match(opening) and opening[0] in "{[" and text.lstrip().startswith(opening[0]):
        raise Unwritable("the text starts as a call does in this format")


def check_markers(writer: TurnWriter, text: str) -> None:
    """Raise Unwritable if the text holds a token that ends the reply or that servers strip."""
    for marker, is_special in writer.family.markers.items():
        if marker in text and (is_special or marker in writer.family.ends):
            raise Unwritable(f"the text holds {marker}, which is a special token in this family")


def check_call(writer: TurnWriter, call: Call, tools: Sequence[Tool]) -> None:
    """Raise Unwritable unless the call's text, with its tool's schema, has a single reading."""
    check_markers(writer, "\n".join(strings_in(call.arguments)))
    rendering = _Rendering(writer, call, next(tool for tool in tools if tool.name == call.name))
    for path, value in islice(parts(call.arguments), 1, None):
        if isinstance(key := path[-1], str):
            members = value_at(call.arguments, path[:-1]).items()
            renamed = {_PLACEHOLDER if name == key else name: item for name, item in members}
            rendering.check_delimiters(key, rendering.with_value(path[:-1], renamed), "the name")
        if isinstance(value, str):
            rendering.check_delimiters(value, rendering.with_value(path, _PLACEHOLDER), "the string")
        if isinstance(value, dict | list):
            rendering.check_container(path, value)
        rendering.check_type(path, value)


class _Rendering:
    """One call as the family writes it."""

    def __init__(self, writer: TurnWriter, call: Call, tool: Tool) -> None:
        self._writer, self._call, self._tool = writer, call, tool
        self._text = self.with_value((), call.arguments)

    def with_value(self, path: Path, value: Any) -> str:
        """Return the call's text with this value at `path` in its arguments."""
        call = replace(self._call, arguments=edited(self._call.arguments, {path: value}))
        return self._writer.body("", [call], [self._tool])

    def check_delimiters(self, text: str, marked: str, what: str) -> None:
        """Check a string or a name. `marked` is the call's text with the placeholder in its place."""
        before, found, after = marked.partition(_PLACEHOLDER)
        if not found:
            raise Unwritable(f"the template leaves out {what} {brief(text)}")
        closer = self._first_delimiter(after)
        escaped = {json.dumps(text, ensure_ascii=only_ascii)[1:-1] for only_ascii in (False, True)}
        is_quoted = closer in ("'", '"')
        if is_quoted and any(self._holds(before, each, after) for each in escaped):
            if closer == "'" and "'" in text:
                raise Unwritable(f"the template does not escape the quote in {what} {brief(text)}")
            return
        if "]]>" not in text and self._holds(before, f"<![CDATA[{text}]]>", after):
            return
        if not self._holds(before, text, after):
            raise Unwritable(f"the template changes {what} {brief(text)}")
        if is_quoted and (closer in text or _NEEDS_ESCAPE.search(text)):
            raise Unwritable(f"the template does not escape {what} {brief(text)}")
        if closer in text or (not is_quoted and _PUNCTUATION.fullmatch(closer) and _PUNCTUATION.search(text)):
            raise Unwritable(f"{what} {brief(text)} holds a delimiter of this format, which has no escape for it")

    def _first_delimiter(self, text: str) -> str:
        """Return the tag, the marker or else the character with which the text starts."""
        text = text.lstrip()
        if tag := TAG.match(text):
            return tag[0]
        return max(filter(text.startswith, self._writer.family.markers), key=len, default=text[:1])

    def _holds(self, before: str, spelling: str, after: str) -> bool:
        """Return whether the call's text has this spelling where the placeholder stood."""
        if self._text == before + spelling + after:
            return True
        # A template that sorts names, or prints one twice, has other text around the placeholder.
        moved = sorted(self._text) == sorted((before + _PLACEHOLDER + after).replace(_PLACEHOLDER, spelling))
        return moved and spelling + after[:1] in self._text

    def check_type(self, path: Path, value: Any) -> None:
        """Check that no value of another type, which the schema allows as well, is written in the same way."""
        for other in _look_alikes(value):
            if violations(self._tool.parameters or {}, edited(self._call.arguments, {path: other})):
                continue
            typed = other if isinstance(value, str) else value
            written = self.with_value(path, typed)
            if any(written == self.with_value(path, each) for each in _spellings(typed)):
                both = f"{brief(value)} from {brief(other)}"
                raise Unwritable(f"this format cannot tell {both}, and the schema allows both")

    def check_container(self, path: Path, value: Any) -> None:
        """Check an object or an array."""
        closer = self._first_delimiter(self.with_value(path, _PLACEHOLDER).partition(_PLACEHOLDER)[2])
        if len(closer) > 1 and any(closer in text for text in strings_in(value)):
            raise Unwritable(f"{brief(value)} holds a delimiter of this format, which has no escape for it")
        is_python = repr(value) != json.dumps(value, ensure_ascii=False) and repr(value) in self._text
        if is_python and not self._writer.is_pythonic:
            raise Unwritable(f"the template prints {brief(value)} as Python does, which no model would")


def _spellings(value: Any) -> set[str]:
    compact = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return {json.dumps(value, ensure_ascii=False), json.dumps(value), compact, str(value)}


def _look_alikes(value: Any) -> Iterator[Any]:
    """Yield the strings that spell a value, or the values that a string spells in JSON or Python."""
    if not isinstance(value, str):
        yield from sorted(_spellings(value))
        return
    for read in (json.loads, ast.literal_eval):
        with warnings.catch_warnings(action="ignore"), suppress(ValueError, SyntaxError, TypeError, RecursionError):
            other = json.loads(json.dumps(read(value.strip()), allow_nan=False))
            if not isinstance(other, str):
                yield other
