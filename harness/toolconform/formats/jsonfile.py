"""Our own JSON files, each with its format number: encoding them, and naming what is wrong with a damaged one."""

import json
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from toolconform.core.errors import InputError
from toolconform.formats import jsontext
from toolconform.formats.files import MAX_FILE_BYTES, read_text

_CONFLICT = re.compile(r"^(<{7}|={7}|>{7})( |$)", re.MULTILINE)

T = TypeVar("T")


class _Versioned(msgspec.Struct):
    format: int


def encode(value: Any) -> bytes:
    try:
        return msgspec.json.encode(value)
    except UnicodeEncodeError:  # msgspec is ten times as quick, but refuses a lone surrogate
        return jsontext.encode(msgspec.to_builtins(value))


def lines(items: Iterable[bytes], indent: int) -> bytes:
    """The inside of an array or object, one item a line, so that a diff shows the items that changed."""
    return b",".join(b"\n" + b" " * indent + item for item in items)


def read(path: Path, shape: type[T], version: int, cure: str, limit: int = MAX_FILE_BYTES) -> T:
    text = read_text(path, limit)
    try:
        if msgspec.json.decode(text, type=_Versioned).format == version:
            return msgspec.json.decode(text, type=shape)
    except (msgspec.DecodeError, RecursionError):
        pass  # The standard parser takes lone surrogates, and gives the line of any real damage.
    try:
        data = json.loads(text, parse_constant=jsontext.parse)
        found = msgspec.convert(data, _Versioned).format
        if found > version:
            raise InputError(
                path, None, f"it has format {found}, and this version reads {version}. Upgrade toolconform."
            )
        if found == version:
            return msgspec.convert(data, shape)
        line, problem = None, f"there is no format {found}"
    except json.JSONDecodeError as error:
        line, problem = _syntax_problem(text, error)
    except RecursionError:
        line, problem = None, "it is nested too deeply"
    except (msgspec.ValidationError, ValueError) as error:
        line, problem = None, f"it has the wrong shape ({error})"
    raise InputError(path, line, f"{problem}. {cure}")


def _syntax_problem(text: str, error: json.JSONDecodeError) -> tuple[int, str]:
    if marker := _CONFLICT.search(text):
        return text.count("\n", 0, marker.start()) + 1, "it holds merge-conflict markers"
    if error.pos >= len(text.rstrip()) or not text.rstrip().endswith("}"):
        return error.lineno, "it is cut short"
    return error.lineno, f"it is not JSON ({error.msg})"
