"""Converts BFCL's types into JSON Schema, and its lists of possible values into patterns."""

import re
from contextlib import suppress
from typing import Any

from toolconform.formats import jsontext
from toolconform.formats.jsonvalues import as_object
from toolconform.importers.scenarios import exactly
from toolconform.scenario.foreign_schemas import also_taking
from toolconform.scenario.matchers import mismatches
from toolconform.scenario.schemas import type_name, violations
from toolconform.scenario.subschemas import Schema

# For each argument, the values that are right. An empty string among them makes it optional.
PossibleArguments = dict[str, list[Any]]

# BFCL both sends and checks `any` as a string.
_TYPES = {"dict": "object", "float": "number", "tuple": "array", "any": "string"}


def standard_level(schema: Schema) -> Schema:
    """Return one level of a BFCL schema as JSON Schema."""
    schema.pop("optional", None)  # `required` says the same
    if isinstance(kind := schema.get("type"), str):
        schema["type"] = kind = _TYPES.get(kind, kind)
    enum = schema.get("enum")
    if isinstance(enum, list) and all(isinstance(item, str) for item in enum):
        # As written, these allow no value at all.
        if kind == "array" and isinstance(schema.get("items"), dict):
            schema["items"] = schema["items"] | {"enum": schema.pop("enum")}
        elif kind in ("integer", "number", "boolean"):
            schema["enum"] = _typed(enum)
            if not schema["enum"]:
                del schema["enum"]
    return schema


def _typed(texts: list[str]) -> list[Any]:
    values = []
    for text in texts:
        with suppress(ValueError):
            values.append(jsontext.parse(text.lower()))
    return values


def allowing_defaults(schema: Schema, answer: PossibleArguments) -> Schema:
    """Return the schema widened to take null or a default wherever BFCL accepts one, so that no model fails for it."""
    properties = dict(schema.get("properties", {}))
    for name, values in answer.items():
        for value in values:
            inner = properties.get(name)
            if isinstance(inner, dict) and value != "" and not isinstance(value, dict):
                is_default = value is None or value == inner.get("default")
                if is_default and violations(inner, value):
                    properties[name] = also_taking(inner, value, "integer" if type(value) is int else type_name(value))
    return schema | {"properties": properties}


def arguments_pattern(answer: PossibleArguments, schema: Schema) -> tuple[dict[str, Any], list[str]]:
    """Return the pattern, and the arguments left unchecked because nothing fits both the answer and the schema."""
    properties, required = schema.get("properties", {}), schema.get("required", [])
    pattern: dict[str, Any] = {}
    unchecked = []
    for name in {**answer, **properties}:
        values = answer.get(name, [""])
        may_be_absent = "" in values and name not in required
        if name not in properties:
            unchecked += [] if may_be_absent else [name]
        elif name not in answer and may_be_absent:
            pattern[name] = {"$absent": True}
        elif may_be_absent or any(_can_be_given(value, properties[name]) for value in values if value != ""):
            pattern[name] = _one_of(values, properties[name], in_dict=False)
        else:
            unchecked.append(name)
    return pattern, unchecked


def _one_of(values: list[Any], schema: Any, *, in_dict: bool) -> Any:
    """Return a pattern for any of an argument's possible values."""
    kinds = _listed(as_object(schema).get("type"))
    options = [
        # BFCL's loose rule reaches the strings in a list or a dict, and no deeper.
        exactly(value) if in_dict and not isinstance(value, str) else _pattern(value, schema)
        for value in values
        if value != ""
    ]
    if "" in values:
        # The mark for "optional" also matches an empty value.
        if ("string" in kinds and "enum" not in schema) or (in_dict and kinds == [None]):
            options.append("")
        elif "array" in kinds and not in_dict and [] not in options:
            options.append([])
    if not options:
        return {"$absent": True}
    pattern = options[0] if len(options) == 1 else {"$any_of": options}
    return {"$optional": pattern} if "" in values else pattern


def _pattern(value: Any, schema: Any) -> Any:
    schema = as_object(schema)
    if isinstance(value, str):
        return _loosely(value)
    if isinstance(value, list):
        return [exactly(item) if isinstance(item, list) else _pattern(item, schema.get("items")) for item in value]
    if not isinstance(value, dict):
        return value
    declared = schema.get("properties") or {}
    pattern = {key: _one_of(_listed(values), declared.get(key), in_dict=True) for key, values in value.items()}
    if declared.keys() >= value.keys() and declared:
        return pattern | {key: {"$absent": True} for key in declared if key not in value}
    return {"$all_of": [pattern, {"$schema": {"propertyNames": {"enum": list(value)} if value else False}}]}


def _loosely(text: str) -> Any:
    """Return a pattern for BFCL's loose comparison, except that a number keeps its value.

    BFCL drops signs and points, and so takes "-1.5" for "15".
    """
    if text.isdecimal():
        return {"$loose": text, "$not": {"$regex": r"^ *-|\.[0-9]"}}
    return text if re.fullmatch(r"-?[0-9]*\.?[0-9]+", text) else {"$loose": text}


def _can_be_given(value: Any, schema: Any) -> bool:
    """Return whether the schema allows something that BFCL takes for this value."""
    if not isinstance(schema, dict):
        return True
    if isinstance(value, str) and "enum" in schema:
        return any(not mismatches(_loosely(value), member) for member in schema["enum"])
    if isinstance(value, list) and schema.get("type") == "array":
        return all(_can_be_given(item, schema.get("items")) for item in value)
    if isinstance(value, dict) and schema.get("type") == "object":
        declared = schema.get("properties", {})
        return value.keys() >= set(schema.get("required", [])) and all(
            "" in _listed(values)
            or ((key in declared or not declared) and any(_can_be_given(v, declared.get(key)) for v in _listed(values)))
            for key, values in value.items()
        )
    return not violations(schema, value)


def _listed(values: Any) -> list[Any]:
    return values if isinstance(values, list) else [values]
