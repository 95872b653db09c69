"""Writes YAML that our reader, and any reader of YAML 1.1, reads back as the same values."""

import io
import re
from base64 import encodebytes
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


def dump(data: Any, width: int = 2**30) -> str:
    """Return the data as YAML. It makes the emitter's events itself, which takes a third of the time of PyYAML's nodes."""
    events: list[Any] = [yaml.StreamStartEvent(), yaml.DocumentStartEvent()]
    _add_events(data, events)
    events += yaml.DocumentEndEvent(), yaml.StreamEndEvent()
    text = io.StringIO()
    yaml.emit(events, text, Dumper=yaml.CSafeDumper, allow_unicode=True, width=width)
    return text.getvalue().replace(_BACKSLASH, "\\")


def _add_events(value: Any, events: list[Any]) -> None:
    if isinstance(value, str):
        events.append(_text(value) if len(value) > _LONGEST_CACHED else _short_text(value))
    elif isinstance(value, dict):
        events.append(_MAPPING[0])
        for key, item in value.items():
            _add_events(key, events)
            _add_events(item, events)
        events.append(_MAPPING[1])
    elif isinstance(value, list | tuple):
        events.append(_SEQUENCE[0])
        for item in value:
            _add_events(item, events)
        events.append(_SEQUENCE[1])
    elif isinstance(value, bytes):
        events.append(
            ScalarEvent(None, "tag:yaml.org,2002:binary", (False, False), encodebytes(value).decode(), style="|")
        )
    else:
        events.append(ScalarEvent(None, None, (True, False), _representer.represent_data(value).value))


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
