"""What Gemini refuses. Its requests are protocol buffers, so a field may be in camel case or have underscores."""

from itertools import pairwise
from typing import Any

from toolconform.formats.jsonvalues import as_list, as_object, as_objects
from toolconform.serving.rules.rule import Breaches, rules_of
from toolconform.wire.spelling import camel, camel_keys, repeated

_SOURCES = {
    "request-field": "fishjar/kiss-translator#256",
    "schema-field": "zed-industries/zed#44875",
    "type-list": "zed-industries/zed#53919",
    "numeric-enum": "microsoft/azure-devops-mcp#139",
    "empty-turn": "egoist/chatwise-releases#250",
    "nameless-response": "brainlid/langchain#539",
    "response-count": "cloudwego/eino-ext#571",
    "missing-signature": "theopenco/llmgateway#1267",
}
RULES = rules_of("Gemini", _SOURCES, r"gemini-", {"missing-signature": r"gemini-3"})

# The fields of a request, as Google's SDK writes them for the Gemini API or Vertex AI.
_REQUEST_FIELDS = {"model", "contents", "systemInstruction", "tools", "toolConfig", "generationConfig", "labels"}
_REQUEST_FIELDS |= {"safetySettings", "cachedContent", "modelArmorConfig", "serviceTier", "store", "cacheControl"}
_REQUEST_FIELDS |= {"continuationToken", "outputConfig"}
# The fields of `Schema` in the API's v1beta. `parametersJsonSchema` takes any keyword.
_SCHEMA_FIELDS = {"type", "format", "title", "description", "nullable", "enum", "items", "maxItems", "minItems"}
_SCHEMA_FIELDS |= {"properties", "required", "minProperties", "maxProperties", "minimum", "maximum", "minLength"}
_SCHEMA_FIELDS |= {"maxLength", "pattern", "example", "anyOf", "propertyOrdering", "default"}
_UNKNOWN_NAME = "Invalid JSON payload received. Unknown name \"{}\" at '{}': {}"
_WRONG_COUNT = (
    "Please ensure that the number of function response parts is equal to the number of function call parts of the "
    "function call turn."
)
_UNSIGNED = (
    "Function call is missing a thought_signature in functionCall parts. This is required for tools to work correctly, "
    "and missing thought_signature may lead to degraded model performance. Additional data, function call "
    "`default_api:{}` , position {}. Please refer to https://ai.google.dev/gemini-api/docs/thought-signatures for more "
    "details."
)


def breaches(body: dict[str, Any]) -> Breaches:
    for name in body:
        if camel(name) not in _REQUEST_FIELDS:
            yield "request-field", f'Invalid JSON payload received. Unknown name "{name}": Cannot find field.'
    for outer, group in enumerate(repeated(body.get("tools"))):
        for inner, declared in enumerate(repeated(group.get("functionDeclarations"))):
            place = f"tools[{outer}].function_declarations[{inner}].parameters"
            yield from _in_schema(place, as_object(declared.get("parameters")))
    turns = repeated(body.get("contents"))
    for index, turn in enumerate(turns):
        yield from _in_turn(f"* GenerateContentRequest.contents[{index}].parts", turn)
    for turn, following in pairwise(turns):
        calls, responses = _parts_with("functionCall", turn), _parts_with("functionResponse", following)
        if calls and responses and len(calls) != len(responses):
            yield "response-count", _WRONG_COUNT
    # Only the first call of each step needs a signature, and only since the user last wrote.
    asked = [index for index, turn in enumerate(turns) if turn.get("role") != "model" and _parts_with("text", turn)]
    for index in range(max(asked, default=0), len(turns)):
        calls = _parts_with("functionCall", turns[index])
        if calls and not calls[0].get("thoughtSignature"):
            yield "missing-signature", _UNSIGNED.format(as_object(calls[0]["functionCall"]).get("name"), index + 1)


def _in_schema(place: str, schema: dict[str, Any]) -> Breaches:
    for name in schema:
        if camel(name) not in _SCHEMA_FIELDS:
            yield "schema-field", _UNKNOWN_NAME.format(name, place, "Cannot find field.")
    if isinstance(schema.get("type"), list):
        yield "type-list", _UNKNOWN_NAME.format("type", place, "Proto field is not repeating, cannot start list.")
    for index, value in enumerate(as_list(schema.get("enum"))):
        if type(value) in (int, float):
            yield "numeric-enum", f"Invalid value at '{place}.enum[{index}]' (TYPE_STRING), {value}"
    for index, inner in enumerate(as_object(schema.get("properties")).values()):
        yield from _in_schema(f"{place}.properties[{index}].value", as_object(inner))
    for index, inner in enumerate(as_objects(camel_keys(schema).get("anyOf"))):
        yield from _in_schema(f"{place}.any_of[{index}]", inner)
    if items := as_object(schema.get("items")):
        yield from _in_schema(f"{place}.items", items)


def _in_turn(place: str, turn: dict[str, Any]) -> Breaches:
    if not turn.get("parts"):
        yield "empty-turn", f"{place}: contents.parts must not be empty.\n"
    for index, part in enumerate(repeated(turn.get("parts"))):
        response = as_object(part.get("functionResponse"))
        if response and not response.get("name"):
            yield "nameless-response", f"{place}[{index}].function_response.name: Name cannot be empty.\n"


def _parts_with(field: str, turn: dict[str, Any]) -> list[dict[str, Any]]:
    return [part for part in repeated(turn.get("parts")) if part.get(field) is not None]
