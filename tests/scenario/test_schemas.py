import socket

import pytest

from toolconform.scenario.schemas import schema_problem, violations
from toolconform.scenario.subschemas import resolve

DRAFT4 = "http://json-schema.org/draft-04/schema#"
DRAFT7 = "http://json-schema.org/draft-07/schema#"
PET = {
    "oneOf": [
        {"properties": {"kind": {"const": "cat"}, "lives": {"type": "integer"}}},
        {"properties": {"kind": {"const": "dog"}}},
    ]
}
POINT = {"P": {"type": "object", "required": ["x"]}}
OPTIONAL_POINT = {
    "anyOf": [{"$ref": "#/$defs/P"}, {"type": "null"}],
    "$defs": POINT,
}


@pytest.mark.parametrize(
    ("schema", "value"),
    [
        ({"type": "integer"}, 1.0),
        ({"$schema": DRAFT4, "items": {"type": "integer"}}, [1.0]),
        ({"type": "integer", "maximum": 10**30}, 10**30),
        ({"multipleOf": 0.01}, 19.99),
        ({"type": "string", "maxLength": 1}, "\ud800"),
        ({"type": "string", "enum": ["a"], "nullable": True}, None),
        ({"type": ["string", "integer"], "nullable": True}, None),
        ({"$ref": "#/$defs/P", "nullable": True, "$defs": POINT}, None),
        ({"allOf": [{"$ref": "#/$defs/P"}], "nullable": True, "$defs": POINT}, None),
        ({"oneOf": [{"type": "string"}, {"type": "integer"}], "nullable": True}, None),
        ({"oneOf": [{"type": "string"}, {"type": "null"}], "nullable": True}, None),
        ({"const": "a", "nullable": True}, None),
        ({"pattern": r"^\<\w+\>$"}, "<b>"),
        ({"$schema": DRAFT7, "format": "date"}, "soon"),
        ({"pattern": "(?i).*(?<!not )refunded"}, "Some words. " * 100 + "It was refunded."),
        ({"$ref": "#"}, 1),
    ],
)
def test_no_violation(schema, value):
    assert schema_problem(schema) is None
    assert violations(schema, value) == []


@pytest.mark.parametrize(
    ("schema", "value", "path", "keyword", "message"),
    [
        (
            {"properties": {"n": {"type": "number"}}},
            {"n": "1"},
            ("n",),
            "type",
            "string where the schema wants a number",
        ),
        ({"type": "integer"}, True, (), "type", "boolean where the schema wants an integer"),
        ({"type": "string", "enum": ["a"]}, 1, (), "type", "number where the schema wants a string"),
        ({"anyOf": [{"type": "array"}, {"type": "null"}]}, "[]", (), "type", "wants an array or null"),
        (OPTIONAL_POINT, "{}", (), "type", "string where the schema wants an object or null"),
        (OPTIONAL_POINT, {}, ("x",), "required", "missing"),
        ({"$ref": "#/$defs/P", "nullable": True, "$defs": POINT}, {}, ("x",), "required", "missing"),
        (PET, {"kind": "cat", "lives": "9"}, ("lives",), "type", "string where"),
        (PET, {"kind": "cow"}, (), "oneOf", "fits none"),
        ({"oneOf": [{}, {}]}, 1, (), "oneOf", "more than one"),
        ({"items": {"additionalProperties": False}}, [{"x": 1}], (0, "x"), "additionalProperties", "not allowed"),
        ({"enum": [1]}, True, (), "enum", "true is not one of [1]"),
        ({"maximum": 10**30}, 10**30 + 1, (), "maximum", "greater than"),
        ({"const": 2**53 + 1}, 2**53, (), "const", "where the schema wants 9007199254740993"),
        ({"type": "integer", "description": "\ud800"}, "\udc00", (), "type", "string where"),
        ({"pattern": "^(a+)+$"}, "a" * 5000 + "b", (), "pattern", "does not match"),
        ({"pattern": r"^\d$"}, "٣", (), "pattern", "does not match"),
        ({"pattern": "^a$"}, "a\n", (), "pattern", "does not match"),
        ({"pattern": r"^[\w-.]+$"}, "a b", (), "pattern", "does not match"),
        ({"pattern": r"^\d+\Z"}, "x", (), "pattern", "does not match"),
        ({"items": [{"type": "string"}]}, [1], (0,), "type", "wants a string"),
        ({"minimum": 1, "exclusiveMinimum": True}, 1, (), "exclusiveMinimum", "minimum"),
        ({"$schema": "urn:unknown", "type": "string"}, 1, (), "type", "wants a string"),
        ({"$ref": "#/$defs/A[int]", "$defs": {"A[int]": {"type": "string"}}}, 1, (), "type", "wants a string"),
    ],
)
def test_one_violation(schema, value, path, keyword, message):
    assert schema_problem(schema) is None
    [found] = violations(schema, value)
    assert (found.path, found.keyword) == (path, keyword)
    assert message in found.message
    assert len(found.message) <= 240


