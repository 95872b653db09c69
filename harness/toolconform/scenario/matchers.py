"""Compares a value with a pattern: plain JSON in which a mapping of `$` keys is a matcher."""

import re
from decimal import MAX_PREC, Context, Decimal
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from toolconform.core.errors import ToolconformError, did_you_mean
from toolconform.formats.jsontext import dump
from toolconform.scenario import regexes
from toolconform.scenario.pairing import pair
from toolconform.scenario.schemas import violations
from toolconform.scenario.shape import Shape
from toolconform.scenario.subschemas import Path
from toolconform.scenario.whole_words import has_word

LABEL = "$label"  # stands beside matchers, and says in words what they match
_VALUE_TESTS = ("$any", "$approx", "$contains", "$loose", "$regex", "$schema", "$unordered", "$word")
MATCHERS = (*_VALUE_TESTS, "$absent", "$all_of", "$any_of", "$ignore_case", LABEL, "$literal", "$not", "$optional")
RELATIVE_TOLERANCE = Decimal("1e-6")
SMALLEST_TOLERANCE = Decimal("1e-12")

_EXACT = Context(prec=MAX_PREC)
_ABSENT: Any = object()
_IGNORED_BY_LOOSE = re.compile(r"[ ,./\-_*^]")


class Mismatch(Struct, frozen=True):
    """One place where a value differs from a pattern."""

    path: Path
    kind: Literal["missing", "unexpected", "value"]
    expected: Any  # the part of the pattern; None for an invented key
    actual: Any  # None for a missing key


class _Place(Struct, frozen=True):
    """Where in the value a comparison stands, and the options that enclosing matchers have set."""

    path: Path = ()
    shape: Shape | None = None  # without one, an object may have no key that the pattern lacks
    ignore_case: bool = False
    literal: bool = False

    def child(self, key: str | int) -> "_Place":
        return _Place((*self.path, key), self.shape and self.shape.child(key), self.ignore_case, self.literal)

    def folded(self, text: str) -> str:
        return text.casefold() if self.ignore_case else text


def mismatches(pattern: Any, value: Any, schema: Any = None) -> list[Mismatch]:
    """Return each place where the value differs from the pattern, so an empty list means a match.

    With a schema, a key that the pattern leaves out passes if the schema declares it. Raises SearchUnfinished if a
    regular expression could not be checked in time.
    """
    place = _Place(shape=None if schema is None else Shape(schema))
    return _invented(value, place) if pattern is None else _match(pattern, value, place)


def may_be_absent(pattern: Any) -> bool:
    """Return whether the pattern matches a key that is left out."""
    return not _match(pattern, _ABSENT, _Place())


def is_matcher(pattern: Any) -> bool:
    """Return whether a pattern is a mapping with a `$` key, as against plain data."""
    return isinstance(pattern, dict) and any(key[:1] == "$" for key in pattern)


def without_labels(pattern: Any) -> Any:
    """Return the pattern without its labels, which say nothing about what it matches."""
    if isinstance(pattern, list):
        return [without_labels(part) for part in pattern]
    if not isinstance(pattern, dict):
        return pattern
    return {
        key: part if key in ("$literal", "$schema") else without_labels(part)
        for key, part in pattern.items()
        if key != LABEL
    }


def is_number(value: Any) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)


def approx_bounds(operand: Any) -> tuple[Decimal, Decimal]:
    """Return the lowest and highest number that `$approx` takes. They are decimals, so 3.15 is within 0.01 of 3.14."""
    if isinstance(operand, dict):
        centre, tolerance = Decimal(repr(operand["value"])), Decimal(repr(operand["tolerance"]))
    else:
        centre = Decimal(repr(operand))
        tolerance = max(abs(centre) * RELATIVE_TOLERANCE, SMALLEST_TOLERANCE)
    return _EXACT.subtract(centre, tolerance), _EXACT.add(centre, tolerance)


def _differs(pattern: Any, value: Any, place: _Place) -> list[Mismatch]:
    if value is _ABSENT:
        return [Mismatch(place.path, "missing", pattern, None)]
    return [Mismatch(place.path, "value", pattern, value)]


def _match(pattern: Any, value: Any, place: _Place) -> list[Mismatch]:
    if isinstance(pattern, dict) and not place.literal and is_matcher(pattern):
        found = _match_all([_apply(name, pattern, value, place) for name in pattern if name != LABEL])
        return _reported_whole(found, pattern, place) if LABEL in pattern else found
    if isinstance(pattern, dict) and isinstance(value, dict):
        found = [m for key in pattern for m in _match(pattern[key], value.get(key, _ABSENT), place.child(key))]
        return found + [m for key in value if key not in pattern for m in _unmentioned(key, value[key], place)]
    if isinstance(pattern, list) and isinstance(value, list) and len(value) == len(pattern):
        return [m for index, part in enumerate(pattern) for m in _match(part, value[index], place.child(index))]
    if isinstance(pattern, str) and isinstance(value, str):
        is_same = place.folded(pattern) == place.folded(value)
    else:
        is_same = pattern == value and isinstance(pattern, bool) == isinstance(value, bool)
    return [] if is_same else _differs(pattern, value, place)


