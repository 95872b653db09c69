import pytest
from google.genai import types as gemini

from support.importing import imported, refused, saved
from toolconform.core.conversation import Tool

SCHEMA = {"type": "object", "properties": {"tools": {"type": "array"}, "json": {"type": "string"}}}
NAMED = {"name": "pack", "description": "Pack."}
CHAT = {"type": "function", "function": NAMED | {"parameters": SCHEMA}}
BEDROCK = {"toolSpec": NAMED | {"inputSchema": {"json": SCHEMA}}}
SOURCES = {
    "openai-chat and ollama": [CHAT],
    "openai-responses": [{"type": "function", **NAMED, "parameters": SCHEMA, "strict": False}],
    "anthropic": [NAMED | {"input_schema": SCHEMA}],
    "gemini": [{"functionDeclarations": [NAMED | {"parametersJsonSchema": SCHEMA}]}],
    "gemini, saved by its SDK": [
        gemini.Tool(function_declarations=[NAMED | {"parameters_json_schema": SCHEMA}]).model_dump(mode="json")
    ],
    "bedrock": [BEDROCK],
    "a chat request": {"model": "m", "messages": [], "tools": [CHAT]},
    "a gemini request": {
        "tools": [{"functionDeclarations": [NAMED | {"parameters": SCHEMA}]}],
        "toolConfig": {"functionCallingConfig": {"mode": "ANY"}},
    },
    "a bedrock request": {"messages": [], "toolConfig": {"tools": [BEDROCK]}},
    "one tool": CHAT,
}


@pytest.mark.parametrize("form", SOURCES)
def test_every_dialect_gives_the_same_tool(form):
    result = imported("json", saved(SOURCES[form]))
    assert result.tools == {"pack": Tool("pack", "Pack.", SCHEMA)}
    assert "Left out" not in result.output


def test_geminis_own_schema_becomes_json_schema():
    parameters = {
        "type": "OBJECT",
        "propertyOrdering": ["floor_number", "tags"],
        "properties": {
            "floor_number": {"type": "INTEGER", "enum": ["1", "2"], "nullable": True},
            "tags": {"type": "ARRAY", "min_items": "1", "items": {"ref": "#/defs/tag"}},
        },
        "defs": {"tag": {"any_of": [{"type": "STRING", "example": "OBJECT"}]}},
    }
    assert imported("json", saved([{"functionDeclarations": [NAMED | {"parameters": parameters}]}])).tools[
        "pack"
    ].parameters == {
        "type": "object",
        "properties": {
            "floor_number": {"type": ["integer", "null"], "enum": [1, 2, None]},
            "tags": {"type": "array", "minItems": 1, "items": {"$ref": "#/$defs/tag"}},
        },
        "$defs": {"tag": {"anyOf": [{"type": "string", "examples": ["OBJECT"]}]}},
    }


def test_built_in_tools_are_named_and_left_out():
    others = [{"type": "web_search"}, {"type": "bash_20250124", "name": "bash"}, {"googleSearch": {}}]
    result = imported("json", saved([CHAT, *others]))
    assert list(result.tools) == ["pack"]
    for index, word in enumerate(["web_search", "bash", "googleSearch"], 1):
        assert any(f"Left out $[{index}]" in line and word in line for line in result.output.splitlines())


@pytest.mark.parametrize("kind", ["json", "mcp"])
def test_the_docker_registrys_argument_list_becomes_a_schema(kind):
    arguments = [
        {"name": "org", "type": "string", "desc": "Whose."},
        {"name": "ids", "type": "array", "items": {"type": "number"}, "optional": True},
        {"name": "extra", "type": "", "optional": True},
    ]
    result = imported(kind, saved([{"name": "f", "arguments": arguments, "annotations": {"title": "F"}}]))
    assert result.tools["f"].parameters == {
        "type": "object",
        "properties": {
            "org": {"type": "string", "description": "Whose."},
            "ids": {"type": "array", "items": {"type": "number"}},
            "extra": {},
        },
        "required": ["org"],
    }
    assert "Left out `annotations`" in result.output


@pytest.mark.parametrize(
    "parameters",
    [
        {"city": "Oslo", "days": 3},
        {"city": "str", "days": "float"},
        {"city": {"type": "string"}, "days": {"type": "number"}},
        {"type": "object", "city": {"type": "string"}, "days": 3},
    ],
)
def test_sample_values_in_place_of_a_schema_are_converted_with_a_note(parameters):
    result = imported("json", saved([{"name": "f", "parameters": parameters}]))
    properties = result.tools["f"].parameters["properties"]
    assert {name: schema["type"] for name, schema in properties.items()} == {"city": "string", "days": "number"}
    assert "sample values" in result.output


def test_sample_values_inside_a_schema_get_a_note():
    tool = {"name": "f", "parameters": {"type": "object", "properties": {"address": {"street": "Main"}}}}
    assert "f.parameters.properties.address, which has no schema keyword" in imported("json", saved([tool])).output


def test_a_whole_request_keeps_its_system_prompt_and_messages():
    request = {"system": "Be brief.", "messages": [{"role": "user", "content": "Pack."}], "tools": SOURCES["anthropic"]}
    opening = imported("json", saved(request)).scenarios["mine.request"].opening
    assert (opening.system, opening.messages[0].text, opening.tools[0].name) == ("Be brief.", "Pack.", "pack")


def test_strict_is_kept():
    result = imported("json", saved([{"type": "function", "function": CHAT["function"] | {"strict": True}}]))
    assert result.scenarios["mine.pack.call"].opening.strict is True


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ('[\n{"name": "a",}\n]', "source.json:2: this is not JSON"),
        ('[{"name": "a", "parameters": {"maximum": NaN}}]', "NaN is not a JSON number"),
        ("", "source.json: the file is empty"),
        ("// mine\n[]", "source.json:1: this is not JSON"),
        ([{"name": "a", "schema": SCHEMA}], "$[0].schema: no dialect keeps a schema there"),
        ([CHAT, "b"], '$[1]: expected a tool or a list of tools, and found "b"'),
        ([{"function": {"parameters": SCHEMA}}], "$[0].function: Object missing required field `name`"),
        ([{"name": "a", "input_schema": "{}"}], "$[0].input_schema: Expected `object`, got `str`"),
        ({"model": "m"}, "no `tools` array"),
        ([], "nothing to import"),
    ],
)
def test_bad_sources_name_the_place(source, message):
    assert message in refused("json", saved(source))
