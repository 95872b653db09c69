"""Walks a JSON Schema. This is the one place that knows which keywords hold subschemas."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any
from urllib.parse import unquote

import msgspec

from toolconform.formats.jsonpaths import Path as Path
from toolconform.formats.jsonpaths import edited

Schema = dict[str, Any]

DEFINITIONS = ("$defs", "definitions")
BRANCHES = ("anyOf", "oneOf", "allOf")

# These map names to subschemas.
_NAMED = frozenset({"properties", "patternProperties", *DEFINITIONS, "dependentSchemas", "dependencies"})
# These hold one subschema, or a list of them.
_NESTED = frozenset(
    {"items", "prefixItems", "additionalItems", "unevaluatedItems", "contains"}
    | {"additionalProperties", "unevaluatedProperties", "propertyNames"}
    | {*BRANCHES, "not", "if", "then", "else"}
)
KEYWORDS = frozenset(
    {*_NAMED, *_NESTED, "type", "enum", "const", "required", "dependentRequired", "nullable"}
    | {"title", "description", "default", "examples", "example", "deprecated", "readOnly", "writeOnly"}
    | {"minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"}
    | {"minLength", "maxLength", "pattern", "format", "contentEncoding", "contentMediaType", "contentSchema"}
    | {"minItems", "maxItems", "uniqueItems", "minContains", "maxContains", "minProperties", "maxProperties"}
)


def children(schema: Any, through: Sequence[str] | None = None) -> Iterator[tuple[Path, Schema]]:
    """Yield each subschema directly inside `schema`, with the steps to it: `("items",)` or `("properties", "city")`.

    `through` limits the walk to those keywords, in that order. Data such as an `enum` or a `default` is never entered.
    """
    if not isinstance(schema, dict):
        return
    for keyword in schema if through is None else through:
        value = schema.get(keyword)
        if keyword in _NAMED and isinstance(value, dict):
            yield from (((keyword, name), child) for name, child in value.items() if isinstance(child, dict))
        elif keyword in _NESTED and isinstance(value, list):
            yield from (((keyword, index), child) for index, child in enumerate(value) if isinstance(child, dict))
        elif keyword in _NESTED and isinstance(value, dict):
            yield (keyword,), value


def subschemas(schema: Any, through: Sequence[str] | None = None) -> Iterator[tuple[Path, Schema]]:
    """Yield the schema and every subschema at any depth, with its path. Each comes just before those inside it."""
    stack: list[tuple[Path, Schema]] = [((), schema)] if isinstance(schema, dict) else []
    while stack:
        path, node = stack.pop()
        yield path, node
        stack += reversed([((*path, *steps), child) for steps, child in children(node, through)])


def keywords_in(path: Path) -> tuple[str, ...]:
    """Return the keywords of a subschema's path, without the property names and list positions between them."""
    keywords = []
    is_name = False
    for step in path:
        is_keyword = isinstance(step, str) and not is_name
        if is_keyword:
            keywords.append(str(step))
        is_name = is_keyword and step in _NAMED
    return tuple(keywords)


def rewritten(schema: Schema, change: Callable[[Schema], Schema]) -> Schema:
    """Return a copy in which `change` has replaced each subschema, level by level from the outermost."""
    copy: Schema = msgspec.to_builtins(schema)  # unlike deepcopy, this separates nodes that YAML aliases share
    queue = [copy]
    for node in queue:
        changed = change(dict(node))
        node.clear()
        node.update(changed)
        queue += [child for _, child in children(node)]
    return copy


def with_children(schema: Schema, change: Callable[[Path, Schema], Schema]) -> Schema:
    """Return a copy in which `change(steps, child)` has replaced each subschema directly inside `schema`."""
    return dict(edited(schema, {steps: change(steps, child) for steps, child in children(schema)}))


def inlined(schema: Schema, depth: int | None = None) -> Schema:
    """Return the schema with each `$ref` replaced by its target. The definitions are kept for any that remains.

    At most `depth` references are followed in a row. Without that limit, one remains only where it leads to itself.
    """

    def expand(node: Schema, followed: tuple[str, ...]) -> Schema:
        target = resolve(schema, node.get("$ref"))
        if isinstance(target, dict) and (node["$ref"] not in followed if depth is None else len(followed) < depth):
            siblings = {key: value for key, value in node.items() if key != "$ref"}
            return expand(target | siblings, (*followed, node["$ref"]))
        return with_children(node, lambda steps, child: child if steps[0] in DEFINITIONS else expand(child, followed))

    return expand(schema, ())


def plain_forms(node: Schema, root_schema: Schema) -> Iterator[Schema]:
    """Yield each schema that a node wraps: its reference's target, a branch of its union, or one of its types."""
    if isinstance(target := resolve(root_schema, node.get("$ref")), dict):
        yield target
    yield from (branch for _, branch in children(node, ("anyOf", "oneOf")))
    if isinstance(node.get("type"), list):
        yield from (node | {"type": name} for name in node["type"])


def locate(root_schema: Any, ref: Any) -> tuple[Path, Any] | None:
    """Return the path and value of a reference's target, or None if it dangles or points outside the schema."""
    if not isinstance(root_schema, dict) or not isinstance(ref, str):
        return None
    address, _, fragment = ref.partition("#")
    if address and address != root_schema.get("$id"):
        return None
    if fragment and not fragment.startswith("/"):
        for path, node in subschemas(root_schema):
            if node.get("$anchor") == fragment or node.get("$id") == ref:
                return path, node
        return None
    steps: list[str | int] = []
    target: Any = root_schema
    for escaped in unquote(fragment).split("/")[1:]:
        name = escaped.replace("~1", "/").replace("~0", "~")
        if isinstance(target, list) and name in map(str, range(len(target))):
            steps.append(int(name))
        elif isinstance(target, dict) and name in target:
            steps.append(name)
        else:
            return None
        target = target[steps[-1]]
    return tuple(steps), target


def resolve(root_schema: Any, ref: Any) -> Any:
    """Return a reference's target, or None if it dangles or points outside the schema."""
    found = locate(root_schema, ref)
    return found[1] if found else None


def show_path(path: Path) -> str:
    """Return a path as messages show it: `order.items[0].sku`."""
    return "".join(f"[{key}]" if isinstance(key, int) else f".{key}" for key in path).removeprefix(".")
