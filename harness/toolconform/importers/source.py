"""Defines what an importer finds, and reads the files that importers take."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from difflib import SequenceMatcher
from importlib.util import find_spec
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from toolconform.core.conversation import Tool
from toolconform.core.errors import InputError, ToolconformError
from toolconform.formats import jsontext, yaml_reader
from toolconform.formats.files import YAML_SUFFIXES, read_text
from toolconform.scenario.schemas import schema_problem
from toolconform.scenario.subschemas import show_path
from toolconform.wire.tool_declarations import misfit

T = TypeVar("T")

_QUOTED = re.compile(r"'[^']*'|`[^`]*`|\{.*|\S+(?:, \S+)+")  # names, data, and lists of names
_PLAIN_WORD = re.compile(r"(?<!\S)[A-Z]?[a-z]+(?=[,.:]?(?:\s|$))")
_LEAST_SIMILARITY = 0.75  # of the plain words of two notes of one kind; some names look like plain words
_FEWEST_FOLDED = 4


class Example(Struct, frozen=True):
    prompt: str
    arguments: dict[str, Any] | None
    result: str | None


class Found(Struct, frozen=True):
    """A tool under the name that it has at its source, with its examples."""

    tool: Tool
    examples: tuple[Example, ...] = ()
    strict: bool = False


# One sentence for each thing that was left out or changed. Importers append to it.
Notes = list[str]


class Unusable(Exception):
    """A part of a source cannot be imported. The message says why, in the same words for each part with that cause."""


@contextmanager
def left_out_if_unusable(what: str, notes: Notes) -> Iterator[None]:
    try:
        yield
    except Unusable as error:
        notes.append(f"Left out {what}: {error}.")


def one_of_each_kind(notes: Notes) -> Iterator[str]:
    """Yield the notes, but of many that differ only in names, just the first with their number."""
    kinds: dict[tuple[str, ...], Notes] = {}
    for note in notes:
        words = tuple(_PLAIN_WORD.findall(_QUOTED.sub("", note)))
        similar = (kind for kind in kinds if SequenceMatcher(None, kind, words).ratio() >= _LEAST_SIMILARITY)
        kinds.setdefault(words if words in kinds else next(similar, words), []).append(note)
    for first, *others in kinds.values():
        if len(others) < _FEWEST_FOLDED:
            yield from (first, *others)
        else:
            yield f"{first} (And {len(others)} more like this.)"


def read_data(path: Path) -> Any:
    """Return the data in a JSON or YAML file."""
    text = read_text(path)
    if not text.strip():
        raise InputError(path, None, "the file is empty")
    suffix = path.suffix.lower()
    if suffix == ".json" or (suffix not in YAML_SUFFIXES and text.lstrip().startswith(("{", "["))):
        return parse_json(text, path)
    return yaml_reader.load(path, foreign=True).value


def read_json_lines(path: Path) -> list[tuple[int, Any]]:
    """Return each value of a JSON Lines file, with the number of its line."""
    # Not splitlines(), which also splits at characters that JSON strings may hold.
    lines = enumerate(read_text(path).split("\n"), 1)
    return [(number, parse_json(line, path, number)) for number, line in lines if line.strip()]


def parse_json(text: str, path: Path, line: int | None = None) -> Any:
    try:
        return jsontext.parse(text)
    except json.JSONDecodeError as error:
        raise InputError(path, line or error.lineno, f"this is not JSON: {error.msg} (column {error.colno})") from None
    except ValueError as error:
        raise InputError(path, line, f"this is not JSON: {error}") from None


def by_place(data: Any) -> dict[str, Any]:
    """Return the items of a list, or else the one value, by their JSON paths."""
    return {f"$[{index}]": item for index, item in enumerate(data)} if isinstance(data, list) else {"$": data}


def shaped(data: Any, shape: type[T], file: str | Path, place: str = "$", line: int | None = None) -> T:
    """Return the data as that type, or raise an error that says where it differs. `place` is the data's JSON path."""
    try:
        return msgspec.convert(data, shape)
    except msgspec.ValidationError as error:
        raise InputError(file, line, misfit(error, place)) from None


def schema_fault(schema: Any, place: str) -> str | None:
    """Return what is wrong with a schema that stands at this JSON path, or None."""
    if (problem := schema_problem(schema)) is None:
        return None
    keys, message = problem
    return f"{show_path((place, *keys))}: {message.removeprefix(f'{show_path(keys)}: ')}"


def require_extra(extra: str, *modules: str) -> None:
    """Raise an error, with the command that installs them, if any of these modules is missing."""
    if missing := " ".join(module.replace("_", "-") for module in modules if find_spec(module) is None):
        raise ToolconformError(f"This needs toolconform's '{extra}' extra. Add it with: pip install {missing}")
