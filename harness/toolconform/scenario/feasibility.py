"""Finds expectations that no model can meet, because no value that the schema allows matches the pattern.

It reports only what it can prove, so some impossible patterns pass.
"""

from collections.abc import Iterable, Iterator
from typing import Any

from toolconform.core.errors import did_you_mean
from toolconform.formats.jsontext import brief
from toolconform.formats.jsonvalues import as_list
from toolconform.scenario.matchers import MATCHERS, approx_bounds, is_matcher, is_number, may_be_absent, mismatches
from toolconform.scenario.pattern_words import describe_pattern
from toolconform.scenario.schemas import type_name, violations, wrong_type
from toolconform.scenario.shape import Form, Shape, required_by, types_of
from toolconform.scenario.subschemas import Path

Obstacle = tuple[Path, str]  # the keys that lead to the part of the pattern, and the reason
Obstacles = Iterator[Obstacle]  # each counts only if none came before it

_SCALAR_RULES = (
    *("type", "enum", "const", "not", "minLength", "maxLength", "pattern"),
    *("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"),
)
_TYPES_MATCHED = {
    **dict.fromkeys(("$regex", "$loose", "$word"), ("string",)),
    "$approx": ("integer",),
    "$unordered": ("array",),
    "$contains": ("string", "array"),
}


def obstacle(pattern: Any, schema: dict[str, Any], root_type: str) -> Obstacle | None:
    """Return where and why no value of `root_type` can fit both the pattern and the schema, or None if one may."""
    is_value = type_name(pattern) == root_type and _is_plain(pattern)
    if is_value and not violations(schema, pattern) and not mismatches(None, pattern, schema):
        return None  # the pattern is itself a right answer, which settles most of them quickly
    shape = Shape(schema)
    shape.forms = [(*form, {"type": root_type}) for form in shape.forms]
    return next(_obstacles(pattern, shape, (), ignore_case=False), None)


def _is_plain(pattern: Any) -> bool:
    if isinstance(pattern, dict):
        return not is_matcher(pattern) and all(map(_is_plain, pattern.values()))
    return all(map(_is_plain, as_list(pattern)))


def _if_all(alternatives: Iterable[Obstacles]) -> Obstacles:
    """Yield nothing if any alternative is possible, or else the obstacle of the one that got furthest."""
    found = []
    for obstacles in alternatives:
        if (first := next(obstacles, None)) is None:
            return
        found.append(first)
    yield from sorted(found, key=lambda each: -len(each[0]))


def _obstacles(pattern: Any, shape: Shape, at: Path, *, ignore_case: bool) -> Obstacles:
    """Yield the obstacles to matching a value that is present. `at` leads to this part of the whole pattern."""
    kind = type_name(pattern)
    if not shape.types:
        yield at, "the schema allows no value here"
    elif is_matcher(pattern):
        for name, operand in pattern.items():
            yield from _matcher(name, operand, shape, (*at, name), ignore_case=ignore_case)
        yield from _if_all(_among_choices(pattern, form, at, ignore_case=ignore_case) for form in shape.forms)
    elif not (forms := shape.forms_of("integer" if kind == "number" else kind)):
        yield at, f"{wrong_type(kind, _wanted(shape))}.{_cure_for_type(pattern, shape)}"
    elif isinstance(pattern, dict | list):
        for key in pattern if isinstance(pattern, dict) else ():
            if not shape.declares(key) and not may_be_absent(pattern[key]):
                hint = did_you_mean(key, shape.names) or did_you_mean(f"${key}", MATCHERS if "_" in key else ())
                yield (*at, key), f"the schema does not declare it.{hint}"
        yield from _if_all(_members(pattern, shape.narrowed(form), at, ignore_case=ignore_case) for form in forms)
    elif ignore_case and isinstance(pattern, str):
        yield from _if_all(_among_choices(pattern, form, at, ignore_case=True) for form in forms)
    else:
        yield from _if_all(_scalar(pattern, form, at) for form in forms)


def _wanted(shape: Shape) -> frozenset[str]:
    return shape.types - {"integer"} if "number" in shape.types else shape.types


def _cure_for_type(pattern: Any, shape: Shape) -> str:
    if isinstance(pattern, dict) and pattern:
        return did_you_mean(f"${next(iter(pattern))}", MATCHERS)
    return " Put quotes around it." if "string" in shape.types and isinstance(pattern, int | float) else ""


def _scalar(value: Any, form: Form, at: Path) -> Obstacles:
    for node in form:
        for broken in violations({rule: node[rule] for rule in _SCALAR_RULES if rule in node}, value):
            options = [option for option in node.get("enum", ()) if isinstance(option, str)]
            yield at, f"{broken.message}.{did_you_mean(value, options)}"


