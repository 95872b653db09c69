"""Encodes and reads our own JSON files, each of which carries a format number."""

import json
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from toolconform.core.errors import InputError
from toolconform.formats import jsontext
from toolconform.formats.files import MAX_FILE_BYTES, read_text

_CONFLICT = re.compile(r"^(<{7}|={7}|>{7})( |$)", re.MULTILINE)
_encoder = json.JSONEncoder(ensure_ascii=False, check_circular=False, allow_nan=False, separators=(",", ":"))

T = TypeVar("T")


class _Versioned(msgspec.Struct):
    format: int


def encode(value: Any) -> bytes:
    """Return structs and JSON data as compact JSON. A lone surrogate, which UTF-8 cannot hold, becomes its escape."""
    try:
        return msgspec.json.encode(value)
    except UnicodeEncodeError:
        return _encoder.encode(msgspec.to_builtins(value)).encode("utf-8", "backslashreplace")


def lines(items: Iterable[bytes], indent: int) -> bytes:
    """Return the inside of an array or object with one item a line, so that a diff shows the items that changed."""
    return b",".join(b"\n" + b" " * indent + item for item in items)


def encode_by_target(version: int, targets: Mapping[str, Mapping[str, Any]], **sections: Mapping[str, Any]) -> bytes:
    """Return a whole file of entries by target name and scenario id, sorted and with a line for each entry.

    Each of `sections` that is not empty follows the targets.
    """
    blocks = [b"%b:{%b\n }" % (encode(name), _fields(targets[name], 2)) for name in sorted(targets)]
    rest = [b",%b:{%b\n}" % (encode(key), _fields(section, 1)) for key, section in sections.items() if section]
    return b'{"format":%d,"targets":{%b\n}%b}\n' % (version, lines(blocks, 1), b"".join(rest))


def _fields(values: Mapping[str, Any], indent: int) -> bytes:
    return lines((encode({key: values[key]})[1:-1] for key in sorted(values)), indent)


def read(path: Path, shape: type[T], version: int, cure: str, limit: int = MAX_FILE_BYTES) -> T:
    """Return the file as `shape`, or raise InputError with what is wrong with it, followed by `cure`."""
    text = read_text(path, limit)
    # msgspec is much faster, but it names no line, and refuses the escape of a lone surrogate.
    with suppress(msgspec.DecodeError, RecursionError):
        if msgspec.json.decode(text, type=_Versioned).format == version:
            return msgspec.json.decode(text, type=shape)
    try:
        data = json.loads(text, parse_constant=jsontext.parse, parse_float=jsontext.parse)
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
