"""Reads YAML within limits, keeping line numbers. Values mean what they look like: `NO` and `12:30` are text."""

import math
import re
from base64 import b64decode
from collections import ChainMap
from collections.abc import Callable
from os import PathLike
from pathlib import Path
from typing import Any

import yaml
from yaml import AliasEvent, MappingEndEvent, MappingStartEvent, ScalarEvent, SequenceEndEvent, StreamEndEvent

from toolconform.core.errors import InputError, TooLarge
from toolconform.formats.files import MAX_FILE_BYTES, read_text
from toolconform.formats.jsontext import MAX_DEPTH, brief, depth_of
from toolconform.formats.node import Node, Places, Source

# Aliases may add this many characters, plus so many for each character of the file.
ALIAS_ALLOWANCE = 2 * 2**20
ALIAS_RATIO = 100
MAX_NUMBER_LENGTH = 1000

WORDS = {
    spelling: value
    for word, value in {"true": True, "false": False, "null": None, "~": None, "": None}.items()
    for spelling in (word, word.title(), word.upper())
}
NUMBER = re.compile(r"-?(?:0|[1-9][0-9]*)(\.[0-9]+)?([eE][-+]?[0-9]+)?")
_HASH_IN_TEXT = re.compile(r" #(?:(\d)|[^\s#])")
_FALSE_SPACE = re.compile(r"^(?:[ -]*|[ -]*[\w$]+:)\xa0", re.MULTILINE)
_SURROGATE_ESCAPE = re.compile(r"\\(u[dD][89a-fA-F][0-9a-fA-F]{2})")
_ESCAPE = re.compile(rf"{_SURROGATE_ESCAPE.pattern}|\\\\")
_TAG = "tag:yaml.org,2002:"
_JSON_TAGS = {None, "!", *(_TAG + name for name in ("str", "int", "float", "bool", "null", "map", "seq"))}
_TEXT_TAGS = {"!", _TAG + "str", _TAG + "python/str", _TAG + "python/unicode"}
_BYTES_TAGS = {"!binary", _TAG + "binary"}
_TOO_DEEP = f"this is nested deeper than the limit of {MAX_DEPTH} levels"
_CURES = {
    "mapping values are not allowed": "Put quotes around text that holds ': ', and check the indentation.",
    "cannot start any token": "Indent with spaces, not tabs, and put quotes around text that starts with a symbol.",
    "tab character": "Indent with spaces, not tabs.",
    "escape character": "In single quotes, a backslash stands for itself.",
    "did not find expected": "Check the indentation, the quotes and the brackets.",
}


def load(path: Path, *, foreign: bool = False) -> Node:
    """Read a file that a person typed.

    `foreign` is for other tools' files: it allows unknown tags, duplicate keys and likely slips.
    """
    places: dict[int, Places] = {}
    return Node(Source(path, places), _read(read_text(path), path, foreign, places))


def parse(text: str, file: str | PathLike[str], *, foreign: bool = False) -> Any:
    """Return the data in text that a program wrote. No lines are kept, and `!!binary` gives bytes."""
    return _read(text, file, foreign, None)


def _read(text: str, file: str | PathLike[str], foreign: bool, places: dict[int, Places] | None) -> Any:
    if "\n=======" in text and (marker := re.search(r"^<{7}( |\r?$)", text, re.MULTILINE)):
        line = text.count("\n", 0, marker.start()) + 1
        raise InputError(file, line, "the file holds merge-conflict markers. Resolve the conflict.")
    try:
        return _Builder(text, file, foreign, places).document()
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(text, file, error) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, text.find(chr(error.character))) + 1
        message = f"YAML does not allow the character U+{error.character:04X}. Remove it, or save the file as UTF-8."
        raise InputError(file, line, message) from None
    except (ValueError, OverflowError) as error:
        raise InputError(file, None, f"this is not valid YAML: {error}") from None


def _syntax_error(text: str, file: str | PathLike[str], error: yaml.MarkedYAMLError) -> InputError:
    line = error.problem_mark.line + 1 if error.problem_mark else None
    if "nesting depth" in str(error.problem):  # the parser looks ahead, and may meet its own limit first
        return InputError(file, line, _TOO_DEEP)
    message = f"this is not valid YAML: {error.problem}"
    if error.context_mark and error.context_mark.line + 1 != line:
        message += f" {error.context} that starts on line {error.context_mark.line + 1}"
    cure = next((f" {cure}" for sign, cure in _CURES.items() if sign in message), "")
    if odd := _FALSE_SPACE.search(text):
        odd_line = text.count("\n", 0, odd.end()) + 1
        cure = f" Line {odd_line} has a no-break space where YAML needs a plain one."
    elif text.startswith("```"):
        cure = " Remove the Markdown fence around the file."
    return InputError(file, line, f"{message}.{cure}")