def _reported_whole(found: list[Mismatch], pattern: dict[str, Any], place: _Place) -> list[Mismatch]:
    """Make mismatches at this place report the whole pattern, and not one of its parts."""
    return [replace(mismatch, expected=pattern) if mismatch.path == place.path else mismatch for mismatch in found]


def _match_all(results: list[list[Mismatch]]) -> list[Mismatch]:
    """Join several results, keeping one mismatch for each place however many matchers object to it."""
    first: dict[Path, Mismatch] = {}
    for found in results:
        for mismatch in found:
            first.setdefault(mismatch.path, mismatch)
    return list(first.values())


def _unmentioned(key: str, value: Any, place: _Place) -> list[Mismatch]:
    """Check a key that the pattern does not mention: it passes only if the schema declares it."""
    if place.shape is None or not place.shape.declares(key):
        return [Mismatch((*place.path, key), "unexpected", None, value)]
    return _invented(value, place.child(key)) if isinstance(value, dict | list) else []


def _invented(value: Any, place: _Place) -> list[Mismatch]:
    """Return the keys, at any depth of the value, that the schema does not declare."""
    if place.shape is None:
        return []
    if isinstance(value, dict):
        return [m for key, item in value.items() for m in _unmentioned(key, item, place)]
    if isinstance(value, list):
        containers = ((index, item) for index, item in enumerate(value) if isinstance(item, dict | list))
        return [m for index, item in containers for m in _invented(item, place.child(index))]
    return []


def _apply(name: str, pattern: dict[str, Any], value: Any, place: _Place) -> list[Mismatch]:
    operand = pattern[name]
    if name in _VALUE_TESTS:
        passed = value is not _ABSENT and _passes(name, operand, value, place)
        return _invented(value, place) if passed else _differs(pattern, value, place)
    match name:
        case "$absent":
            return [] if value is _ABSENT else [Mismatch(place.path, "unexpected", pattern, value)]
        case "$optional":
            return [] if value is _ABSENT else _match(operand, value, place)
        case "$not":
            return _invented(value, place) if _match(operand, value, place) else _differs(pattern, value, place)
        case "$all_of":
            return _match_all([_match(part, value, place) for part in operand])
        case "$any_of":
            return _match_any(pattern, value, place)
        case "$ignore_case" | "$literal":
            inner = replace(place, literal=True, shape=None) if name == "$literal" else replace(place, ignore_case=True)
            return _reported_whole(_match(operand, value, inner), pattern, place)
    raise ToolconformError(f"unknown matcher '{name}'.{did_you_mean(name, MATCHERS)}")


def _match_any(pattern: dict[str, Any], value: Any, place: _Place) -> list[Mismatch]:
    nearest = None
    for alternative in pattern["$any_of"]:
        found = _match(alternative, value, place)
        if not found:
            return []
        if all(m.kind == "unexpected" and m.expected is None for m in found):
            nearest = nearest or found  # right but for invented keys, which says more than "none of these"
    return nearest or _differs(pattern, value, place)


def _passes(name: str, operand: Any, value: Any, place: _Place) -> bool:
    """Return whether a value that is present passes one of the matchers that only say yes or no."""
    match name, value:
        case "$approx", int() | float() if is_number(value) and value == value:  # NaN has no order
            low, high = approx_bounds(operand)
            return low <= Decimal(repr(value)) <= high
        case "$contains", list():
            return any(not _match(operand, item, place.child(index)) for index, item in enumerate(value))
        case "$contains", str():
            part = dump(operand) if is_number(operand) else operand
            return isinstance(part, str) and place.folded(part) in place.folded(value)
        case "$loose", str():
            return _loosely(operand) == _loosely(value)
        case "$regex", str():
            return regexes.search(f"(?i){operand}" if place.ignore_case else operand, value)
        case "$word", str():
            return has_word(place.folded(value), place.folded(str(operand)))
        case "$schema", _:
            return not violations(operand, value)
        case "$unordered", list() if (size := len(value)) == len(operand):
            places = [place.child(index) for index in range(size)]
            pairs = pair(size, size, lambda left, right: not _match(operand[left], value[right], places[right]))
            return len(pairs) == size
    return name == "$any"


def _loosely(text: str) -> str:
    return _IGNORED_BY_LOOSE.sub("", text).lower().replace("'", '"')
