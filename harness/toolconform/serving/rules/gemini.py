"""What Gemini refuses. Its requests are protocol buffers, so a field may be in camel case or have underscores."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from toolconform.formats.jsonvalues import as_object, as_objects
from toolconform.serving.rules.rule import Body, Rule, rule_adder
from toolconform.wire.spelling import camel, camel_keys

RULES: list[Rule] = []
rule = rule_adder(RULES, "Gemini", r"gemini-")

# The fields of `Schema` in the API's v1beta. `parametersJsonSchema` takes any keyword.
_SCHEMA_FIELDS = {"type", "format", "title", "description", "nullable", "enum", "items", "maxItems", "minItems"}
_SCHEMA_FIELDS |= {"properties", "required", "minProperties", "maxProperties", "minimum", "maximum", "minLength"}
_SCHEMA_FIELDS |= {"maxLength", "pattern", "example", "anyOf", "propertyOrdering", "default"}


@rule("zed-industries/zed#44875")
def _schema_field(body: Body) -> Iterator[str]:
    for place, schema in _schemas(body):
        for name in schema:
            if camel(name) not in _SCHEMA_FIELDS:
                yield f"Invalid JSON payload received. Unknown name \"{name}\" at '{place}': Cannot find field."


@rule("zed-industries/zed#53919")
def _type_list(body: Body) -> Iterator[str]:
    for place, schema in _schemas(body):
        if isinstance(schema.get("type"), list):
            yield (
                f"Invalid JSON payload received. Unknown name \"type\" at '{place}': "
                "Proto field is not repeating, cannot start list."
            )


@rule("microsoft/azure-devops-mcp#139")
def _numeric_enum(body: Body) -> Iterator[str]:
    for place, schema in _schemas(body):
        values = schema.get("enum")
        for index, value in enumerate(values if isinstance(values, list) else ()):
            if type(value) in (int, float):
                yield f"Invalid value at '{place}.enum[{index}]' (TYPE_STRING), {value}"


@rule("egoist/chatwise-releases#250")
def _empty_turn(body: Body) -> Iterator[str]:
    for index, turn in enumerate(_turns(body)):
        if not turn.get("parts"):
            yield f"* GenerateContentRequest.contents[{index}].parts: contents.parts must not be empty.\n"


@rule("brainlid/langchain#539")
def _nameless_response(body: Body) -> Iterator[str]:
    for outer, turn in enumerate(_turns(body)):
        for inner, part in enumerate(_repeated(turn.get("parts"))):
            response = as_object(part.get("functionResponse"))
            if response and not response.get("name"):
                place = f"contents[{outer}].parts[{inner}].function_response.name"
                yield f"* GenerateContentRequest.{place}: Name cannot be empty.\n"


@rule("cloudwego/eino-ext#571")
def _response_count(body: Body) -> Iterator[str]:
    turns = _turns(body)
    for turn, following in pairwise(turns):
        calls, responses = _parts_with("functionCall", turn), _parts_with("functionResponse", following)
        if calls and responses and len(calls) != len(responses):
            yield (
                "Please ensure that the number of function response parts is equal to the number of function call "
                "parts of the function call turn."
            )


@rule("theopenco/llmgateway#1267", models=r"gemini-3")
def _missing_signature(body: Body) -> Iterator[str]:
    """Only the first call of each step needs one, and only since the user last wrote."""
    turns = _turns(body)
    asked = [place for place, turn in enumerate(turns) if turn.get("role") != "model" and _parts_with("text", turn)]
    for place in range(max(asked, default=0), len(turns)):
        calls = _parts_with("functionCall", turns[place])
        if calls and not calls[0].get("thoughtSignature"):
            yield (
                "Function call is missing a thought_signature in functionCall parts. This is required for tools to "
                "work correctly, and missing thought_signature may lead to degraded model performance. Additional "
                f"data, function call `default_api:{as_object(calls[0]['functionCall']).get('name')}` , position "
                f"{place + 1}. Please refer to https://ai.google.dev/gemini-api/docs/thought-signatures for more "
                "details."
            )


def _turns(body: Body) -> list[dict[str, Any]]:
    return _repeated(body.get("contents"))


def _parts_with(field: str, turn: dict[str, Any]) -> list[dict[str, Any]]:
    return [part for part in _repeated(turn.get("parts")) if part.get(field) is not None]


def _repeated(value: Any) -> list[dict[str, Any]]:
    """Return the messages of a repeated field, which may be given as one message."""
    return [camel_keys(item) for item in as_objects(value if isinstance(value, list) else [value])]


def _declarations(body: Body) -> Iterator[tuple[str, dict[str, Any]]]:
    for outer, group in enumerate(_repeated(body.get("tools"))):
        for inner, declared in enumerate(_repeated(group.get("functionDeclarations"))):
            yield f"tools[{outer}].function_declarations[{inner}]", declared


def _schemas(body: Body) -> Iterator[tuple[str, dict[str, Any]]]:
    """Yield each schema in the tools' `parameters`, with its place as Gemini's errors name it."""
    for place, declared in _declarations(body):
        yield from _within(f"{place}.parameters", declared.get("parameters"))


def _within(place: str, schema: Any) -> Iterator[tuple[str, dict[str, Any]]]:
    if not isinstance(schema, dict):
        return
    yield place, schema
    for index, inner in enumerate(as_object(schema.get("properties")).values()):
        yield from _within(f"{place}.properties[{index}].value", inner)
    for index, inner in enumerate(as_objects(camel_keys(schema).get("anyOf"))):
        yield from _within(f"{place}.any_of[{index}]", inner)
    yield from _within(f"{place}.items", schema.get("items"))
