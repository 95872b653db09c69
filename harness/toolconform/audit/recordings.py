"""Finds recordings, and reads each tool's format into the same exchanges."""

import json
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from toolconform.core.errors import InputError
from toolconform.formats import yaml_reader
from toolconform.formats.files import read_text
from toolconform.wire.assembly import as_object, as_objects, as_text

_SUFFIXES = (".yaml", ".yml", ".json", ".har")
_NOT_WALKED = ("node_modules", "site-packages", "__pycache__")
# Lets a walk pass over other YAML and JSON, broken or not, without parsing it.
_RECORDING_MARK = re.compile(r'^(?:http_)?interactions:|"(?:http_)?interactions"\s*:|"entries"\s*:\s*\[', re.MULTILINE)


class NotARecording(InputError):
    def __init__(self, path: Path) -> None:
        super().__init__(path, None, "this is not a vcrpy, Ruby VCR or go-vcr cassette, nor a HAR file")


class ForeignExchange(NamedTuple):
    """A request and its response, each still as the recorder stored it."""

    request: dict[str, Any]
    response: dict[str, Any]

    @property
    def method(self) -> str:
        return as_text(self.request.get("method")).upper()

    @property
    def url(self) -> str:
        return as_text(self.request.get("uri") or self.request.get("url"))

    @property
    def status(self) -> int:
        """0 where no reply came."""
        nested = as_object(self.response.get("status"))
        for code in (side.get(key) for side in (nested, self.response) for key in ("code", "status_code", "status")):
            if isinstance(code, int | str) and re.fullmatch("[2-5][0-9][0-9]", str(code)):
                return int(code)
        return 0


def headers(side: dict[str, Any]) -> dict[str, str]:
    """The first value of each header of a request or response, by its name in lower case."""
    stored = side.get("headers")
    pairs = [*as_object(stored).items(), *((pair.get("name"), pair.get("value")) for pair in as_objects(stored))]
    firsts = ((name, value[0] if isinstance(value, list) and value else value) for name, value in pairs)
    return {
        as_text(name).lower(): value.decode("latin-1") if isinstance(value, bytes) else as_text(value)
        for name, value in firsts
    }


def files_under(folder: Path, unreadable: list[InputError]) -> Iterator[Path]:
    def keep(error: OSError) -> None:
        unreadable.append(InputError(error.filename, None, f"cannot read it: {error.strerror}"))

    for parent, folders, names in os.walk(folder, onerror=keep):
        folders[:] = sorted(name for name in folders if not name.startswith(".") and name not in _NOT_WALKED)
        paths = (Path(parent, name) for name in sorted(names) if not name.startswith("."))
        yield from (path for path in paths if path.suffix.lower() in _SUFFIXES and path.is_file())


def read_recording(path: Path, *, met_in_walk: bool) -> list[ForeignExchange]:
    text = read_text(path)
    if met_in_walk and not _RECORDING_MARK.search(text) and path.suffix.lower() != ".har":
        raise NotARecording(path)
    data = as_object(_parse(text, path))
    entries = data.get("interactions", data.get("http_interactions", as_object(data.get("log")).get("entries")))
    if not isinstance(entries, list):
        raise NotARecording(path)
    exchanges = [
        ForeignExchange(as_object(entry.get("request")), as_object(entry.get("response")))
        for entry in map(as_object, entries)
    ]
    if exchanges and not any(exchange.url for exchange in exchanges):
        raise NotARecording(path)
    return exchanges


def _parse(text: str, path: Path) -> Any:
    if not text.lstrip().startswith("{"):
        return yaml_reader.parse(text, path, foreign=True)
    try:
        return json.loads(text)  # a browser's HAR holds call stacks nested deeper than jsontext allows
    except json.JSONDecodeError as error:
        raise InputError(path, error.lineno, f"this is not valid JSON: {error.msg}") from None
    except (RecursionError, ValueError):
        raise InputError(path, None, "the JSON is nested too deeply, or holds a number that is too long") from None
