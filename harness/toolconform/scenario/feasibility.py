"""Finds expectations that no model can meet, because no value that the schema allows matches the pattern.

It reports only what it can prove, so some impossible patterns pass.
"""

from collections.abc import Iterable
from typing import Any

from toolconform.core.errors import did_you_mean
from toolconform.formats.jsontext import brief
from toolconform.scenario.matchers import MATCHERS, approx_bounds, is_matcher, is_number, may_be_absent, mismatches
from toolconform.scenario.pattern_words import describe_pattern
from toolconform.scenario.schemas import type_name, violations, wrong_type
from toolconform.scenario.shape import Form, Shape, required_by, types_of
from toolconform.scenario.subschemas import Path

Obstacle = tuple[Path, str] | None  # the keys that lead to the part of the pattern, and the reason

_SCALAR_RULES = (
    *("type", "nullable", "enum", "const", "not", "minLength", "maxLength", "pattern"),
    *("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"),
)
_TYPES_MATCHED = {
    "$regex": ["string"],
    "$loose": ["string"],
    "$word": ["string"],
    "$approx": ["integer"],
    "$unordered": ["array"],
    "$contains": ["string", "array"],
}


def obstacle(pattern: Any, schema: dict[str, Any], root_type: str) -> Obstacle:
    """Return where and why no value of `root_type` can fit both the pattern and the schema, or None if one may."""
    if _is_witness(pattern, schema, root_type):
        return None
    shape = Shape(schema)
    shape.forms = [(*form, {"type": root_type}) for form in shape.forms]
    return _obstacle(pattern, shape, False)


def _is_witness(pattern: Any, schema: dict[str, Any], root_type: str) -> bool:
    """Return whether the pattern is plain data that is itself a right answer. This settles most patterns quickly."""
    return (
        type_name(pattern) == root_type
        and _is_plain(pattern)
        and not violations(schema, pattern)
        and not mismatches(None, pattern, schema)
    )


def _is_plain(pattern: Any) -> bool:
    if isinstance(pattern, dict):
        return not is_matcher(pattern) and all(map(_is_plain, pattern.values()))
    return not isinstance(pattern, list) or all(map(_is_plain, pattern))


def _under(key: str | int, found: Obstacle) -> Obstacle:
    """Return the obstacle with `key` put at the start of its path."""
    return found and ((key, *found[0]), found[1])


def _if_all(obstacles: Iterable[Obstacle]) -> Obstacle:
    """Return None if any alternative is possible, or else the obstacle of the alternative that got furthest."""
    furthest: Obstacle = None
    for found in obstacles:
        if found is None:
            return None
        if furthest is None or len(found[0]) > len(furthest[0]):
            furthest = found
    return furthest


def _first(obstacles: Iterable[Obstacle]) -> Obstacle:
    return next(filter(None, obstacles), None)


def _obstacle(pattern: Any, shape: Shape, ignore_case: bool) -> Obstacle:
    """Return the obstacle to matching a value that is present."""
    if not shape.types:
        return (), "the schema allows no value here"
    if is_matcher(pattern):
        found = _first(_under(name, _matcher(name, operand, shape, ignore_case)) for name, operand in pattern.items())
        return found or _if_all(_among_choices(pattern, form, ignore_case) for form in shape.forms)
    kind = type_name(pattern)
    forms = shape.forms_of("integer" if kind == "number" else kind)
    if not forms:
        return (), _mistyped(pattern, shape)
    if isinstance(pattern, dict):
        return _undeclared(pattern, shape) or _if_all(_object(pattern, shape, form, ignore_case) for form in forms)
    if isinstance(pattern, list):
        return _if_all(_array(pattern, shape.narrowed(form), ignore_case) for form in forms)
    if ignore_case and isinstance(pattern, str):
        return _if_all(_among_choices(pattern, form, ignore_case) for form in forms)
    return _if_all(_scalar(pattern, form) for form in forms)


def _wanted(shape: Shape) -> frozenset[str]:
    return shape.types - {"integer"} if "number" in shape.types else shape.types


def _mistyped(pattern: Any, shape: Shape) -> str:
    types = _wanted(shape)
    reason = wrong_type(type_name(pattern), types) + "."
    if isinstance(pattern, dict) and pattern:
        return reason + did_you_mean(f"${next(iter(pattern))}", MATCHERS)
    if "string" in types and (is_number(pattern) or isinstance(pattern, bool)):
        return reason + " Put quotes around it."
    return reason


def _scalar(value: Any, form: Form) -> Obstacle:
    for node in form:
        if node.get("nullable") and value is None:
            return None
        if broken := violations({rule: node[rule] for rule in _SCALAR_RULES if rule in node}, value):
            options = [option for option in node.get("enum", ()) if isinstance(option, str)]
            return (), f"{broken[0].message}.{did_you_mean(value, options)}"
    return None


