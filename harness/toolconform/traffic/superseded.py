"""Tracks the cassettes that `--rerecord` has yet to replace, so that `--record` can finish an interrupted run."""

import hashlib
import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import msgspec

from toolconform.formats import jsonfile
from toolconform.formats.files import write_atomically
from toolconform.traffic.cassette import is_cassette_name

FILE_NAME = "unfinished-rerecord.json"
FORMAT = 1
_HINT = "Delete it and run this target with --rerecord."


class _File(msgspec.Struct):
    format: int
    cassettes: dict[str, str]  # file name to a digest of the content that is to be replaced


class SupersededCassettes:
    """A cassette is listed with its digest, so replacing it takes it off the list even if the run is then killed."""

    def __init__(self, folder: Path) -> None:
        self._file = folder / FILE_NAME
        self._digests = self._read()

    def __contains__(self, cassette: Path) -> bool:
        listed = self._digests.get(cassette.name)
        return bool(listed) and listed == _digest(cassette)

    def add(self, cassettes: Iterable[Path]) -> None:
        self._digests |= {path.name: digest for path in cassettes if (digest := _digest(path))}
        self._write()

    def discard(self, cassette: Path) -> None:
        self._digests[cassette.name] = ""

    def remaining(self) -> list[str]:
        return [name for name in self._digests if self._file.with_name(name) in self]

    def tidy(self) -> None:
        """Take the cassettes that have been replaced off the list, and delete the list when it is empty."""
        self._digests = self._read() | self._digests  # xdist's workers write it, and the controller tidies it
        self._digests = {name: self._digests[name] for name in self.remaining()}
        self._write()

    def _read(self) -> dict[str, str]:
        if not os.path.isfile(self._file):
            return {}
        listed = jsonfile.read(self._file, _File, FORMAT, _HINT).cassettes
        return {name: digest for name, digest in listed.items() if is_cassette_name(name) and Path(name).name == name}

    def _write(self) -> None:
        if self._digests:
            content = msgspec.json.encode(_File(FORMAT, self._digests), order="sorted")
            write_atomically(self._file, msgspec.json.format(content, indent=2) + b"\n")
        else:
            with suppress(OSError):
                self._file.unlink()


def _digest(cassette: Path) -> str | None:
    try:
        return hashlib.sha256(cassette.read_bytes().replace(b"\r\n", b"\n")).hexdigest()[:16]
    except OSError:
        return None
