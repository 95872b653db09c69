"""Parses and writes strict JSON: no NaN, no infinity, and no deeper nesting than later stages can walk."""

import json
import math
from collections.abc import Iterator
from typing import Any

import msgspec

MAX_DEPTH = 100


def _finite(text: str) -> float:
    number = float(text)
    if not math.isfinite(number):
        raise ValueError(f"{text[:20]} is not a JSON number")
    return number


_quick_decoder = msgspec.json.Decoder()
_decoder = json.JSONDecoder(parse_constant=_finite, parse_float=_finite)
_log_decoder = json.JSONDecoder(parse_constant=lambda _: None, parse_float=_finite)
_encoder = json.JSONEncoder(ensure_ascii=False, allow_nan=False)


def parse(text: str) -> Any:
    """Return the value of JSON text. Raises ValueError if it is not JSON, or has more than MAX_DEPTH levels."""
    try:
        value = _quick_decoder.decode(text)
    except (msgspec.DecodeError, ValueError, RecursionError):
        value = _parse_slowly(text)
    if len(text) > 2 * MAX_DEPTH and text.count("[") + text.count("{") > MAX_DEPTH:
        check_depth(value)
    return value


def _parse_slowly(text: str) -> Any:
    """Parse what msgspec refuses. Python's own parser takes a lone surrogate, and its errors name a line."""
    try:
        return _decoder.decode(text)
    except RecursionError:
        raise ValueError(f"nested deeper than {MAX_DEPTH} levels") from None


def parse_next(text: str, start: int) -> tuple[Any, int]:
    """Return the JSON value that starts at this index, and the index of its end. Its depth is not checked.

    It is for logs, where Python writes a missing cost or score as NaN. That, and an infinity, is read as null.
    """
    try:
        return _log_decoder.raw_decode(text, start)
    except RecursionError:
        raise ValueError("nested too deeply") from None


def check_depth(value: Any) -> None:
    """Raise ValueError if a value has more than MAX_DEPTH levels."""
    if depth_of(value) > MAX_DEPTH:
        raise ValueError(f"nested deeper than {MAX_DEPTH} levels")


def depth_of(value: Any) -> int:
    """Return how many levels of arrays and objects a value has. The count stops once it is past MAX_DEPTH."""
    depth, level = 0, [value]
    while depth <= MAX_DEPTH and (containers := [item for item in level if isinstance(item, dict | list)]):
        depth += 1
        level = [child for item in containers for child in (item.values() if isinstance(item, dict) else item)]
    return depth


def parts(value: Any, path: tuple[str | int, ...] = ()) -> Iterator[tuple[tuple[str | int, ...], Any]]:
    """Yield the value and everything inside it, outermost first, each with its path."""
    yield path, value
    if isinstance(value, dict):
        for key, item in value.items():
            yield from parts(item, (*path, key))
    elif isinstance(value, list):
        for index, item in enumerate(value):
            yield from parts(item, (*path, index))


def scalars(value: Any) -> Iterator[Any]:
    """Yield each value that is no array or object, at any depth."""
    return (part for _, part in parts(value) if not isinstance(part, dict | list))


def strings_in(value: Any) -> Iterator[str]:
    """Yield every key and every string in the value."""
    for _, part in parts(value):
        if isinstance(part, dict):
            yield from part
        elif isinstance(part, str):
            yield part


def encode(value: Any) -> bytes:
    """Return a value as JSON in UTF-8."""
    # A lone surrogate, which JSON may hold and UTF-8 may not, goes back to its JSON escape.
    return _encoder.encode(value).encode("utf-8", "backslashreplace")


def dump(value: Any) -> str:
    """Return a value as JSON text."""
    return encode(value).decode()


def brief(value: Any, limit: int = 120) -> str:
    """Return a value as one short line of JSON, for messages."""
    text = dump(value)
    return text if len(text) <= limit else text[: limit - 1] + "…"
