"""Compares two JSON Schemas by the values that they admit, and by what they tell a model.

Each level of a schema is first put as a list of branches, one type each. References, `allOf`, `anyOf`, `oneOf`, type
arrays, `nullable` and `const` all vanish in that step, so a rewrite from one of them to another is no change.
"""

import math
from collections.abc import Iterator
from typing import Any, NamedTuple

from toolconform.formats import jsontext
from toolconform.formats.jsonvalues import as_list, as_object, as_text
from toolconform.scenario.schemas import type_name
from toolconform.scenario.subschemas import Path, Schema, resolve

_NUMERIC = ("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf")
_CONSTRAINTS = {
    "null": (),
    "boolean": (),
    "integer": _NUMERIC,
    "number": _NUMERIC,
    "string": ("minLength", "maxLength", "pattern", "format"),
    "array": ("minItems", "maxItems", "uniqueItems"),
    "object": ("minProperties", "maxProperties", "dependentRequired"),
}
_SUBSCHEMAS = {"array": ("items", "contains"), "object": ("additionalProperties", "propertyNames")}
_OF_ANY_TYPE = ("not", "if", "then", "else")
_UNIONS = ("anyOf", "oneOf")
_OTHER_SPELLINGS = {"enum": "const", "minimum": "exclusiveMinimum", "maximum": "exclusiveMaximum"}
_SAYING_NOTHING = {"minLength": 0, "minItems": 0, "minProperties": 0, "uniqueItems": False}
_DEEPEST = 40  # references and unions in a row, which ends a reference to itself
_MOST_BRANCHES = 256  # unions inside `allOf` multiply


class SchemaChange(NamedTuple):
    """One difference. A side that lacks the keyword or the parameter has None."""

    location: Path  # of the subschema, with references followed
    keyword: str
    sent: Any
    received: Any
    parameter: str = ""  # set where a whole parameter is gone, or new


_Changes = Iterator[SchemaChange]


def schema_changes(sent: Schema, received: Schema) -> list[SchemaChange]:
    """Return how the arguments that `received` admits and describes differ from those of `sent`."""
    if sent == received:
        return []
    roots = {"type": "object"} | sent, {"type": "object"} | received
    return list(_Comparison(sent, received).changes(*roots, (), frozenset()))


def _branches(schema: Any, root: Schema, depth: int = 0) -> list[Schema]:
    """Return schemas with no reference or union at their top, which together admit what `schema` does."""
    if schema is False or depth > _DEEPEST:
        return []
    own = dict(as_object(schema))
    if "const" in own:
        own["enum"] = [own.pop("const")]
    is_nullable = own.pop("nullable", None) is True
    groups = [[part] for part in as_list(own.pop("allOf", None))]
    groups += [options for keyword in _UNIONS if (options := as_list(own.pop(keyword, None)))]
    if "$ref" in own:
        groups.append([resolve(root, own.pop("$ref"))])
    if isinstance(own.get("type"), list):
        groups.append([{"type": name} for name in own.pop("type")])
    branches = [own]
    for options in groups:
        inner = [branch for option in options for branch in _branches(option, root, depth + 1)]
        both = (_intersection(outer, branch) for outer in branches for branch in inner)
        branches = [branch for branch in both if branch is not None][:_MOST_BRANCHES]
    return [*branches, {"type": "null"}] if is_nullable else branches


