"""Makes up arguments from a tool's schema, for an imported scenario that asks for any call to that tool."""

from collections.abc import Iterator
from typing import Any

from toolconform.scenario.subschemas import resolve

_DEEPEST_OPTIONAL = 3  # below this, optional parts are left out, which ends a recursive schema
_DEEPEST = 12
_LONGEST = 200  # the most characters or items made up to meet a minimum


def example_arguments(schema: dict[str, Any]) -> Iterator[Any]:
    """Yield arguments with every property, and then with only the required ones. Either may break the schema."""
    for depth in (0, _DEEPEST_OPTIONAL):
        yield _example({"type": "object"} | schema, schema, depth)


def _example(schema: Any, root: dict[str, Any], depth: int) -> Any:
    schema = _flattened(schema, root, depth)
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
            properties = schema.get("properties", {})
            keys = [key for key in properties if is_optional_wanted or key in schema.get("required", ())]
            return {key: _example(properties[key], root, depth + 1) for key in keys}
        case "array" if depth < _DEEPEST:
            length = min(int(schema.get("minItems", 0)), _LONGEST) or int(is_optional_wanted)
            return [_example(schema.get("items"), root, depth + 1)] * length if length else []
        case "integer" | "number":
            return min(max(schema.get("minimum", 1), 1), schema.get("maximum", float("inf")))
        case "boolean":
            return True
        case "string":
            text = "text".ljust(min(int(schema.get("minLength", 0)), _LONGEST), "x")
            return text[: int(schema.get("maxLength", _LONGEST))]
    return None


def _flattened(schema: Any, root: dict[str, Any], depth: int) -> dict[str, Any]:
    """Return the schema merged with what it refers to, with all of `allOf`, and with one branch that is not null."""
    if not isinstance(schema, dict) or depth > _DEEPEST:
        return {}
    branches = [each for each in schema.get("anyOf") or schema.get("oneOf") or () if each != {"type": "null"}]
    referred = [resolve(root, schema["$ref"])] if "$ref" in schema else []
    merged = dict(schema)
    for part in (*referred, *schema.get("allOf", ()), *branches[:1]):
        flat = _flattened(part, root, depth + 1)
        merged = flat | merged
        if "properties" in flat:
            merged["properties"] = merged["properties"] | flat["properties"]
            merged["required"] = [*merged.get("required", ()), *flat.get("required", ())]
    return merged
