import pytest

from support.importing import imported, refused, saved
from toolconform.scenario.schemas import violations

STRING = {"type": "string"}


def ref(name, section="schemas"):
    return {"$ref": f"#/components/{section}/{name}"}


def posting(schema, kind="application/json", **more):
    return {
        "post": {"operationId": "op", "requestBody": {"required": True, "content": {kind: {"schema": schema}}}} | more
    }


def document(paths, version="3.0.3", **components):
    return saved({"openapi": version, "paths": paths, "components": components})


def parameters(item, version="3.0.3", **components):
    return imported("openapi", document({"/a": item}, version, **components)).tools["op"].parameters


def test_path_query_and_body_make_one_schema():
    source = """
openapi: 3.0.0
paths:
  /shops/{shop}/pets:
    parameters:
      - {name: shop, in: path, schema: {type: string}}
      - {name: country, in: query, schema: {type: integer}}
    post:
      summary: Add a pet
      description: To one shop.
      parameters:
        - {$ref: "#/components/parameters/country"}
        - {name: shop, in: query, content: {application/json: {schema: {type: boolean}}}}
        - {name: X-Key, in: header, required: true, schema: {type: string}}
      requestBody: {$ref: "#/components/requestBodies/pet"}
      responses:
        200: {description: Done}
components:
  parameters:
    country: {name: country, in: query, description: Where, schema: {type: string, enum: [NO, SE]}}
  requestBodies:
    pet:
      content:
        application/xml: {schema: {type: string}}
        application/json: {schema: {$ref: "#/components/schemas/Pet"}}
  schemas:
    Pet:
      required: [id, born]
      xml: {name: pet}
      properties:
        id: {type: integer, readOnly: true}
        born: {type: string, example: 2020-01-02, x-internal: true}
"""
    result = imported("openapi", saved(source, "api.yaml"))
    tool = result.tools["post_shops_shop_pets"]
    assert (tool.original_name, tool.description) == ("post /shops/{shop}/pets", "Add a pet\n\nTo one shop.")
    assert tool.parameters == {
        "type": "object",
        "properties": {
            "shop": STRING,
            "country": {"type": "string", "enum": ["NO", "SE"], "description": "Where"},
            "shop_query": {"type": "boolean"},
            "born": {"type": "string", "examples": ["2020-01-02"]},
        },
        "required": ["shop", "born"],
    }
    assert "Left out of POST /shops/{shop}/pets: header X-Key." in result.output


@pytest.mark.parametrize("version", ["3.0.3", "3.1.0"])
def test_recursive_references_still_bind(version):
    schemas = {
        "Folder": {"type": "object", "properties": {"name": STRING, "items": {"type": "array", "items": ref("a~1b")}}},
        "a/b": {"oneOf": [ref("Folder"), ref("Other/properties/Folder")]},
        "Other": {"properties": {"Folder": {"type": "integer"}}},
    }
    schema = parameters(posting(ref("Folder")), version, schemas=schemas)
    assert list(schema["$defs"]) == ["a_1b", "Folder", "Folder_2"]
    assert not violations(schema, {"items": [1, {"items": [{"name": "deep"}]}]})
    assert violations(schema, {"items": [1, {"items": [{"name": 5}]}]})


def test_the_keywords_of_3_0():
    properties = {
        "size": {"type": "number", "minimum": 0, "exclusiveMinimum": True, "maximum": 9, "exclusiveMaximum": False},
        "colour": {"type": "string", "enum": ["red"], "nullable": True},
        "owner": {"allOf": [ref("Name")], "nullable": True, "description": "Who"},
        "nullable": {"type": "object", "default": {"nullable": True, "$ref": "data"}},
    }
    assert parameters(posting({"properties": properties}), schemas={"Name": STRING})["properties"] == {
        "size": {"type": "number", "exclusiveMinimum": 0, "maximum": 9},
        "colour": {"type": ["string", "null"], "enum": ["red", None]},
        "owner": {"description": "Who", "anyOf": [{"allOf": [{"$ref": "#/$defs/Name"}]}, {"type": "null"}]},
        "nullable": properties["nullable"],
    }


def test_a_read_only_property_is_not_required_through_all_of():
    schemas = {"Base": {"properties": {"id": {"type": "integer", "readOnly": True}, "name": STRING}}}
    schema = parameters(posting({"allOf": [ref("Base"), {"required": ["id", "name"]}]}), schemas=schemas)
    assert not violations(schema, {"body": {"name": "a"}})
    assert violations(schema, {"body": {}})