def _intersection(outer: Schema, inner: Schema) -> Schema | None:
    """Return one schema that demands what both do, or None if no value can meet both."""
    both = inner | outer
    for keyword in outer.keys() & inner.keys():
        first, second = outer[keyword], inner[keyword]
        if keyword == "type" and first != second:
            if [first, second] not in (["integer", "number"], ["number", "integer"]):
                return None
            both[keyword] = "integer"
        elif keyword == "properties":
            first, second = as_object(first), as_object(second)
            shared = {name: {"allOf": [first[name], second[name]]} for name in first.keys() & second.keys()}
            both[keyword] = first | second | shared
        elif keyword in ("items", "additionalProperties") and isinstance(first, dict):
            both[keyword] = {"allOf": [first, second]}
        elif keyword == "required":
            both[keyword] = as_list(first) + as_list(second)
        elif keyword == "enum":
            both[keyword] = [value for value in as_list(first) if value in as_list(second)]
        elif keyword.startswith(("min", "max")) and {type(first), type(second)} <= {int, float}:
            both[keyword] = (max if keyword.startswith("min") else min)(first, second)
    return both


def _by_type(branches: list[Schema]) -> dict[str, list[Schema]]:
    """Sort branches by the type that they admit. Those that only list values of one type become one."""
    types: dict[str, list[Schema]] = {}
    values: dict[str, list[Any]] = {}
    for branch in branches:
        declared = as_text(branch.get("type"))
        if "enum" in branch:
            for value in as_list(branch["enum"]):
                kind = "integer" if type(value) is int else type_name(value)
                if declared in ("", kind) or (declared, kind) == ("number", "integer"):
                    values.setdefault(kind, []).append(value)
            continue
        # Models take a schema with properties for an object, though strictly it admits any other value too.
        implied = [kind for keyword, kind in (("properties", "object"), ("items", "array")) if keyword in branch]
        for kind in [declared] if declared else implied or _CONSTRAINTS.keys() - {"integer"}:
            types.setdefault(kind, []).append(branch)
    for kind, listed in values.items():
        is_every_value = kind == "null" or (kind == "boolean" and len(set(listed)) == 2)
        distinct = sorted({jsontext.dump(value): value for value in listed}.values(), key=jsontext.dump)
        if all(_constraints(branch, kind) for branch in types.get(kind, ())):
            types.setdefault(kind, []).append({} if is_every_value else {"enum": distinct})
    if not all(_constraints(branch, "number") for branch in types.get("number", ())):
        types.pop("integer", None)
    return types


def _constraints(branch: Schema, kind: str) -> Schema:
    found = {key: branch[key] for key in ("enum", *_CONSTRAINTS.get(kind, ())) if key in branch}
    for exclusive, bound, step in (("exclusiveMinimum", "minimum", 1), ("exclusiveMaximum", "maximum", -1)):
        if kind == "integer" and type(found.get(exclusive)) in (int, float):
            bounds = [step * (math.floor(step * found.pop(exclusive)) + 1), found.get(bound)]
            found[bound] = step * max(step * each for each in bounds if isinstance(each, int | float))
    if kind == "object" and (required := as_list(branch.get("required"))):
        found["required"] = sorted(set(map(str, required)))
    return {key: value for key, value in found.items() if (key, value) not in _SAYING_NOTHING.items()}


