"""Writes YAML that our reader, and any reader of YAML 1.1, reads back as the same values."""

import io
import re
from base64 import encodebytes
from collections.abc import Mapping
from copy import copy
from functools import lru_cache
from typing import Any

import yaml
from yaml import ScalarEvent

from toolconform.formats.yaml_reader import NUMBER

_LONGEST_CACHED = 80
_ODD_BREAK = re.compile("[\r\x85\u2028\u2029]")
# libyaml cannot write a lone surrogate, so we write its escape, with this noncharacter standing for the backslash.
_BACKSLASH = "\ufdd0"
_ESCAPED_BY_US = re.compile(f"[\ud800-\udfff{_BACKSLASH}]")
_MAPPING = yaml.MappingStartEvent(None, None, True), yaml.MappingEndEvent()
_SEQUENCE = yaml.SequenceStartEvent(None, None, True), yaml.SequenceEndEvent()
_resolver = yaml.resolver.Resolver()
_representer = yaml.representer.SafeRepresenter()


def dump(data: Any, width: int = 2**30, anchors: Mapping[int, str] | None = None) -> str:
    """Return the data as YAML. `anchors` names, by their `id`, objects to write once and refer to afterwards.

    It makes the emitter's events itself, which takes a third of the time that PyYAML's nodes do.
    """
    events: list[Any] = [yaml.StreamStartEvent(), yaml.DocumentStartEvent()]
    names = anchors or {}
    written: set[str] = set()

    def add(value: Any) -> None:
        anchor = names.get(id(value))
        if anchor in written:
            events.append(yaml.AliasEvent(anchor))
            return
        start = len(events)
        if isinstance(value, dict):
            events.append(_MAPPING[0])
            for key, item in value.items():
                events.append(_scalar(key))
                add(item)
            events.append(_MAPPING[1])
        elif isinstance(value, list | tuple):
            events.append(_SEQUENCE[0])
            for item in value:
                add(item)
            events.append(_SEQUENCE[1])
        else:
            events.append(_scalar(value))
        if anchor:
            written.add(anchor)
            events[start] = copy(events[start])  # events are shared
            events[start].anchor = anchor

    add(data)
    events += yaml.DocumentEndEvent(), yaml.StreamEndEvent()
    text = io.StringIO()
    yaml.emit(events, text, Dumper=yaml.CSafeDumper, allow_unicode=True, width=width)
    return text.getvalue().replace(_BACKSLASH, "\\")


def _scalar(value: Any) -> ScalarEvent:
    if isinstance(value, str):
        return _text(value) if len(value) > _LONGEST_CACHED else _short_text(value)
    if isinstance(value, bytes):
        return ScalarEvent(None, "tag:yaml.org,2002:binary", (False, False), encodebytes(value).decode(), style="|")
    return ScalarEvent(None, None, (True, False), _representer.represent_data(value).value)


def _text(value: str) -> ScalarEvent:
    if _ESCAPED_BY_US.search(value):
        escaped = _ESCAPED_BY_US.sub(lambda found: f"{_BACKSLASH}u{ord(found[0]):04X}", value)
        return ScalarEvent(None, None, (False, True), escaped, style='"')
    tag = _resolver.resolve(yaml.ScalarNode, value, (True, False))
    may_be_plain = tag == _resolver.DEFAULT_SCALAR_TAG and not NUMBER.fullmatch(value)
    style = None
    if _ODD_BREAK.search(value):
        style = '"'
    elif "\n" in value:
        style = "|"
    return ScalarEvent(None, None, (may_be_plain, True), value, style=style)


_short_text = lru_cache(4096)(_text)
