"""Finds the keywords of a tool's schema, and builds the schema with one of them taken out or made longer."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from toolconform.formats.jsonpaths import REMOVE, edited, value_at
from toolconform.formats.jsontext import scalars
from toolconform.formats.jsonvalues import as_object
from toolconform.scenario.subschemas import (
    BRANCHES,
    DEFINITIONS,
    Path,
    Schema,
    children,
    keywords_in,
    locate,
    subschemas,
)

FILLER = " ".join(f"filler{number}" for number in range(12))

# Without these a model cannot know an argument's shape. Without the others it only lacks a hint.
STRUCTURE = ("$ref", "$defs", "definitions", "anyOf", "oneOf", "allOf", "type", "enum", "const", "properties", "items")
CONSTRAINTS = (
    *("description", "required", "prefixItems", "additionalProperties", "pattern", "format", "default"),
    *("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"),
    *("minLength", "maxLength", "minItems", "maxItems", "uniqueItems"),
)
# A template that shows `required` as `name:` against `name?:` spends as many tokens on either.
UNCOUNTABLE = ("required",)
_TYPES = {"string", "integer", "number", "boolean", "array", "object"}
WRAPPERS = ("$ref", *BRANCHES)  # they hold the rest of what is said of an argument


class KeywordUse(Struct, frozen=True):
    """One use of a keyword, in one subschema."""

    location: Path  # of the subschema
    keyword: str

    @property
    def route(self) -> tuple[str, ...]:
        """The keywords that lead to it. Servers treat a keyword differently under each."""
        return keywords_in(self.location)

    @property
    def pointer(self) -> str:
        return "/".join(str(step) for step in (*self.location, self.keyword))


def keyword_uses(schema: Any) -> Iterator[KeywordUse]:
    """Yield every keyword of the schema that constrains something. Outer keywords come before those inside them."""
    for location, node in subschemas(schema, ("properties", *DEFINITIONS, *BRANCHES, "items")):
        yield from _own_uses(node, location)


def uses_along(schema: Schema, path: Path) -> Iterator[tuple[KeywordUse, bool]]:
    """Yield the keywords that lead to the argument at `path` with False, and those that describe it with True."""
    for location, node, rest in _nodes_along(schema, path):
        leads_on = (*WRAPPERS, _container_of(rest[0])) if rest else ()
        for use in _own_uses(node, location):
            # Definitions only count where a reference leads into them.
            if use.keyword not in DEFINITIONS and (not rest or use.keyword in leads_on):
                yield use, not rest
        if target := _definition(schema, node):
            yield KeywordUse((), str(target[0][0])), False


def tag_uses(schema: Schema, path: Path) -> Iterator[KeywordUse]:
    """Yield each `const` and `enum` on a property of the argument at `path`. They tell a union's branches apart."""
    for location, node, rest in _nodes_along(schema, path):
        for steps, child in () if rest else children(node, ("properties",)):
            yield from (use for use in _own_uses(child, (*location, *steps)) if use.keyword in ("const", "enum"))


def property_at(schema: Schema, path: Path) -> Path | None:
    """Return where the argument at `path` is declared."""
    for location, node, rest in _nodes_along(schema, path[:-1]):
        if not rest and path and path[-1] in as_object(node.get("properties")):
            return (*location, "properties", path[-1])
    return None


def types_at(schema: Schema, path: Path) -> set[str]:
    """Return the types that the schema names for the argument at `path`, but for null."""
    named = (node.get("type") for _, node, rest in _nodes_along(schema, path) if not rest)
    return _TYPES & {str(name).lower() for name in scalars(list(named))}


def without_property(schema: Schema, location: Path) -> Schema:
    return dict(edited(schema, {location: REMOVE}))


def along_route(schema: Schema, location: Path) -> Schema:
    """Return the schema without the top-level properties that do not lead to `location`."""
    if location[:1] != ("properties",):
        return schema
    name = location[1]
    smaller = schema | {"properties": {key: value for key, value in schema["properties"].items() if key == name}}
    if isinstance(schema.get("required"), list):
        smaller["required"] = [key for key in schema["required"] if key == name]
    return smaller