def test_formats_are_checked_only_on_request():
    assert [found.keyword for found in violations({"format": "date"}, "soon", formats=True)] == ["format"]


def test_the_schema_is_left_as_it_was():
    schema = {"$schema": DRAFT7, "type": "string", "nullable": True}
    violations(schema, 1)
    assert schema == {"$schema": DRAFT7, "type": "string", "nullable": True}


@pytest.mark.parametrize("schema", [None, "x", [], 3, {"type": "OBJECT"}, {"$ref": "#/gone"}, {"a": object()}])
def test_an_unusable_schema_proves_nothing(schema):
    assert violations(schema, {"a": 1}) == []


def test_values_that_are_not_json_do_not_raise():
    assert violations({"type": "string"}, object()) == []


@pytest.mark.parametrize(
    ("schema", "path", "message"),
    [
        ({"properties": {"a": {"type": "str"}}}, ("properties", "a", "type"), "Did you mean 'string'?"),
        ({"type": "ｏｂｊｅｃｔ"}, ("type",), "The types are string, integer"),
        ({"type": ["string", None]}, ("type",), "needs quotes"),
        ({"properties": {"a": {"required": True}}}, ("properties", "a", "required"), "a list of names"),
        ({"properties": {}, "requried": ["a"]}, ("requried",), "Did you mean 'required'?"),
        ({"items": {"pattern": "("}}, ("items", "pattern"), "not a valid regular expression: missing )"),
        ({"$ref": "#/$defs/Adress", "$defs": {"Address": {}}}, ("$ref",), "Did you mean '#/$defs/Address'?"),
        ({"$defs": {"unused": {"$ref": "#/gone"}}}, ("$defs", "unused", "$ref"), "points at nothing"),
        ({"properties": {"a": "string"}}, ("properties", "a"), "properties.a: "),
        ({"minLength": "3"}, ("minLength",), "integer"),
    ],
)
def test_schema_problems(schema, path, message):
    found = schema_problem(schema)
    assert found[0] == path
    assert message in found[1]


def test_names_and_data_are_not_taken_for_keywords():
    schema = {"properties": {"$ref": {}, "requried": {}}, "default": {"$ref": "x"}, "x-required": [], "optional": True}
    assert schema_problem(schema) is None


def test_references_are_never_fetched(tmp_path):
    (tmp_path / "s.json").write_text('{"type": "string"}')
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.setblocking(False)
        url = f"http://127.0.0.1:{server.getsockname()[1]}/s.json"
        for ref in (url, (tmp_path / "s.json").as_uri(), "s.json"):
            assert "nothing is fetched" in schema_problem({"$ref": ref})[1]
            assert violations({"$ref": ref}, 1) == []
        assert violations({"$schema": url}, 1) == []
        with pytest.raises(BlockingIOError):
            server.accept()


def test_resolve():
    root = {"$id": "urn:r", "$defs": {"a/b c": {"$anchor": "here"}}, "anyOf": [{"type": "null"}]}
    assert resolve(root, "#") is root
    assert resolve(root, "#/$defs/a~1b%20c") == resolve(root, "#here") == {"$anchor": "here"}
    assert resolve(root, "urn:r#/anyOf/0") == {"type": "null"}
    assert [resolve(root, ref) for ref in ("#/anyOf/1", "#/$id/x", "#gone", "other#")] == [None] * 4