def _among_choices(pattern: Any, form: Form, ignore_case: bool) -> Obstacle:
    """Try the pattern on each value, where the schema lists them all in `enum` or `const`."""
    for node in form:
        choices = [node["const"]] if "const" in node else node.get("enum")
        if choices and not any(isinstance(choice, dict | list) for choice in choices):
            tried = {"$ignore_case": pattern} if ignore_case else {"$all_of": [pattern]}
            if all(mismatches(tried, choice) for choice in [*choices, *[None] * bool(node.get("nullable"))]):
                return (), f"{describe_pattern(pattern)} matches none of {brief(choices)}"
    return None


def _undeclared(pattern: dict[str, Any], shape: Shape) -> Obstacle:
    for key, part in pattern.items():
        if not shape.declares(key) and not may_be_absent(part):
            hint = did_you_mean(key, shape.names) or did_you_mean(f"${key}", MATCHERS if "_" in key else ())
            return (key,), f"the schema does not declare it.{hint}"
    return None


def _object(pattern: dict[str, Any], shape: Shape, form: Form, ignore_case: bool) -> Obstacle:
    shape, required = shape.narrowed(form), required_by(form)
    return _first(
        _under(key, _obstacle(part, shape.child(key), ignore_case))
        for key, part in pattern.items()
        if key in required or not may_be_absent(part)
    )


def _array(parts: list[Any], shape: Shape, ignore_case: bool) -> Obstacle:
    return _list_rules(parts, shape.forms[0], ignore_case) or _first(
        _under(index, _obstacle(part, shape.child(index), ignore_case)) for index, part in enumerate(parts)
    )


def _list_rules(parts: list[Any], form: Form, ignore_case: bool) -> Obstacle:
    length = len(parts)
    scalars = [] if ignore_case else [part for part in parts if not isinstance(part, dict | list)]
    for node in form:
        if node.get("uniqueItems") and violations({"uniqueItems": True}, scalars):
            return (), "an item is repeated where the schema wants unique items"
        if length < node.get("minItems", 0):
            return (), f"{length} items where the schema wants at least {node['minItems']}"
        if length > node.get("maxItems", length):
            return (), f"{length} items where the schema wants at most {node['maxItems']}"
    return None


def _in_some_item(part: Any, shape: Shape, ignore_case: bool) -> Obstacle:
    heads = [node.get(keyword) for form in shape.forms for node in form for keyword in ("prefixItems", "items")]
    places = 1 + max((len(head) for head in heads if isinstance(head, list)), default=0)
    return _if_all(_obstacle(part, shape.child(index), ignore_case) for index in range(places))


def _matcher(name: str, operand: Any, shape: Shape, ignore_case: bool) -> Obstacle:
    if name in _TYPES_MATCHED and shape.types.isdisjoint(_TYPES_MATCHED[name]):
        return (), wrong_type(name, _wanted(shape))
    match name:
        case "$absent":
            return (), "$absent, but the value is required"
        case "$optional" | "$ignore_case":
            return _obstacle(operand, shape, ignore_case or name == "$ignore_case")
        case "$all_of" | "$any_of":
            parts = (_under(index, _obstacle(part, shape, ignore_case)) for index, part in enumerate(operand))
            return (_first(parts) or _contradiction(operand, ignore_case)) if name == "$all_of" else _if_all(parts)
        case "$literal" if _is_plain(operand):
            return _obstacle(operand, shape, ignore_case)
        case "$not" if operand == {"$any": True}:
            return (), "this excludes every value, but one is required"
        case "$approx":
            return _if_all(_out_of_range(operand, form) for form in shape.forms_of("integer"))
        case "$unordered":
            return _if_all(_list_rules(operand, form, ignore_case) for form in shape.forms_of("array")) or _first(
                _under(index, _in_some_item(part, shape, ignore_case)) for index, part in enumerate(operand)
            )
        case "$contains" if "string" not in shape.types or not (isinstance(operand, str) or is_number(operand)):
            if "array" in shape.types:
                return _in_some_item(operand, shape, ignore_case)
            cure = "Put $all_of, $any_of or $ignore_case around it, not inside."
            return (), f"in a string, $contains takes plain text. {cure}"
    return None


def _contradiction(parts: list[Any], ignore_case: bool) -> Obstacle:
    """Find a plain value in `$all_of` that the other parts do not match."""
    for part in parts:
        if not ignore_case and not isinstance(part, dict | list) and mismatches({"$all_of": parts}, part):
            return (), f"only {brief(part)} matches one part, and it does not match the others"
    return None


def _out_of_range(operand: Any, form: Form) -> Obstacle:
    low, high = approx_bounds(operand)
    if "number" not in types_of(form) and low.to_integral_value("ROUND_CEILING") > high:
        return (), f"the schema wants an integer, and none is near {brief(operand)}"
    for node in form:
        if ("minimum" in node and high < approx_bounds(node["minimum"])[0]) or (
            "maximum" in node and low > approx_bounds(node["maximum"])[1]
        ):
            return (), f"{brief(operand)} is outside the range that the schema allows"
    return None
