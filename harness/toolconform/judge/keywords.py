"""Finds the keywords of a tool's schema. Each is named by its path, such as `("properties", "city", "enum")`."""

from collections.abc import Iterator
from typing import Any

from toolconform.formats.jsontext import scalars
from toolconform.formats.jsonvalues import as_object
from toolconform.scenario.subschemas import BRANCHES, DEFINITIONS, Path, Schema, children, locate, subschemas

# Without these a model cannot know an argument's shape. Without the others it only lacks a hint.
STRUCTURE = ("$ref", "$defs", "definitions", "anyOf", "oneOf", "allOf", "type", "enum", "const", "properties", "items")
CONSTRAINTS = (
    *("description", "required", "prefixItems", "additionalProperties", "pattern", "format", "default"),
    *("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"),
    *("minLength", "maxLength", "minItems", "maxItems", "uniqueItems"),
)
# A template that shows `required` as `name:` against `name?:` spends as many tokens on either.
UNCOUNTABLE = ("required",)
WRAPPERS = ("$ref", *BRANCHES)  # they hold the rest of what is said of an argument
_TYPES = {"string", "integer", "number", "boolean", "array", "object"}


def all_keywords(schema: Any) -> Iterator[Path]:
    """Yield every keyword of the schema that constrains something. Outer keywords come before those inside them."""
    for location, node in subschemas(schema, ("properties", *DEFINITIONS, *BRANCHES, "items")):
        yield from ((*location, keyword) for keyword in _own_keywords(node))


def keywords_along(schema: Schema, argument: Path) -> Iterator[tuple[Path, bool]]:
    """Yield the keywords that lead to an argument with False, and those that describe it with True."""
    for location, node, rest in _nodes_along(schema, argument):
        for keyword in _own_keywords(node):
            # Definitions only count where a reference leads into them.
            if keyword not in DEFINITIONS and (not rest or keyword in (*WRAPPERS, _container_of(rest[0]))):
                yield (*location, keyword), not rest
        if target := _definition(schema, node):
            yield target[0][:1], False


def tag_keywords(schema: Schema, argument: Path) -> Iterator[Path]:
    """Yield each `const` and `enum` on a property of an argument. They tell a union's branches apart."""
    for location, child in _properties_of(schema, argument):
        yield from ((*location, keyword) for keyword in _own_keywords(child) if keyword in ("const", "enum"))


def property_at(schema: Schema, argument: Path) -> Path | None:
    """Return where an argument is declared."""
    declared = (location for location, _ in _properties_of(schema, argument[:-1]))
    return next((location for location in declared if location[-1:] == argument[-1:]), None)


def types_at(schema: Schema, argument: Path) -> set[str]:
    """Return the types that the schema names for an argument, but for null."""
    named = [node.get("type") for _, node, rest in _nodes_along(schema, argument) if not rest]
    return _TYPES & {str(name).lower() for name in scalars(named)}


def along_route(schema: Schema, location: Path) -> Schema:
    """Return the schema without the top-level properties that do not lead to `location`."""
    if location[:1] != ("properties",):
        return schema
    name = location[1]
    smaller = schema | {"properties": {key: value for key, value in schema["properties"].items() if key == name}}
    if isinstance(schema.get("required"), list):
        smaller["required"] = [key for key in schema["required"] if key == name]
    return smaller


def _properties_of(schema: Schema, argument: Path) -> Iterator[tuple[Path, Schema]]:
    for location, node, rest in _nodes_along(schema, argument):
        for name, child in () if rest else as_object(node.get("properties")).items():
            yield (*location, "properties", name), as_object(child)


def _nodes_along(schema: Schema, argument: Path) -> Iterator[tuple[Path, Schema, Path]]:
    """Yield each subschema that applies to an argument or to what holds it, with its location and the path left."""
    seen: set[tuple[Path, Path]] = set()

    def visit(node: Any, location: Path, rest: Path) -> Iterator[tuple[Path, Schema, Path]]:
        if not isinstance(node, dict) or (location, rest) in seen:
            return
        seen.add((location, rest))
        yield location, node, rest
        if target := _definition(schema, node):
            yield from visit(target[1], target[0], rest)
        for steps, child in children(node, BRANCHES):
            yield from visit(child, (*location, *steps), rest)
        for steps, child in children(node, (_container_of(rest[0]),)) if rest else ():
            if steps[1:] in ((), rest[:1]):
                yield from visit(child, (*location, *steps), rest[1:])

    return visit(schema, (), argument)


def _container_of(step: str | int) -> str:
    return "items" if isinstance(step, int) else "properties"


def _definition(schema: Schema, node: Schema) -> tuple[Path, Any] | None:
    """Return the location and schema of the definition that `node` refers to, if it refers to one."""
    target = locate(schema, node.get("$ref"))
    return target if target and len(target[0]) == 2 and target[0][0] in DEFINITIONS else None


def _own_keywords(node: Schema) -> list[str]:
    return [key for key in (*STRUCTURE, *CONSTRAINTS) if key in node and _constrains(key, node[key])]


def _constrains(keyword: str, value: Any) -> bool:
    """Return whether a keyword says more than its default does. Of types, only a list of several is followed."""
    if keyword == "type":
        return isinstance(value, list) and len(value) > 1
    if keyword in ("additionalProperties", "items"):
        return value not in ({}, True)
    if keyword == "uniqueItems":
        return value not in ({}, False)
    return keyword == "const" or value not in ({}, [], "", None)
