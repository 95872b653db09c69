"""Where each keyword stands in a tool's schema, and the schema with one of them taken out or made longer."""

from collections.abc import Iterator
from copy import deepcopy
from typing import Any

from msgspec import Struct

from toolconform.scenario.subschemas import Path, resolve
from toolconform.wire.assembly import as_object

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
_BRANCHES = ("anyOf", "oneOf", "allOf")
WRAPPERS = ("$ref", *_BRANCHES)  # they hold the rest of what is said of an argument
_DEFINITIONS = ("$defs", "definitions")


class KeywordLocation(Struct, frozen=True):
    """One keyword in one subschema."""

    location: Path
    keyword: str
    route: tuple[str, ...]  # the keywords that lead to it. Servers treat a keyword differently under each

    @property
    def pointer(self) -> str:
        return "/".join(str(step) for step in (*self.location, self.keyword))

    def is_under(self, other: "KeywordLocation") -> bool:
        prefix = (*other.route, other.keyword)
        return self.route[: len(prefix)] == prefix


def all_sites(node: Any, location: Path = (), route: tuple[str, ...] = ()) -> Iterator[KeywordLocation]:
    """Outer keywords come before those inside them."""
    if not isinstance(node, dict):
        return
    yield from _own_sites(node, location, route)
    for keyword in ("properties", *_DEFINITIONS):
        for name, child in as_object(node.get(keyword)).items():
            yield from all_sites(child, (*location, keyword, name), (*route, keyword))
    for keyword in _BRANCHES:
        for place, child in enumerate(node.get(keyword) or ()):
            yield from all_sites(child, (*location, keyword, place), (*route, keyword))
    yield from all_sites(node.get("items"), (*location, "items"), (*route, "items"))


def sites_along(schema: dict[str, Any], path: Path) -> Iterator[tuple[KeywordLocation, bool]]:
    """The keywords that lead to an argument, and then, marked True, those that describe it."""
    seen: set[tuple[Path, Path]] = set()

    def visit(node: Any, location: Path, route: tuple[str, ...], rest: Path) -> Iterator[tuple[KeywordLocation, bool]]:
        if not isinstance(node, dict) or (location, rest) in seen:
            return
        seen.add((location, rest))
        descent = "" if not rest else "items" if isinstance(rest[0], int) else "properties"
        for site in _own_sites(node, location, route):
            # Definitions only count where a reference leads into them.
            if site.keyword not in _DEFINITIONS and (not rest or site.keyword in (*WRAPPERS, descent)):
                yield site, not rest
        reference = node.get("$ref")
        if isinstance(reference, str) and reference.startswith(tuple(f"#/{name}/" for name in _DEFINITIONS)):
            steps = tuple(step.replace("~1", "/").replace("~0", "~") for step in reference.split("/")[1:])
            if len(steps) == 2 and steps[1] in as_object(schema.get(steps[0])):
                yield KeywordLocation((), steps[0], ()), False
                yield from visit(resolve(schema, reference), steps, steps[:1], rest)
        for keyword in _BRANCHES:
            for place, child in enumerate(node.get(keyword) or ()):
                yield from visit(child, (*location, keyword, place), (*route, keyword), rest)
        if descent == "items":
            yield from visit(node.get("items"), (*location, "items"), (*route, "items"), rest[1:])
        elif descent:
            child = as_object(node.get("properties")).get(str(rest[0]))
            yield from visit(child, (*location, "properties", rest[0]), (*route, "properties"), rest[1:])

    return visit(schema, (), (), path)


def _own_sites(node: dict[str, Any], location: Path, route: tuple[str, ...]) -> Iterator[KeywordLocation]:
    for keyword in (*STRUCTURE, *CONSTRAINTS):
        if keyword in node and _says_something(keyword, node[keyword]):
            yield KeywordLocation(location, keyword, route)


