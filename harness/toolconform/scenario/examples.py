"""Makes up arguments from a tool's schema, for an imported scenario that asks for any call to that tool."""

from collections.abc import Iterator
from typing import Any

from toolconform.scenario.shape import Shape, required_by, types_of

_DEEPEST_OPTIONAL = 3  # below this, optional parts are left out, which ends a recursive schema
_DEEPEST = 12
_LONGEST = 200  # the most characters or items made up to meet a minimum


def example_arguments(schema: dict[str, Any]) -> Iterator[Any]:
    """Yield arguments with every property, and then with only the required ones. Either may break the schema."""
    for depth in (0, _DEEPEST_OPTIONAL):
        yield _example(Shape({"type": "object"} | schema), depth)


def _example(shape: Shape, depth: int) -> Any:
    """Return a value for the first of the shape's forms that takes more than null."""
    form = min(shape.forms, key=lambda form: types_of(form) <= {"null"}, default=())
    shape = shape.narrowed(form)
    schema = {keyword: value for node in reversed(form) for keyword, value in node.items()}
    if "const" in schema:
        return schema["const"]
    for keyword in ("enum", "examples"):
        if isinstance(schema.get(keyword), list) and schema[keyword]:
            return schema[keyword][0]
    if schema.get("default") is not None:
        return schema["default"]
    implied = [kind for keyword, kind in (("properties", "object"), ("items", "array")) if keyword in schema]
    kinds = schema.get("type") or implied or "string"
    is_optional_wanted = depth < _DEEPEST_OPTIONAL
    match min([kinds] if isinstance(kinds, str) else kinds, key=lambda kind: kind == "null"):
        case "object" if depth < _DEEPEST:
            keys = [key for key in shape.names if is_optional_wanted or key in required_by(form)]
            return {key: _example(shape.child(key), depth + 1) for key in keys}
        case "array" if depth < _DEEPEST:
            length = min(int(schema.get("minItems", 0)), _LONGEST) or int(is_optional_wanted)
            return [_example(shape.child(0), depth + 1)] * length if length else []
        case "integer" | "number":
            return min(max(schema.get("minimum", 1), 1), schema.get("maximum", float("inf")))
        case "boolean":
            return True
        case "string":
            text = "text".ljust(min(int(schema.get("minLength", 0)), _LONGEST), "x")
            return text[: int(schema.get("maxLength", _LONGEST))]
    return None