@pytest.mark.parametrize(
    "body",
    [
        {"type": "array", "items": STRING},
        {"type": "object", "properties": {}},
        {"properties": {"id": {"type": "integer"}}},
        {"properties": {"a": STRING}, "oneOf": [{"required": ["a"]}]},
    ],
)
def test_a_body_that_cannot_be_spread_is_one_argument(body):
    schema = parameters(posting(body, parameters=[{"name": "id", "in": "path", "schema": STRING}]))
    assert (schema["properties"], schema["required"]) == ({"id": STRING, "body": body}, ["id", "body"])


def test_a_schema_that_yaml_aliases_is_converted_once_in_each_place():
    source = """
openapi: 3.1.0
paths:
  /a:
    get:
      parameters:
        - {name: a, in: query, schema: &shared {$ref: "#/components/schemas/N"}}
        - {name: b, in: query, schema: *shared}
components: {schemas: {N: {type: integer}}}
"""
    schema = imported("openapi", saved(source, "api.yml")).tools["get_a"].parameters
    assert [violation.path for violation in violations(schema, {"a": "x", "b": "y"})] == [("a",), ("b",)]


def test_operations_that_cannot_be_tools_are_named_and_the_rest_go_on():
    paths = {
        "/good": {"get": {}, "summary": "not an operation"},
        "/same": {"$ref": "#/paths/~1good"},
        "/far": posting({"$ref": "other.yaml#/Pet"}),
        "/gone": posting({"items": ref("Gone")}),
        "/loop": posting({"items": ref("Loop")}),
        "/nameless": {"get": {"parameters": [{"in": "query"}]}},
    }
    result = imported("openapi", document(paths, schemas={"Loop": ref("Loop")}))
    assert list(result.tools) == ["get_good", "get_same"]
    for note in [
        "POST /far: it refers to other.yaml#/Pet, outside this file",
        "POST /gone: the reference #/components/schemas/Gone points to nothing",
        "POST /loop: the reference #/components/schemas/Loop leads only to itself",
        "GET /nameless: parameter: Object missing required field `name`",
    ]:
        assert f"Left out {note}" in result.output


def test_references_that_would_double_at_each_step_stay_small():
    schemas = {f"S{n}": {"properties": {"a": ref(f"S{n + 1}"), "b": ref(f"S{n + 1}")}} for n in range(40)}
    assert len(parameters(posting(ref("S0")), schemas=schemas | {"S40": STRING})["$defs"]) == 40


SWAGGER = """
swagger: 2.0
parameters:
  key: {name: api_key, in: query, type: string, default: hunter2-live}
paths:
  /pets/{id}:
    parameters: [{name: id, in: path, type: integer, minimum: 1}]
    put:
      operationId: update
      parameters:
        - {$ref: '#/parameters/key'}
        - {name: tags, in: query, type: array, items: {type: string}, collectionFormat: csv}
        - {name: pet, in: body, required: true, schema: {$ref: '#/definitions/Pet'}}
    post:
      operationId: upload
      parameters: [{name: photo, in: formData, type: file, required: true}, {name: X-Trace, in: header, type: string}]
definitions:
  Pet: {type: object, required: [name], properties: {name: {type: string, x-nullable: true}}}
"""


def test_swagger_2():
    result = imported("openapi", saved(SWAGGER, "api.yaml"))
    identity = {"id": {"type": "integer", "minimum": 1}}
    assert result.tools["update"].parameters == {
        "type": "object",
        "properties": identity
        | {
            "api_key": {"type": "string"},
            "tags": {"type": "array", "items": {"type": "string"}},
            "name": {"type": ["string", "null"]},
        },
        "required": ["id", "name"],
    }
    assert result.tools["upload"].parameters["properties"] == identity | {
        "photo": {"type": "string", "format": "binary"}
    }
    for left_out in ("header X-Trace", "collectionFormat", "the default of api_key"):
        assert left_out in result.output


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ({"swagger": "1.2"}, "neither `openapi: 3.x` nor `swagger: 2.0`"),
        ([1], "not an OpenAPI document"),
        ({"openapi": "3.0.0", "paths": []}, "$.paths: Expected `object`, got `array`"),
        ({"openapi": "3.1.0", "webhooks": {"sold": {}}}, "Left out the webhook sold"),
        ("openapi: 3.0.0\npaths:\n\t/a: {}", "api.yaml:3: this is not valid YAML"),
    ],
)
def test_bad_documents(source, message):
    assert message in refused("openapi", saved(source, "api.yaml"))
