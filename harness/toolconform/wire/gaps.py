"""Finds the events and fields that a stream lacks, without parsing more of it than that takes.

A path names a place in an event. Its steps are keys, and `=` limits a step to objects of one `type`: the path
`=response.output_item.done/item=function_call/id` is the id of a finished call. An event is of a kind if it has a
value at that kind's path.
"""

import re
from collections.abc import Iterator
from functools import cache
from itertools import tee
from typing import Any, Literal

from msgspec import Struct

from toolconform.formats import jsontext

ANY_EVENT = ""


class Gap(Struct, frozen=True, omit_defaults=True):
    """Something that no event of one kind has."""

    event: str
    field: str = ""  # none if there is no such event at all
    lacks: Literal["key", "value", "content"] = "value"  # a null is no value, and an empty value has no content
    beside: tuple[str, ...] = ()  # it counts only in a stream that has an event of one of these kinds

    def __str__(self) -> str:
        kind = " of ".join(re.findall(r"=([^/]+)", self.event)) or self.event.rpartition("/")[2]
        field = dotted(self.field)
        if not field:
            return f"there is no {kind} event"
        return f"{field} is {'empty' if self.lacks == 'content' else 'missing'} in each {kind}".rstrip() + " event"


def dotted(path: str) -> str:
    """Return a path as users write it."""
    return re.sub("=[^/]+", "", path).replace("/", ".")


@cache
def _steps(path: str) -> list[tuple[str, str]]:
    return [(key, kind) for key, _, kind in (step.partition("=") for step in path.split("/") if step)]


def values_at(event: Any, path: str) -> list[Any]:
    """Return what an event holds at a path. Lists are looked through."""
    values = [event]
    for key, kind in _steps(path):
        if key:
            holders, values = values, []
            for holder in holders:
                if type(holder) is dict and key in holder:
                    values += holder[key] if type(holder[key]) is list else (holder[key],)
        if kind:
            values = [value for value in values if type(value) is dict and value.get("type") == kind]
    return values


def is_missing(body: Any, path: str) -> bool:
    """Return whether some object that should hold the path's last key has no value for it."""
    parent, _, key = path.rpartition("/")
    return any(type(holder) is dict and holder.get(key) is None for holder in values_at(body, parent))


@cache
def _mark_of(kind: str) -> re.Pattern[bytes]:
    """Return a pattern that each event of a kind holds, and few others do."""
    if kind == ANY_EVENT:
        return re.compile(rb"\{")
    if kind.startswith("="):
        return re.compile(re.escape(f'"{_steps(kind)[0][1]}"').encode())
    return re.compile(rb'"%b"\s*:\s*+(?!null|false|""|\[\])' % _steps(kind)[-1][0].encode())


class UnreadableStream(ValueError):
    """Some event is not JSON on one line, so nothing can be said of what the stream lacks."""


class StreamSearch:
    """Searches the bytes of a stream. The first event of each kind is enough to show that a healthy one has no gap."""

    def __init__(self, body: bytes) -> None:
        self._body = body
        self._searches: dict[str, Iterator[Any]] = {}  # by kind, each as far as it has gone

    def has(self, gap: Gap) -> bool:
        return self._lacks(gap) and (not gap.beside or any(any(self._events(kind)) for kind in gap.beside))

    def _lacks(self, gap: Gap) -> bool:
        if not gap.field:
            return not any(self._events(gap.event))
        parent, _, key = gap.field.rpartition("/")
        is_lacking = False
        for event in self._events(gap.event):
            for holder in values_at(event, parent):
                if type(holder) is not dict or (gap.lacks == "content" and holder.get(key) is None):
                    continue
                if holder.get(key) or (gap.lacks == "key" and key in holder):
                    return False
                if gap.lacks == "value" and holder.get(key) is not None:
                    return False
                is_lacking = True
        return is_lacking

    def _events(self, kind: str) -> Iterator[Any]:
        self._searches[kind], events = tee(self._searches.get(kind) or _search(self._body, kind))
        return events


def _search(body: bytes, kind: str) -> Iterator[Any]:
    position = 0
    while found := _mark_of(kind).search(body, position):
        start = body.rfind(b"\n", 0, found.start()) + 1
        position = body.find(b"\n", found.start()) + 1 or len(body)
        line = body[start:position].removeprefix(b"\xef\xbb\xbf")
        if line.startswith(b":"):
            continue
        try:
            event = jsontext.parse(line.removeprefix(b"data:").decode(errors="replace"))
        except ValueError:
            raise UnreadableStream from None
        if any(values_at(event, kind)):
            yield event