class _Comparison(NamedTuple):
    sent_root: Schema
    received_root: Schema

    def changes(self, sent: Any, received: Any, at: Path, above: frozenset[str]) -> _Changes:
        """Yield the differences of two subschemas. `above` holds the pairs that lead here, and so ends recursion."""
        sent_text, received_text = jsontext.dump(sent), jsontext.dump(received)
        pair = sent_text + received_text
        if pair in above or (sent_text == received_text and '"$ref"' not in sent_text):
            return
        ours, theirs = _branches(sent, self.sent_root), _branches(received, self.received_root)
        reference = as_object(received).get("$ref")
        if reference and resolve(self.received_root, reference) is None:
            yield SchemaChange(at, "$defs", resolve(self.sent_root, reference), None)
            return
        our_types, their_types = _by_type(ours), _by_type(theirs)
        described = " ".join(as_text(branch.get("description")) for branch in theirs)
        if our_types.keys() != their_types.keys():
            yield SchemaChange(at, _culprit(as_object(sent), as_object(received)), sent, received)
            return
        changes: list[SchemaChange] = []
        for kind, branches in sorted(our_types.items()):
            # Each branch at either end needs its like at the other.
            table = [
                [list(self._within(one, other, kind, at, above | {pair})) for other in their_types[kind]]
                for one in branches
            ]
            nearest = [sorted(line, key=len)[0] for line in table]
            if not any(nearest):
                nearest = [sorted(line, key=len)[0] for line in zip(*table, strict=True)]
            changes += (change for found in nearest for change in found)
        for text in dict.fromkeys(as_text(branch.get("description")).strip() for branch in ours):
            if text not in described:
                changes.append(SchemaChange(at, "description", text, described.strip() or None))
        default = next((branch["default"] for branch in ours if "default" in branch), None)
        if default is not None and not any(branch.get("default") == default for branch in theirs):
            changes.append(SchemaChange(at, "default", default, None))
        for change in changes:
            # A constraint that has moved into the description still reaches the model.
            is_told = change.location == at and change.keyword in described and str(change.sent) in described
            if not is_told:
                spelling = _OTHER_SPELLINGS.get(change.keyword, "")
                is_respelt = change.location == at and spelling in as_object(sent)
                yield change._replace(keyword=spelling, sent=sent[spelling]) if is_respelt else change

    def _within(self, sent: Schema, received: Schema, kind: str, at: Path, above: frozenset[str]) -> _Changes:
        """Yield the differences of two branches of one type."""
        ours, theirs = _constraints(sent, kind), _constraints(received, kind)
        properties, arrived = as_object(sent.get("properties")), as_object(received.get("properties"))
        gone = [name for name in properties if name not in arrived] if kind == "object" else []
        if gone and not arrived:
            yield SchemaChange(at, "properties", properties, received.get("properties"))
            return
        for name in gone:
            yield SchemaChange(at, "properties", {name: properties[name]}, None, name)
        new = [name for name in arrived if name not in properties] if kind == "object" and not gone else []
        for name in new:
            yield SchemaChange(at, "properties", None, {name: arrived[name]}, name)
        for keyword in ours | theirs:
            if ours.get(keyword) != theirs.get(keyword) and not ((gone or new) and keyword == "required"):
                yield SchemaChange(at, keyword, ours.get(keyword), theirs.get(keyword))
        for keyword in (*_SUBSCHEMAS.get(kind, ()), *_OF_ANY_TYPE):
            first, second = sent.get(keyword), received.get(keyword)
            if isinstance(first, dict) and isinstance(second, dict):
                yield from self.changes(first, second, (*at, keyword), above)
            elif _demand(first, keyword) != _demand(second, keyword):
                yield SchemaChange(at, keyword, first, second)
        for keyword in {"object": ("properties", "patternProperties"), "array": ("prefixItems",)}.get(kind, ()):
            first, second = _by_step(sent.get(keyword)), _by_step(received.get(keyword))
            if keyword != "properties" and first.keys() != second.keys():
                yield SchemaChange(at, keyword, sent.get(keyword), received.get(keyword))
            for step in first:
                if step in second:
                    yield from self.changes(first[step], second[step], (*at, keyword, step), above)


def _culprit(sent: Schema, received: Schema) -> str:
    """Return the keyword to name where two subschemas admit other types: one that is lost, or else one that differs."""
    lost = (key for key in ("$ref", "allOf", *_UNIONS, "const", "enum") if key in sent and key not in received)
    changed = (key for key in ("type", "enum") if sent.get(key) != received.get(key))
    return next(lost, None) or next(changed, "type")


def _demand(subschema: Any, keyword: str) -> Any:
    """Return the subschema, or None if it admits everything."""
    admits_all = subschema in (True, {}) or (keyword == "propertyNames" and subschema == {"type": "string"})
    return None if admits_all else subschema


def _by_step(held: Any) -> dict[Any, Any]:
    return dict(enumerate(held)) if isinstance(held, list) else as_object(held)
