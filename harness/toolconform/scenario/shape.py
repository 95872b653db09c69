"""Finds what a schema says about one place in a value, through $ref, allOf, anyOf and oneOf.

Where the schema is too intricate to follow, the answer errs towards allowing.
"""

from functools import cached_property
from itertools import count
from typing import Any

from toolconform.formats.jsonvalues import as_list, as_object
from toolconform.scenario import regexes
from toolconform.scenario.schemas import TYPES
from toolconform.scenario.subschemas import resolve

# One way to satisfy a schema: subschemas that must all hold, each taken without its references and branches.
Form = tuple[dict[str, Any], ...]

_MAX_FORMS = 256
_MAX_STEPS = 2000
_ANYTHING: dict[str, Any] = {"additionalProperties": True}
_NULL: Form = ({"type": "null", "const": None},)
_ALL_TYPES = frozenset(TYPES)


class _TooIntricate(Exception):
    pass


class Shape:
    """The part of a schema that applies at one place in a value.

    Its forms are worked out only when asked for, since most values never need them.
    """

    def __init__(self, root: Any, parent: "Shape | None" = None, key: str | int = "") -> None:
        self.root = root
        self.parent = parent
        self.key = key

    def child(self, key: str | int) -> "Shape":
        return Shape(self.root, self, key)

    def narrowed(self, form: Form) -> "Shape":
        """Return this place with only one of its forms."""
        shape = Shape(self.root, self.parent, self.key)
        shape.forms = [form]
        return shape

    @cached_property
    def forms(self) -> list[Form]:
        """Return each way to satisfy the schema at this place."""
        if self.parent is None:
            return forms([self.root], self.root)
        if isinstance(self.key, int):
            holders = self.parent.forms_of("array")
        else:
            # A form that does not know a key must not open up what another form says of it.
            objects = self.parent.forms_of("object")
            holders = [form for form in objects if self.parent._knows(form, self.key)] or objects
        return forms([{"allOf": [_child(node, self.key) for node in form]} for form in holders] or [{}], self.root)

    def forms_of(self, type_name: str) -> list[Form]:
        return [form for form in self.forms if type_name in types_of(form)]

    @property
    def types(self) -> frozenset[str]:
        return frozenset().union(*map(types_of, self.forms))

    @property
    def names(self) -> list[str]:
        """Return the names of the properties that the schema lists here."""
        return [name for form in self.forms for node in form for name in as_object(node.get("properties"))]

    def declares(self, key: str) -> bool:
        """Return whether the schema declares this key of an object, so that a model did not invent it."""
        if self.parent is None and isinstance(self.root, dict) and key in as_object(self.root.get("properties")):
            return True
        objects = self.forms_of("object")
        # With no form for an object, its type is the fault and its keys are not.
        return not objects or any(self._knows(form, key) for form in objects)

    def _knows(self, form: Form, key: str) -> bool:
        return any(_declares(node, key) for node in form) or (self.parent is not None and all(map(_is_open, form)))


def types_of(form: Form) -> frozenset[str]:
    """Return the JSON types that a form allows. `integer` is included wherever `number` is."""
    types = _ALL_TYPES
    for node in form:
        named = node.get("type")
        allowed = {named} if isinstance(named, str) else set(map(str, as_list(named)))
        if allowed and allowed <= _ALL_TYPES:
            if "number" in allowed:
                allowed.add("integer")
            types &= allowed
    return types


def required_by(form: Form) -> list[Any]:
    return [name for node in form for name in as_list(node.get("required"))]


def _is_open(node: dict[str, Any]) -> bool:
    """Return whether the subschema lists no keys, and so takes any."""
    return not (node.get("properties") or node.get("patternProperties") or node.get("additionalProperties") is False)


def _declares(node: dict[str, Any], key: str) -> bool:
    return (
        key in as_object(node.get("properties"))
        or key in as_list(node.get("required"))
        or node.get("additionalProperties", False) is not False
        or node.get("unevaluatedProperties", False) is not False
        or "propertyNames" in node
        or bool(_by_pattern(node, key))
    )


def _child(node: dict[str, Any], key: str | int) -> Any:
    """Return the subschema for one item or member."""
    if node is _ANYTHING:
        return node
    if isinstance(key, int):
        head, rest = ("items", "additionalItems") if isinstance(node.get("items"), list) else ("prefixItems", "items")
        return node[head][key] if key < len(as_list(node.get(head))) else node.get(rest)
    if key in as_object(node.get("properties")):
        return node["properties"][key]
    matching = _by_pattern(node, key)
    return {"anyOf": matching} if matching else node.get("additionalProperties")


def _by_pattern(node: dict[str, Any], key: str) -> list[Any]:
    patterns = as_object(node.get("patternProperties"))
    return [child for regex, child in patterns.items() if regexes.search(regex, key, in_schema=True)]


def forms(alternatives: list[Any], root: Any) -> list[Form]:
    """Return each way to satisfy any of these subschemas of `root`. One that allows anything stands for too many."""
    steps = count(1)

    def expand(schema: Any, refs: tuple[Any, ...]) -> list[Form]:
        step = next(steps)
        if not isinstance(schema, dict):
            return [] if schema is False else [()]
        if step > _MAX_STEPS or "$dynamicRef" in schema or ("$id" in schema and schema is not root):
            raise _TooIntricate
        parts = [expand(part, refs) for part in as_list(schema.get("allOf"))]
        if "$ref" in schema:
            target = resolve(root, schema["$ref"])
            if target is None or schema["$ref"] in refs:
                raise _TooIntricate
            parts.append(expand(target, (*refs, schema["$ref"])))
        choices = [as_list(schema.get("anyOf")), as_list(schema.get("oneOf"))]
        if "if" in schema:
            choices.append([{"allOf": [schema["if"], schema.get("then")]}, schema.get("else")])
        for keyword in ("dependentSchemas", "dependencies"):
            choices += [[True, dependent] for dependent in as_object(schema.get(keyword)).values()]
        parts += [[form for branch in choice for form in expand(branch, refs)] for choice in choices if choice]
        found: list[Form] = [(schema,)]
        for part in parts:
            if len(found) * len(part) > _MAX_FORMS:
                raise _TooIntricate
            found = [form + other for form in found for other in part]
        return [*found, _NULL] if schema.get("nullable") else found

    try:
        return [form for schema in alternatives for form in expand(schema, ())]
    except (_TooIntricate, RecursionError):
        return [(_ANYTHING,)]
