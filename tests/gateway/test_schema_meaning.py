"""Schemas are compared by the values that they admit, which a validator confirms on random ones."""

import random

import jsonschema_rs
import pytest

from toolconform.gateway.schemas import schema_changes

STRING, NULL = {"type": "string"}, {"type": "null"}
VALUES = [None, True, False, -1, 0, 1, 2, 3, 1.5, "", "a", "b", "abc", [], [1], ["a"], [None], {}, {"k": 1}, {"k": "a"}]
VALUES += [{"k": None}, {"other": 1}, [1, 1]]


def tool(value, **more):
    return {"type": "object", "properties": {"value": value}, **more}


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ({"type": ["string", "null"]}, {"anyOf": [NULL, STRING]}),
        ({"type": ["string", "null"]}, {"type": "string", "nullable": True}),
        ({"oneOf": [{"const": "a"}, {"const": "b"}]}, {"type": "string", "enum": ["b", "a"]}),
        ({"type": "integer", "exclusiveMinimum": 0}, {"type": "integer", "minimum": 1}),
        ({"allOf": [STRING, {"maxLength": 3}]}, {"type": "string", "maxLength": 3, "minLength": 0, "title": "T"}),
        ({"type": "array"}, {"type": "array", "items": {}}),
        (True, {}),
    ],
)
def test_a_rewrite_is_no_change(first, second):
    assert schema_changes(tool(first), tool(second)) == schema_changes(tool(second), tool(first)) == []


def test_a_value_that_leaves_an_enum_is_not_told_as_a_change_of_type():
    [change] = schema_changes(*(tool({"type": ["string", "null"], "enum": enum}) for enum in (["a", None], ["a"])))
    assert change.keyword == "enum"


def test_recursion_ends_and_a_cut_in_it_is_a_change():
    node = {"type": "object", "properties": {"next": {"$ref": "#/$defs/node"}}}
    recursive = tool({"$ref": "#/$defs/node"}, **{"$defs": {"node": node}})
    assert schema_changes(recursive, tool(node, **{"$defs": {"node": node}})) == []
    [change] = schema_changes(recursive, tool({"type": "object", "properties": {"next": {"type": "object"}}}))
    assert change.keyword == "properties"
    assert schema_changes(tool({"$ref": "#/properties/value"}), tool(STRING))


def random_schema(rng, depth=0):
    makers = [
        lambda: rng.choice([STRING, NULL, {"type": "boolean"}, {"type": "number"}, {"type": "integer"}, {}]),
        lambda: {"type": "integer", rng.choice(["minimum", "exclusiveMinimum", "maximum"]): rng.randint(0, 2)},
        lambda: {"type": "string", "maxLength": rng.randint(1, 2)},
        lambda: {"enum": rng.sample(["a", "b", 1, None], 2)},
        lambda: {"type": rng.sample(["string", "null", "integer"], 2)},
        lambda: {"type": "array", "items": random_schema(rng, depth + 1)},
        lambda: {
            "type": "object",
            "properties": {"k": random_schema(rng, depth + 1)},
            "required": ["k"][: rng.randint(0, 1)],
        },
        lambda: {rng.choice(["anyOf", "allOf"]): [random_schema(rng, depth + 1) for _ in range(2)]},
    ]
    return rng.choice(makers[:5] if depth > 1 else makers)()


def test_schemas_that_admit_other_values_always_differ():
    rng = random.Random(21)
    schemas = [tool(random_schema(rng)) for _ in range(150)]
    admitted = [[jsonschema_rs.is_valid(schema, {"value": value}) for value in VALUES] for schema in schemas]
    missed = [
        (first, second)
        for first, ours in zip(schemas, admitted, strict=True)
        for second, theirs in zip(schemas, admitted, strict=True)
        if ours != theirs and not schema_changes(first, second)
    ]
    assert missed[:3] == []
