"""Writes a session as a vcrpy cassette that holds no key, and that is whole whenever its writer is killed.

A kill can cut a write short, but not a write of one byte. So each exchange is appended as a comment of one line, and
its `#` is then changed to the `-` of a list's item.
"""

import os
import re
from collections import defaultdict
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, quote, urlencode

import yaml

from toolconform.audit.bodies import BodyLost, recorded_body
from toolconform.audit.exchanges import BEHAVIOUR_HEADERS, URL, keys_in
from toolconform.audit.reader import MAX_LOG_BYTES
from toolconform.audit.recordings import ForeignExchange
from toolconform.core.errors import InputError
from toolconform.core.findings import Finding
from toolconform.serving.copies import ExchangeCopy
from toolconform.targets.scrubbing import scrub, scrub_text

_KEY_MARK = "[key]"
_MOST_KEYS = 64
_TEXT_FIELD = re.compile(rb'"(\w+)": ?"([^"\\]*(?:\\.[^"\\]*)*)"')
_START = b"version: 1\ninteractions:"
_EMPTY_LIST = b" []"
_KEPT_PARAMETERS = ("alt", "api-version", "beta")
_ROOM_FOR_FAULT = 400
_OWNER_ONLY = 0o600  # a session holds the user's files and prompts


class _OneLine(yaml.CSafeDumper):
    """Writes all text in double quotes, where a line break is an escape."""

    def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> yaml.ScalarNode:
        return super().represent_scalar(tag, value, None if tag.endswith(":int") else '"')


def as_recorded(copy: ExchangeCopy, known_keys: list[str]) -> ForeignExchange:
    """Return an exchange as a cassette holds it: without its own keys, which join `known_keys`, or earlier ones."""
    sent, received = ({name.lower(): value for name, value in each} for each in (copy.headers, copy.reply_headers))
    url = URL.match(copy.url)
    assert url
    keys = tuple(dict.fromkeys([*keys_in(url, sent), *known_keys]))
    known_keys[:] = keys[:_MOST_KEYS]
    query = urlencode([pair for pair in parse_qsl(url["query"]) if pair[0] in _KEPT_PARAMETERS])
    request = {
        "method": copy.method,
        "uri": scrub_text(copy.url.partition("?")[0] + (f"?{query}" if query else ""), keys, _KEY_MARK),
        "headers": _kept(sent, ("content-type", *BEHAVIOUR_HEADERS), keys),
        "body": _plain_body(copy.request, sent, keys, is_reply=False),
    }
    response: dict[str, Any] = {
        "status": {"code": copy.status, "message": ""},
        "headers": _kept(received, ("content-type",), keys),
        "body": {"string": _plain_body(copy.reply, received, keys, is_reply=True)},
    }
    if copy.ending == "whole" and not copy.reply:
        response["headers"]["content-length"] = ["0"]  # tells an empty body from a lost one
    response["toolconform"] = {"ending": copy.ending, "prompt_fault": " " * _ROOM_FOR_FAULT}
    return ForeignExchange(request, response)


def _kept(headers: dict[str, str], names: tuple[str, ...], keys: tuple[str, ...]) -> dict[str, list[str]]:
    return {name: [scrub_text(headers[name], keys, _KEY_MARK)] for name in names if name in headers}


def _plain_body(body: bytearray, headers: dict[str, str], keys: tuple[str, ...], *, is_reply: bool) -> str | bytes:
    """Return a body decompressed and without keys. One that cannot be rid of them is left out."""
    try:
        plain = scrub(recorded_body({"body": bytes(body), "headers": headers}), keys, _KEY_MARK)
    except BodyLost:
        return ""
    if is_reply and keys and _spells_out_key(plain, keys):
        return ""
    with suppress(UnicodeDecodeError):
        if b"\0" not in plain:
            return plain.decode()
    return plain


def _spells_out_key(stream: bytes, keys: tuple[str, ...]) -> bool:
    """Return whether a key appears once the pieces that a stream sends of each field are joined."""
    fields: defaultdict[bytes, bytearray] = defaultdict(bytearray)
    for name, piece in _TEXT_FIELD.findall(stream):
        fields[name] += piece
    joined = b"\n".join(fields.values())
    return scrub(joined, keys) != joined


class Place(NamedTuple):
    """Where an exchange was written."""

    path: Path
    position: int  # among the file's exchanges, from 0
    fault_offset: int


def create_cassette(path: Path) -> None:
    """Start an empty cassette, or raise InputError. No file is ever replaced."""
    if path.suffix.lower() == ".gz":
        raise InputError(path, None, "a session is written uncompressed. End its name in .yaml")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with open(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, _OWNER_ONLY), "wb") as file:
            file.write(_START + _EMPTY_LIST + b"\n")
    except OSError as error:
        problem = "it exists already. Choose another --out" if path.exists() else f"cannot write it: {error.strerror}"
        raise InputError(path, None, problem) from None


class SessionCassette:
    """Appends to a cassette that `create_cassette` began. At the size that can be read, it goes on in another file."""

    def __init__(self, path: Path) -> None:
        self.path = self._first_path = path
        self._length = 0

    def append(self, exchange: ForeignExchange) -> Place:
        entry = yaml.dump(exchange._asdict(), Dumper=_OneLine, default_flow_style=True, sort_keys=False, width=2**30)
        line = b"\n# " + entry.encode("ascii")  # so that no cut falls inside a character
        if self.path.stat().st_size + len(line) > MAX_LOG_BYTES:
            self._start_next_file()
        with self.path.open("r+b") as file:
            start = file.seek(0, os.SEEK_END)
            file.write(line)
            file.flush()
            if not self._length:
                # The first item also ends the empty list. One small write within one page is never cut.
                file.seek(len(_START))
                file.write(b" " * len(_EMPTY_LIST) + b"\n\n-")
            else:
                file.seek(start + 1)
                file.write(b"-")
        self._length += 1
        return Place(self.path, self._length - 1, start + line.rindex(b" " * _ROOM_FOR_FAULT))

    def remove_if_empty(self) -> None:
        if not self._length:
            self.path.unlink(missing_ok=True)

    def _start_next_file(self) -> None:
        paths = (self._first_path.with_stem(f"{self._first_path.stem}-{number}") for number in count(2))
        self.path = next(path for path in paths if not os.path.lexists(path))
        self._length = 0
        create_cassette(self.path)


def note_prompt_fault(place: Place, found: Finding) -> None:
    """Write what the rendered prompt showed into the room that an exchange has for it, where `audit` finds it."""
    text = quote(f"{found.code} {found.message}", safe=" ,.:;()`$", errors="replace")
    with place.path.open("r+b") as file:
        file.seek(place.fault_offset)
        file.write(re.sub(r"%.?$", "", text[:_ROOM_FOR_FAULT]).encode())