def _among_choices(pattern: Any, form: Form, at: Path, *, ignore_case: bool) -> Obstacles:
    """Try the pattern on each value, where the schema lists them all in `enum` or `const`."""
    tried = {"$ignore_case": pattern} if ignore_case else {"$all_of": [pattern]}
    for node in form:
        choices = [node["const"]] if "const" in node else node.get("enum", [])
        are_scalars = choices and not any(isinstance(choice, dict | list) for choice in choices)
        if are_scalars and all(mismatches(tried, choice) for choice in choices):
            yield at, f"{describe_pattern(pattern)} matches none of {brief(choices)}"


def _members(pattern: dict[str, Any] | list[Any], shape: Shape, at: Path, *, ignore_case: bool) -> Obstacles:
    """Yield the obstacles inside an object or array, whose shape has only one form."""
    members: Iterable[tuple[str | int, Any]]
    if isinstance(pattern, list):
        yield from _list_rules(pattern, shape.forms[0], at, ignore_case=ignore_case)
        members = enumerate(pattern)
    else:
        required = required_by(shape.forms[0])
        members = ((key, part) for key, part in pattern.items() if key in required or not may_be_absent(part))
    for key, part in members:
        yield from _obstacles(part, shape.child(key), (*at, key), ignore_case=ignore_case)


def _list_rules(items: list[Any], form: Form, at: Path, *, ignore_case: bool) -> Obstacles:
    scalars = [] if ignore_case else [item for item in items if not isinstance(item, dict | list)]
    for node in form:
        if node.get("uniqueItems") and violations({"uniqueItems": True}, scalars):
            yield at, "an item is repeated where the schema wants unique items"
        if len(items) < node.get("minItems", 0):
            yield at, f"{len(items)} items where the schema wants at least {node['minItems']}"
        if len(items) > node.get("maxItems", len(items)):
            yield at, f"{len(items)} items where the schema wants at most {node['maxItems']}"


def _in_some_item(part: Any, shape: Shape, at: Path, *, ignore_case: bool) -> Obstacles:
    heads = [node.get(keyword) for form in shape.forms for node in form for keyword in ("prefixItems", "items")]
    places = 1 + max((len(as_list(head)) for head in heads), default=0)
    return _if_all(_obstacles(part, shape.child(index), at, ignore_case=ignore_case) for index in range(places))


def _matcher(name: str, operand: Any, shape: Shape, at: Path, *, ignore_case: bool) -> Obstacles:
    if name in _TYPES_MATCHED and shape.types.isdisjoint(_TYPES_MATCHED[name]):
        yield at, wrong_type(name, _wanted(shape))
    listed = list(enumerate(as_list(operand)))
    match name:
        case "$absent":
            yield at, "$absent, but the value is required"
        case "$not" if operand == {"$any": True}:
            yield at, "this excludes every value, but one is required"
        case "$optional" | "$ignore_case" | "$literal" if name != "$literal" or _is_plain(operand):
            yield from _obstacles(operand, shape, at, ignore_case=ignore_case or name == "$ignore_case")
        case "$any_of":
            yield from _if_all(_obstacles(part, shape, (*at, index), ignore_case=ignore_case) for index, part in listed)
        case "$all_of":
            for index, part in listed:
                yield from _obstacles(part, shape, (*at, index), ignore_case=ignore_case)
                if not ignore_case and not isinstance(part, dict | list) and mismatches({name: operand}, part):
                    yield at, f"only {brief(part)} matches one part, and it does not match the others"
        case "$approx":
            yield from _if_all(_out_of_range(operand, form, at) for form in shape.forms_of("integer"))
        case "$unordered":
            forms = shape.forms_of("array")
            yield from _if_all(_list_rules(operand, form, at, ignore_case=ignore_case) for form in forms)
            for index, part in listed:
                yield from _in_some_item(part, shape, (*at, index), ignore_case=ignore_case)
        case "$contains" if "string" not in shape.types or not (isinstance(operand, str) or is_number(operand)):
            if "array" not in shape.types:
                yield at, "in a string, $contains takes plain text. Put any other matcher around it, not inside."
            yield from _in_some_item(operand, shape, at, ignore_case=ignore_case)


def _out_of_range(operand: Any, form: Form, at: Path) -> Obstacles:
    low, high = approx_bounds(operand)
    if "number" not in types_of(form) and low.to_integral_value("ROUND_CEILING") > high:
        yield at, f"the schema wants an integer, and none is near {brief(operand)}"
    for node in form:
        is_below = "minimum" in node and high < approx_bounds(node["minimum"])[0]
        if is_below or ("maximum" in node and low > approx_bounds(node["maximum"])[1]):
            yield at, f"{brief(operand)} is outside the range that the schema allows"
