"""Cuts a whole body into its events. Works on bytes, since JSON strings may hold U+2028 and its kin."""

from collections.abc import Iterator
from typing import NamedTuple

_BOM = b"\xef\xbb\xbf"


class Event(NamedTuple):
    name: str
    data: str


def decode(body: bytes) -> str:
    return body.decode("utf-8", "replace")


def sse_events(body: bytes) -> Iterator[Event]:
    """Yield the server-sent events in a body that have data."""
    name = b""
    data: list[bytes] = []
    for line in (*body.removeprefix(_BOM).splitlines(), b""):
        if line.startswith(b"data:"):
            data.append(line[5:].removeprefix(b" "))
        elif line.startswith(b"event:"):
            name = line[6:].strip()
        elif not line:
            if data:
                yield Event(decode(name), decode(b"\n".join(data)))
            name, data = b"", []


def json_lines(body: bytes) -> list[str]:
    return [decode(line) for line in body.removeprefix(_BOM).splitlines() if line.strip()]