def _says_something(keyword: str, value: Any) -> bool:
    if keyword == "type":
        return isinstance(value, list) and len(value) > 1
    if keyword in ("additionalProperties", "uniqueItems", "items"):
        return value not in ({}, keyword != "uniqueItems")
    return keyword == "const" or value not in ({}, [], "", None)


def _copy_at(schema: dict[str, Any], site: KeywordLocation) -> tuple[dict[str, Any], dict[str, Any]]:
    """A copy of the schema, and the site's subschema in it. Only that route is copied, as YAML anchors share nodes."""
    node: Any = dict(schema)
    copy = node
    for step in site.location:
        node[step] = node[step].copy()
        node = node[step]
    node[site.keyword] = deepcopy(node[site.keyword])
    return copy, node


def variants(schema: dict[str, Any], site: KeywordLocation) -> Iterator[tuple[str, dict[str, Any]]]:
    """Changes to one keyword, each with its wording. If it is in the prompt, one of them moves the token count."""
    for wording, change in (("without", _without), ("with a longer", _enlarged), ("with objects for", _of_objects)):
        if (changed := change(schema, site)) is not None:
            yield wording, changed


def _without(schema: dict[str, Any], site: KeywordLocation) -> dict[str, Any] | None:
    """None where taking the keyword out would leave references dangling."""
    if site.keyword in _DEFINITIONS:
        return None
    copy, node = _copy_at(schema, site)
    if site.keyword == "type":
        node["type"] = node["type"][0]
    elif site.keyword == "properties":
        node["properties"] = {}
    else:
        del node[site.keyword]
    return copy


def _enlarged(schema: dict[str, Any], site: KeywordLocation) -> dict[str, Any] | None:
    """None where the keyword has no room for filler."""
    copy, node = _copy_at(schema, site)
    keyword, value = site.keyword, node[site.keyword]
    if keyword == "enum":
        value.append(FILLER)
    elif keyword == "const":
        node[keyword] = FILLER
    elif keyword == "properties":
        value.update({name: {"type": "string"} for name in FILLER.split()})
    elif keyword in _BRANCHES:
        value.append(_filled({"type": "string"}))
    elif keyword in _DEFINITIONS:
        node[keyword] = {name: _filled(child) for name, child in value.items()}
    elif keyword == "items":
        node[keyword] = _filled(value)
    else:
        return None
    return copy


def _of_objects(schema: dict[str, Any], site: KeywordLocation) -> dict[str, Any] | None:
    """`number[]` has no room for filler, and is as long as `any[]`. Some templates also write a large item as `any`."""
    if site.keyword != "items":
        return None
    copy, node = _copy_at(schema, site)
    node["items"] = {"type": "object", "properties": {"filler0": {"type": "string"}}}
    return copy


def _filled(subschema: Any) -> Any:
    """Filler in every place that a template might show."""
    if not isinstance(subschema, dict):
        return subschema
    filled = subschema | {"description": f"{subschema.get('description', '')} {FILLER}"}
    if "properties" in filled:
        return filled | {"properties": as_object(filled["properties"]) | {FILLER.replace(" ", "_"): {"type": "string"}}}
    return filled | ({"enum": [*filled.get("enum", ()), FILLER]} if filled.get("type") == "string" else {})


def inlined(schema: dict[str, Any], node: Any, depth: int = 3) -> Any:
    """The schema with references replaced by what they point to, to a depth that ends recursion."""
    if isinstance(node, list):
        return [inlined(schema, child, depth) for child in node]
    if not isinstance(node, dict):
        return node
    reference = node.get("$ref")
    if depth and isinstance(reference, str) and reference.startswith("#/"):
        siblings = {key: value for key, value in node.items() if key != "$ref"}
        return inlined(schema, as_object(resolve(schema, reference)) | siblings, depth - 1)
    return {key: value if key in _DEFINITIONS else inlined(schema, value, depth) for key, value in node.items()}
