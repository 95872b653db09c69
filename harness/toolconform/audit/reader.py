"""The one reader of recordings and logs, which `audit`, `explain` and `import logs` share."""

import json
import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from toolconform.audit.exchanges import Audited, audit_exchange
from toolconform.audit.recordings import exchanges_in
from toolconform.audit.records import NOT_A_RECORD, is_message_list, read_record
from toolconform.core.errors import InputError
from toolconform.formats import jsontext, yaml_reader
from toolconform.formats.files import JSON_LINES_SUFFIXES, YAML_SUFFIXES, read_text
from toolconform.scenario.discovery import walk

MAX_LOG_BYTES = 512 * 2**20

_LOG_SUFFIXES = (".har", *JSON_LINES_SUFFIXES)  # such a file in a folder is meant to be read
_JSON_SUFFIXES = (*_LOG_SUFFIXES, ".json")
_SUFFIXES = (*_JSON_SUFFIXES, *YAML_SUFFIXES)  # each may be followed by `.gz`
# These let a walk pass over other YAML and JSON, broken or not, without parsing it.
_RECORDING_MARK = re.compile(r'^(?:http_)?interactions:|"(?:http_)?interactions"\s*:|"entries"\s*:\s*\[', re.MULTILINE)
_RECORD_MARK = re.compile(r'"(?:role|contents|input|part_kind)\\*"\s*:|"gen_ai\.|"openinference')
_NEXT_VALUE = re.compile(r"[^\s\ufeff,]")
_NEXT_RECORD = re.compile(r"^\{", re.MULTILINE)


class NotALog(InputError):
    """The file is in none of the formats that are read."""

    def __init__(self, path: Path) -> None:
        super().__init__(path, None, "this is not a cassette, a HAR file, a request, a conversation or a model's span")


def read_logs(paths: Iterable[Path], problems: list[InputError]) -> Iterator[Audited]:
    """Yield the exchanges in files and folders, reading each file once. What cannot be read is added to `problems`."""
    is_log: dict[str, bool] = {}
    for path in paths:
        is_folder = os.path.isdir(path)
        found = False
        for file in _files_under(path) if is_folder else [path]:
            identity = os.path.realpath(file)
            if not is_log.get(identity):
                is_log[identity] = True
                may_be_other = is_folder and not _has_suffix(file, _LOG_SUFFIXES)
                try:
                    yield from read_log(file, may_be_other=may_be_other)
                except InputError as error:
                    if may_be_other and isinstance(error, NotALog):
                        is_log[identity] = False
                    else:
                        problems.append(error)
            found = found or is_log[identity]
        if not found:
            problems.append(InputError(path, None, "this folder holds no recording and no log"))


def read_log(path: Path, *, may_be_other: bool = False) -> Iterator[Audited]:
    """Yield each exchange with a model in a file, and each entry that cannot be read. Its content tells its format.

    With `may_be_other`, a file with no sign of being a recording or a log is not parsed.
    """
    text = read_text(path, MAX_LOG_BYTES)
    if text.startswith("version https://git-lfs"):
        raise InputError(path, None, "this is a Git LFS pointer, not the file itself. Run: git lfs pull")
    is_yaml = _has_suffix(path, YAML_SUFFIXES)
    if may_be_other and not _RECORDING_MARK.search(text) and (is_yaml or not _RECORD_MARK.search(text)):
        raise NotALog(path)
    if not text or text.isspace():
        raise InputError(path, None, "the file is empty")
    if _has_suffix(path, _JSON_SUFFIXES) or re.match(r"\s*[{\[]", text) or (not is_yaml and _NEXT_RECORD.search(text)):
        yield from _read_json(path, text)
        return
    data = yaml_reader.parse(text, path, foreign=True)
    exchanges = exchanges_in(data)
    if exchanges is None and data in ({"interactions": None}, {"http_interactions": None}):
        raise InputError(path, None, "this recording is cut short or damaged: it has no list of exchanges")
    if exchanges is None:
        raise NotALog(path)
    yield from filter(None, (audit_exchange(path, position, each) for position, each in enumerate(exchanges)))


def _read_json(path: Path, text: str) -> Iterator[Audited]:
    """Yield the exchanges in JSON values that follow each other. Raises InputError if no value is a log's."""
    position = 0
    is_log = False
    unread: list[Audited] = []  # held back until the file is known to be a log
    damage: InputError | None = None
    for line, value in _json_values(text):
        blank = Audited(path, line=line)
        entries: Iterable[Audited | None]
        if isinstance(value, ValueError):
            reason = value.msg if isinstance(value, json.JSONDecodeError) else str(value)
            damage = damage or InputError(path, getattr(value, "lineno", line), f"this is not valid JSON: {reason}")
            entries = [replace(blank, skipped="it is not valid JSON")]
        elif (exchanges := exchanges_in(value)) is not None:
            is_log = True
            entries = (audit_exchange(path, 0, exchange) for exchange in exchanges)
        elif isinstance(value, list) and not is_message_list(value):
            entries = (entry for record in value for entry in read_record(Audited(path), record))
        else:
            entries = read_record(blank, value)
        for entry in entries:
            if entry:
                unread.append(replace(entry, position=position))
                is_log = is_log or not (isinstance(value, ValueError) or entry.skipped == NOT_A_RECORD)
            position += 1
            if is_log:
                yield from unread
                unread.clear()
    if not is_log:
        raise damage or NotALog(path)


class _UncountedText(str):
    """Text in which `json` finds no lines. It counts them from the text's start for each error, which is quadratic."""

    def count(self, *_: Any) -> int:
        return 0


def _json_values(text: str) -> Iterator[tuple[int, Any]]:
    """Yield each of the JSON values that follow each other in the text, with its line.

    A damaged one is its error. Only the first error's own `lineno` is true.
    """
    line, counted, position = 1, 0, 0
    while start := _NEXT_VALUE.search(text, position):
        line += text.count("\n", counted, start.start())
        counted = start.start()
        try:
            value, position = jsontext.parse_next(text, counted)
        except ValueError as error:
            if not isinstance(text, _UncountedText):
                text = _UncountedText(text)
            following = _NEXT_RECORD.search(text, counted + 1)
            value, position = error, following.start() if following else len(text)
        yield line, value


def _has_suffix(path: Path, suffixes: tuple[str, ...]) -> bool:
    return path.name.lower().removesuffix(".gz").endswith(suffixes)


def _files_under(folder: Path) -> Iterator[Path]:
    """Yield the files that may be recordings or logs, and each folder that cannot be listed, so that it is reported."""
    paths = (parent / name for parent, names in walk(folder, outputs=()) for name in names)
    return (path for path in paths if os.path.isdir(path) or (_has_suffix(path, _SUFFIXES) and path.is_file()))
