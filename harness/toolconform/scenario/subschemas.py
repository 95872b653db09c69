"""Finding one's way around a JSON Schema."""

from collections.abc import Iterator
from typing import Any
from urllib.parse import unquote

Path = tuple[str | int, ...]

_NAMED = {"properties", "patternProperties", "$defs", "definitions", "dependentSchemas", "dependencies"}
_NESTED = {
    *("items", "prefixItems", "additionalItems", "unevaluatedItems", "contains"),
    *("additionalProperties", "unevaluatedProperties", "propertyNames"),
    *("allOf", "anyOf", "oneOf", "not", "if", "then", "else"),
}


def subschemas(schema: Any) -> Iterator[tuple[Path, dict[str, Any]]]:
    """The schema and each one inside it, outermost first. Names of properties and data such as `enum` are passed by."""
    queue: list[tuple[Path, Any]] = [((), schema)]
    for path, node in queue:
        if not isinstance(node, dict):
            continue
        yield path, node
        for keyword, value in node.items():
            if keyword in _NAMED and isinstance(value, dict):
                queue += [((*path, keyword, name), child) for name, child in value.items()]
            elif keyword in _NESTED and isinstance(value, list):
                queue += [((*path, keyword, index), child) for index, child in enumerate(value)]
            elif keyword in _NESTED:
                queue.append(((*path, keyword), value))


def resolve(root_schema: Any, ref: str) -> Any:
    """What a reference within the schema points at, or None."""
    if not isinstance(root_schema, dict) or not isinstance(ref, str):
        return None
    address, _, fragment = ref.partition("#")
    if address and address != root_schema.get("$id"):
        return None
    if fragment and not fragment.startswith("/"):
        nodes = (node for _, node in subschemas(root_schema))
        return next((node for node in nodes if node.get("$anchor") == fragment or node.get("$id") == ref), None)
    target: Any = root_schema
    for step in unquote(fragment).split("/")[1:]:
        if isinstance(target, list):
            target = {str(index): item for index, item in enumerate(target)}
        if not isinstance(target, dict):
            return None
        target = target.get(step.replace("~1", "/").replace("~0", "~"))
    return target


def show_path(path: Path) -> str:
    return "".join(f"[{key}]" if isinstance(key, int) else f".{key}" for key in path).removeprefix(".")
