"""Converts the relatives of JSON Schema (OpenAPI's, Gemini's and BFCL's) into JSON Schema."""

from typing import Any

from toolconform.scenario.subschemas import Schema


def also_taking(schema: Schema, value: Any, json_type: str) -> Schema:
    """Return the schema with one more value allowed by its `type` and its `enum`."""
    wider = dict(schema)
    types = schema.get("type", json_type)
    types = types if isinstance(types, list) else [types]
    if json_type not in types:
        wider["type"] = [*types, json_type]
    if isinstance(schema.get("enum"), list) and value not in schema["enum"]:
        wider["enum"] = [*schema["enum"], value]
    return wider


def from_openapi_keywords(schema: Schema) -> Schema:
    """Return one level of a schema with OpenAPI 3.0's own keywords put in JSON Schema's terms."""
    schema = dict(schema)
    for exclusive, bound in (("exclusiveMinimum", "minimum"), ("exclusiveMaximum", "maximum")):
        if isinstance(schema.get(exclusive), bool) and schema.pop(exclusive) and bound in schema:
            schema[exclusive] = schema.pop(bound)
    if not isinstance(schema.get("examples", []), list):
        del schema["examples"]
    if "example" in schema:
        schema.setdefault("examples", [schema.pop("example")])
    if schema.pop("nullable", None) is not True:
        return schema
    if schema.keys().isdisjoint(("$ref", "allOf", "anyOf", "oneOf")):
        return also_taking(schema, None, "null")
    outside = {"description": schema.pop("description")} if "description" in schema else {}
    return outside | {"anyOf": [schema, {"type": "null"}]}