def _event_reader(text: str) -> Callable[[], Any]:
    r"""Return a function that gives the parser's next event.

    JSON writes an emoji as `\ud83d\ude00`, and libyaml refuses such escapes. So their backslashes are hidden from it
    behind a character that the text does not use, and each scalar is completed afterwards.
    """
    if not _SURROGATE_ESCAPE.search(text):
        return yaml.CBaseLoader(text).get_event
    used = set(text)
    mark = next(chr(code) for code in range(0xF0000, 0x110000) if chr(code) not in used)
    hidden = _ESCAPE.sub(lambda found: mark + found[1] if found[1] else found[0], text)
    parser = yaml.CBaseLoader(hidden)

    def next_event() -> Any:
        event: Any = parser.get_event()
        if type(event) is ScalarEvent and event.style == '"':
            halves = re.sub(f"{mark}u(....)", lambda found: chr(int(found[1], 16)), event.value)
            event.value = halves.encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")
        elif type(event) is ScalarEvent:
            event.value = event.value.replace(mark, "\\")
        return event

    return next_event


class _Builder:
    """Builds values straight from the parser's events. That is faster than building nodes, and can stop at a limit."""

    def __init__(self, text: str, file: str | PathLike[str], foreign: bool, places: dict[int, Places] | None) -> None:
        self.next = _event_reader(text)
        self.text = text
        self.file = file
        self.foreign = foreign
        self.places = places
        self.watch_slips = places is not None and not foreign
        self.watch_hashes = self.watch_slips and _HASH_IN_TEXT.search(text) is not None
        self.anchors: dict[str, tuple[Any, int, str | None]] = {}  # the value, its length when expanded, its spelling
        self.depths: dict[int, int] = {}  # of each value that an alias has repeated, by its `id`
        self.last_end: Any = None  # the event that closed the latest container
        self.added = 0  # characters that aliases have added

    def error(self, event: Any, message: str) -> InputError:
        return InputError(self.file, event.start_mark.line + 1, message)

    def document(self) -> Any:
        data = None
        self.next()
        while type(start := self.next()) is not StreamEndEvent:
            value = self.value(self.next(), 0)
            if data is None:
                data = value
            elif value is not None:
                raise self.error(start, "a second YAML document starts here. Keep one document in each file.")
            self.next()
        return data

    def value(self, event: Any, depth: int) -> Any:
        kind = type(event)
        if kind is AliasEvent:
            return self.alias(event, depth)
        if event.anchor is not None:
            return self.anchored(event, depth)
        if event.tag is not None:
            return self.tagged(event, depth)
        if kind is ScalarEvent:
            return event.value if event.style else self.plain(event)
        if depth >= MAX_DEPTH:
            raise self.error(event, _TOO_DEEP)
        return self.mapping(event, depth + 1) if kind is MappingStartEvent else self.sequence(depth + 1)

    def plain(self, event: Any) -> Any:
        """Return the value of a scalar without quotes."""
        text = event.value
        if text in WORDS:
            return WORDS[text]
        if text[0] <= "9" and (number := NUMBER.fullmatch(text)):
            if len(text) > MAX_NUMBER_LENGTH:
                raise self.error(event, f"this number is longer than the limit of {MAX_NUMBER_LENGTH} digits")
            if number.lastindex is None:
                return int(text)
            return float(text) if math.isfinite(float(text)) else text
        if (
            self.watch_hashes
            and (cut := _HASH_IN_TEXT.match(self.text, event.end_mark.index))
            and (cut[1] or " " in text)
        ):
            cure = "Put quotes around the text or, if a comment is meant, a space after the #."
            raise self.error(event, f"' #' starts a comment, which cuts this text to {brief(text)}. {cure}")
        return text

    def tagged(self, event: Any, depth: int) -> Any:
        tag, event.tag = event.tag, None
        if type(event) is ScalarEvent:
            if tag in _TEXT_TAGS:
                return event.value
            if tag in _BYTES_TAGS and self.places is None:
                try:
                    return b64decode(event.value)
                except ValueError:
                    raise self.error(event, "this binary value is damaged: it is not base64") from None
            if tag in _JSON_TAGS:
                return self.plain(event)
        if tag not in _JSON_TAGS and not self.foreign:
            name = tag.replace(_TAG, "!!")
            raise self.error(event, f"the tag {name} is not allowed. Put quotes around text that starts with '!'.")
        return self.value(event, depth)

    def anchored(self, event: Any, depth: int) -> Any:
        name, event.anchor = event.anchor, None
        added = self.added
        value = self.value(event, depth)
        end: Any = event if type(event) is ScalarEvent else self.last_end
        length = end.end_mark.index - event.start_mark.index + self.added - added
        self.anchors[name] = value, length, self.spelling(event)
        return value

    def alias(self, event: Any, depth: int) -> Any:
        if event.anchor not in self.anchors:
            raise self.error(event, f"*{event.anchor} names no anchor that is complete before it")
        value, length, _ = self.anchors[event.anchor]
        self.added += length
        limit = min(ALIAS_ALLOWANCE + ALIAS_RATIO * len(self.text), MAX_FILE_BYTES)
        if self.added > limit:
            message = f"aliases expand this file past the limit of {limit // 2**20} MiB"
            raise TooLarge(self.file, event.start_mark.line + 1, message)
        if id(value) not in self.depths:
            self.depths[id(value)] = depth_of(value)
        if depth + self.depths[id(value)] > MAX_DEPTH:
            raise self.error(event, _TOO_DEEP)
        return value

    def sequence(self, depth: int) -> list[Any]:
        items: list[Any] = []
        places: Places = {}
        while type(event := self.next()) is not SequenceEndEvent:
            if self.places is not None:
                places[len(items)] = event.start_mark.line + 1, self.spelling(event)
            items.append(self.value(event, depth))
        self.close(event, items, places)
        return items

    def mapping(self, start: Any, depth: int) -> dict[str, Any]:
        entries: dict[str, Any] = {}
        places: Places = {}
        merged: list[Any] = []
        next_event, keep_places = self.next, self.places is not None
        while type(key_event := next_event()) is not MappingEndEvent:
            simple = type(key_event) is ScalarEvent and key_event.anchor is None
            key = key_event.value if simple else self.odd_key(key_event, depth)
            event = next_event()
            value = self.value(event, depth)
            if key == "<<" and simple and not key_event.style:
                sources = value if isinstance(value, list) else [value]
                if not all(isinstance(source, dict) for source in sources):
                    raise self.error(key_event, "<< takes a mapping or a list of mappings")
                merged += sources
                continue
            if key in entries and not self.foreign:
                first = f", first on line {places[key][0]}" if keep_places else ""
                raise self.error(key_event, f"duplicate key '{key}'{first}")
            entries[key] = value
            if keep_places:
                spelling = None if type(value) is str else self.spelling(event)
                places[key] = key_event.start_mark.line + 1, spelling
                if spelling == "" and start.flow_style and self.watch_slips:
                    cure = "Inside { }, put quotes around text that holds a comma, and a space after each colon."
                    raise self.error(key_event, f"'{key}' is read as a key with no value. {cure}")
        if merged:
            entries = dict(ChainMap(entries, *merged))
            if self.places is not None:
                places = dict(ChainMap(places, *(self.places[id(source)] for source in merged)))
        self.close(key_event, entries, places)
        return entries

    def odd_key(self, event: Any, depth: int) -> str:
        """Return as text a key that is an alias, has an anchor or is a container."""
        key = self.value(event, depth) if self.foreign or not isinstance(event, yaml.CollectionStartEvent) else []
        if isinstance(key, dict | list) and not self.foreign:
            raise self.error(event, "a key must be text. Put quotes around text that starts with { or [.")
        return key if isinstance(key, str) else self.spelling(event) or str(key)

    def spelling(self, event: Any) -> str | None:
        if type(event) is AliasEvent and event.anchor in self.anchors:
            return self.anchors[event.anchor][2]
        return event.value if type(event) is ScalarEvent else None

    def close(self, event: Any, container: Any, places: Places) -> None:
        self.last_end = event
        if self.places is not None:
            self.places[id(container)] = places
