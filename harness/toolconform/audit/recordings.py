"""Finds recordings, and reads each tool's format into the same exchanges."""

import json
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from toolconform.core.errors import InputError
from toolconform.formats import yaml_reader
from toolconform.formats.files import read_text_or_gzip
from toolconform.formats.jsonvalues import as_object, as_objects, as_text

_SUFFIXES = (".yaml", ".yml", ".json", ".har", ".yaml.gz")
_NOT_WALKED = ("node_modules", "site-packages", "__pycache__")
# Lets a walk pass over other YAML and JSON, broken or not, without parsing it.
_RECORDING_MARK = re.compile(r'^(?:http_)?interactions:|"(?:http_)?interactions"\s*:|"entries"\s*:\s*\[', re.MULTILINE)


class NotARecording(InputError):
    """The file is in none of the formats that recorders write."""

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
        """Return the HTTP status, or 0 if no reply came."""
        nested = as_object(self.response.get("status"))
        for code in (side.get(key) for side in (nested, self.response) for key in ("code", "status_code", "status")):
            if isinstance(code, int | str) and re.fullmatch("[2-5][0-9][0-9]", str(code)):
                return int(code)
        return 0


def headers(side: dict[str, Any]) -> dict[str, str]:
    """Return the first value of each header of a request or response, by its name in lower case."""
    stored = side.get("headers")
    pairs = [*as_object(stored).items(), *((pair.get("name"), pair.get("value")) for pair in as_objects(stored))]
    firsts = ((name, value[0] if isinstance(value, list) and value else value) for name, value in pairs)
    return {
        as_text(name).lower(): value.decode("latin-1") if isinstance(value, bytes) else as_text(value)
        for name, value in firsts
    }


def recordings_at(paths: list[Path], problems: list[InputError]) -> Iterator[tuple[Path, list[ForeignExchange]]]:
    """Yield each recording once, however many paths lead to it. What cannot be read is added to `problems`."""
    is_recording: dict[str, bool] = {}
    for path in paths:
        is_folder = os.path.isdir(path)
        found = False
        for file in files_under(path, problems) if is_folder else [path]:
            identity = os.path.realpath(file)
            if not is_recording.get(identity):
                is_recording[identity] = True
                try:
                    yield file, read_recording(file, met_in_walk=is_folder)
                except InputError as error:
                    if is_folder and isinstance(error, NotARecording):
                        is_recording[identity] = False
                    else:
                        problems.append(error)
            found = found or is_recording[identity]
        if not found:
            problems.append(InputError(path, None, "this folder holds no cassette or HAR file"))


def files_under(folder: Path, unreadable: list[InputError], suffixes: tuple[str, ...] = _SUFFIXES) -> Iterator[Path]:
    """Yield the files that may be recordings. A folder that cannot be read is added to `unreadable`."""

    def keep(error: OSError) -> None:
        unreadable.append(InputError(error.filename, None, f"cannot read it: {error.strerror}"))

    seen = set()
    for parent, folders, names in os.walk(folder, onerror=keep, followlinks=True):
        if os.path.realpath(parent) in seen:
            folders.clear()
            continue
        seen.add(os.path.realpath(parent))
        folders[:] = sorted(name for name in folders if not name.startswith(".") and name not in _NOT_WALKED)
        paths = (Path(parent, name) for name in sorted(names) if not name.startswith("."))
        yield from (path for path in paths if path.name.lower().endswith(suffixes) and path.is_file())


def read_recording(path: Path, *, met_in_walk: bool) -> list[ForeignExchange]:
    """Return the exchanges in a file. With `met_in_walk`, a file with no sign of being a recording is not parsed."""
    text = read_text_or_gzip(path)
    if text.startswith("version https://git-lfs"):
        raise InputError(path, None, "this is a Git LFS pointer, not the file itself. Run: git lfs pull")
    if met_in_walk and not _RECORDING_MARK.search(text) and path.suffix.lower() != ".har":
        raise NotARecording(path)
    return exchanges_in(_parse(text, path), path, met_in_walk=met_in_walk)


def exchanges_in(parsed: Any, path: Path, *, met_in_walk: bool = False) -> list[ForeignExchange]:
    """Return the exchanges of a parsed recording. Raises NotARecording for any other data."""
    data = as_object(parsed)
    entries = data.get("interactions", data.get("http_interactions", as_object(data.get("log")).get("entries")))
    if not isinstance(entries, list):
        has_empty_list = entries is None and not data.keys().isdisjoint(("interactions", "http_interactions"))
        if met_in_walk and (has_empty_list or path.suffix.lower() == ".har"):
            raise InputError(path, None, "this recording is cut short or damaged: it has no list of exchanges")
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