def _nodes_along(schema: Schema, path: Path) -> Iterator[tuple[Path, Schema, Path]]:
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

    return visit(schema, (), path)


def _container_of(step: str | int) -> str:
    return "items" if isinstance(step, int) else "properties"


def _definition(schema: Schema, node: Schema) -> tuple[Path, Any] | None:
    """Return the location and schema of the definition that `node` refers to, if it refers to one."""
    target = locate(schema, node.get("$ref"))
    return target if target and len(target[0]) == 2 and target[0][0] in DEFINITIONS else None


def _own_uses(node: Schema, location: Path) -> Iterator[KeywordUse]:
    for keyword in (*STRUCTURE, *CONSTRAINTS):
        if keyword in node and _constrains(keyword, node[keyword]):
            yield KeywordUse(location, keyword)


def _constrains(keyword: str, value: Any) -> bool:
    """Return whether a keyword says more than its default does. Of types, only a list of several is followed."""
    if keyword == "type":
        return isinstance(value, list) and len(value) > 1
    if keyword in ("additionalProperties", "items"):
        return value not in ({}, True)
    if keyword == "uniqueItems":
        return value not in ({}, False)
    return keyword == "const" or value not in ({}, [], "", None)


def _with_value(schema: Schema, use: KeywordUse, value: Any) -> Schema:
    return dict(edited(schema, {(*use.location, use.keyword): value}))


def variants(schema: Schema, use: KeywordUse) -> Iterator[tuple[str, Schema]]:
    """Yield changes to one keyword, each with its wording. If it is in the prompt, one of them moves the count."""
    for wording, change in (
        ("without", without_keyword),
        ("with a longer", _enlarged),
        ("with objects for", _of_objects),
    ):
        if (changed := change(schema, use)) is not None:
            yield wording, changed


def without_keyword(schema: Schema, use: KeywordUse) -> Schema | None:
    """Return the schema without the keyword, or None where that would leave references dangling."""
    if use.keyword in DEFINITIONS:
        return None
    if use.keyword == "type":
        return _with_value(schema, use, value_at(schema, (*use.location, "type", 0)))
    return _with_value(schema, use, {} if use.keyword == "properties" else REMOVE)


def _enlarged(schema: Schema, use: KeywordUse) -> Schema | None:
    """Return the schema with filler in the keyword, or None where it has no room for any."""
    keyword, value = use.keyword, value_at(schema, (*use.location, use.keyword))
    if keyword == "enum":
        value = [*value, FILLER]
    elif keyword == "const":
        value = FILLER
    elif keyword == "properties":
        value = value | {f"filler{number}": {"type": "string"} for number in range(12)}
    elif keyword in BRANCHES:
        value = [*value, _filled({"type": "string"})]
    elif keyword in DEFINITIONS:
        value = {name: _filled(child) for name, child in value.items()}
    elif keyword == "items":
        value = _filled(value)
    else:
        return None
    return _with_value(schema, use, value)


def _of_objects(schema: Schema, use: KeywordUse) -> Schema | None:
    """Return the schema with small objects for an array's items.

    `number[]` has no room for filler, and is as long as `any[]`. Some templates also write a large item as `any`.
    """
    if use.keyword != "items":
        return None
    return _with_value(schema, use, {"type": "object", "properties": {"filler0": {"type": "string"}}})


def _filled(subschema: Any) -> Any:
    """Return the subschema with filler in every place that a template might show."""
    if not isinstance(subschema, dict):
        return subschema
    filled = subschema | {"description": f"{subschema.get('description', '')} {FILLER}"}
    if "properties" in filled:
        return filled | {"properties": as_object(filled["properties"]) | {FILLER.replace(" ", "_"): {"type": "string"}}}
    return filled | ({"enum": [*filled.get("enum", ()), FILLER]} if filled.get("type") == "string" else {})
