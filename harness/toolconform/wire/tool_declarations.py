"""Reads tools as any dialect or tool registry declares them, and keeps track of whatever it does not take."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import msgspec
from msgspec import Struct

from toolconform.core.conversation import Tool
from toolconform.core.errors import ToolconformError
from toolconform.formats import jsontext
from toolconform.formats.jsonvalues import as_object
from toolconform.scenario.foreign_schemas import from_openapi_keywords
from toolconform.scenario.schemas import PYTHON_TYPES, TYPES, type_name
from toolconform.scenario.subschemas import KEYWORDS, Schema, rewritten
from toolconform.wire.spelling import camel

# Keys that hold a tool or a list of them, from a whole request inwards.
_WRAPPERS = (
    *("tools", "toolConfig", "toolSpec"),
    *("functionDeclarations", "function_declarations"),  # gemini
    *("function", "functions"),  # openai-chat, ollama
)
_SCHEMA_KEYS = (
    *("parametersJsonSchema", "parameters_json_schema", "input_schema", "inputSchema", "parameters"),
    *("arguments", "parameter_definitions"),  # Docker's MCP registry, Cohere
)
_RESULT_KEYS = ("response", "responseJsonSchema", "response_json_schema", "outputSchema", "output_schema")
_SAYS_WHAT_IT_TAKES = ("properties", "patternProperties", "additionalProperties", "$ref", "allOf", "anyOf", "oneOf")
_GEMINI_TYPES = ("string", "number", "integer", "boolean", "array", "object", "null")
_COUNTS = {"minItems", "maxItems", "minLength", "maxLength", "minProperties", "maxProperties"}


class UnreadableTool(ToolconformError):
    """A declaration has the wrong shape. The message starts with its JSON path."""


class DeclaredTool(Struct, frozen=True):
    tool: Tool
    strict: bool | None = None
    unread_keys: tuple[str, ...] = ()  # fields that a Tool has no place for, such as `outputSchema`


class _Declaration(Struct):
    name: str
    description: str | None = None
    strict: bool | None = None


def read_tools(data: Any, place: str, notes: list[str], in_gemini: bool = False) -> Iterator[DeclaredTool]:
    """Yield the function tools in a declaration, a list of them or a whole request.

    `place` is the JSON path of `data`. Each entry that is left out or changed adds a sentence to `notes`.
    """
    if isinstance(data, list):
        for index, item in enumerate(data):
            yield from read_tools(item, f"{place}[{index}]", notes, in_gemini)
        return
    if not isinstance(data, dict):
        raise UnreadableTool(f"{place}: expected a tool or a list of tools, and found {jsontext.brief(data)}")
    data = {key: value for key, value in data.items() if value is not None}  # SDKs save unset fields as null
    wrapper = next((key for key in _WRAPPERS if key in data), None)
    is_function = "name" in data and data.get("type", "function") == "function"
    if wrapper:
        yield from _unwrapped(data, wrapper, place, notes)
    elif is_function or not data.keys().isdisjoint(_SCHEMA_KEYS):
        yield _declared(data, place, notes, in_gemini)
    elif place == "$":
        raise UnreadableTool("there is no `tools` array in it")
    else:
        notes.append(f"Left out {place}: it is not a function with a name: {jsontext.brief(data, 60)}")


def _unwrapped(data: dict[str, Any], wrapper: str, place: str, notes: list[str]) -> Iterator[DeclaredTool]:
    in_gemini = wrapper.lower().endswith("declarations")
    beside = tuple(key for key in data if key not in (wrapper, "type"))
    if in_gemini:
        notes.extend(f"Left out {place}.{key}: it is not a function." for key in beside)
    elif data.get("type") == "namespace":
        notes.append(f"Left out the namespace {jsontext.brief(data.get('name'))}: its tools are offered without it.")
    for declared in read_tools(data[wrapper], f"{place}.{wrapper}", notes, in_gemini):
        if wrapper in ("function", "toolSpec"):
            declared = msgspec.structs.replace(declared, unread_keys=(*declared.unread_keys, *beside))
        yield declared


def _declared(data: dict[str, Any], place: str, notes: list[str], in_gemini: bool) -> DeclaredTool:
    declaration = _shaped(data, _Declaration, place)
    present = [key for key in _SCHEMA_KEYS if key in data]
    schema_key = next((key for key in present if data[key]), next(iter(present), None))
    schema = None
    if schema_key:
        schema = _schema(data[schema_key], schema_key, f"{place}.{schema_key}", in_gemini)
    elif misplaced := [key for key in data if "properties" in as_object(data[key]) and key not in _RESULT_KEYS]:
        raise UnreadableTool(f"{place}.{misplaced[0]}: no dialect keeps a schema there. Call it `parameters`.")
    if schema and (parameters := _loose_parameters(schema)):
        notes.append(
            f"Changed '{declaration.name}': `{schema_key}` holds sample values or bare parameters, not a JSON Schema. "
            f"The types of {', '.join(parameters)} are inferred from them, so check the result."
        )
        kept = {key: value for key, value in schema.items() if key not in parameters}
        properties = {name: _inferred(value) for name, value in parameters.items()}
        schema = kept | {"type": "object", "properties": properties}
    unread = tuple(key for key in data if key not in (*_Declaration.__struct_fields__, "type", schema_key))
    return DeclaredTool(Tool(declaration.name, declaration.description or "", schema), declaration.strict, unread)


def _schema(given: Any, key: str, place: str, in_gemini: bool) -> Schema:
    if isinstance(given, list):
        return _from_argument_list(_shaped(given, list[dict[str, Any]], place), place)
    schema: Schema = _shaped(given, Schema, place)
    if key == "parameter_definitions":
        named = _shaped(given, dict[str, dict[str, Any]], place)
        return _from_argument_list([{"required": False, **entry, "name": name} for name, entry in named.items()], place)
    if key == "inputSchema" and list(schema) == ["json"]:  # bedrock
        return dict(_shaped(schema["json"], Schema, f"{place}.json"))
    if key == "parameters" and (in_gemini or schema.get("type") == "OBJECT"):
        return from_gemini_schema(schema)
    return schema


def _from_argument_list(arguments: list[dict[str, Any]], place: str) -> Schema:
    """Return the schema for a list such as `[{"name": "org", "type": "string", "desc": "…", "optional": true}]`."""
    marks_required = any(isinstance(argument.get("required"), bool) for argument in arguments)
    properties, required = {}, []
    for index, argument in enumerate(arguments):
        name = _shaped(argument.get("name"), str, f"{place}[{index}].name")
        if name in properties:
            raise UnreadableTool(f"{place}[{index}]: a second argument is called {jsontext.brief(name)}")
        schema = {key: value for key, value in argument.items() if key not in ("name", "optional")}
        is_required = not marks_required and not argument.get("optional")
        if isinstance(schema.get("required"), bool):
            is_required = schema.pop("required")
        properties[name] = rewritten(schema, _from_listed_argument)
        if is_required:
            required.append(name)
    return {"type": "object", "properties": properties} | ({"required": required} if required else {})


def _from_listed_argument(given: Schema) -> Schema:
    schema = {"description" if key == "desc" else key: value for key, value in given.items() if value not in ("", None)}
    if isinstance(kind := schema.get("type"), str):
        names = [PYTHON_TYPES.get(name, name) for name in map(str.strip, kind.lower().split("|"))]
        schema["type"] = names[0] if len(names) == 1 else names
        if "any" in names:
            del schema["type"]
    return schema


def _loose_parameters(schema: Schema) -> dict[str, Any]:
    """Return the entries of a would-be schema that are really parameters, as in `{"city": "Paris", "days": 3}`."""
    if any(isinstance(schema.get(key), dict | list | bool) for key in _SAYS_WHAT_IT_TAKES) or "$ref" in schema:
        return {}
    unknown = {key: value for key, value in schema.items() if key not in KEYWORDS and not key.startswith(("x-", "$"))}
    if schema.get("type") == "object":
        return unknown
    # These are keywords, but also the names of many parameters.
    has_likely_names = not schema.keys().isdisjoint(("title", "description", "format", "type"))
    if not unknown and (_is_type(schema.get("type")) or not has_likely_names):
        return {}
    return {key: value for key, value in schema.items() if not (key == "required" and isinstance(value, list))}


def _is_type(value: Any) -> bool:
    return isinstance(value, list) or (isinstance(value, str) and value in TYPES)


def _inferred(sample: Any) -> Schema:
    """Return the schema of one parameter from a sample value, a type's name, or a schema that it already is."""
    if isinstance(sample, dict) and (_is_type(sample.get("type")) or not sample.keys().isdisjoint(("enum", "anyOf"))):
        return sample
    if isinstance(sample, dict):
        return {"type": "object", "properties": {name: _inferred(value) for name, value in sample.items()}}
    if isinstance(sample, list):
        return {"type": "array", "items": _inferred(sample[0]) if sample else {}}
    if isinstance(sample, str) and PYTHON_TYPES.get(sample, sample) in TYPES:
        return {"type": PYTHON_TYPES.get(sample, sample)}
    return {} if sample is None else {"type": type_name(sample), "examples": [sample]}


def from_gemini_schema(parameters: Schema) -> Schema:
    """Return Gemini's `parameters`, a subset of OpenAPI's schemas, as JSON Schema."""
    return rewritten(parameters, _from_gemini)


def _from_gemini(given: Schema) -> Schema:
    """Convert one level of Gemini's `parameters`, which has types in capitals, counts as text and keys in any case."""
    schema = {camel(key): value for key, value in given.items() if value is not None}
    schema.pop("propertyOrdering", None)
    if "defs" in schema:
        schema["$defs"] = schema.pop("defs")
    if "ref" in schema:
        schema["$ref"] = str(schema.pop("ref")).replace("#/defs/", "#/$defs/")
    if "type_" in schema:
        schema["type"] = schema.pop("type_")
    if type(schema.get("type")) is int:  # Google's older clients send enums as their numbers
        schema["type"] = dict(enumerate(("type_unspecified", *_GEMINI_TYPES))).get(schema["type"], schema["type"])
    if isinstance(schema.get("type"), str):
        schema["type"] = schema["type"].lower()
    if schema.get("type") == "type_unspecified":
        del schema["type"]
    with suppress(ValueError, TypeError):  # what is left as it was is reported when the schema is checked
        for key in schema.keys() & _COUNTS:
            schema[key] = int(schema[key])
        if schema.get("type") in ("integer", "number") and "enum" in schema:
            schema["enum"] = [jsontext.parse(item) for item in schema["enum"]]
    return from_openapi_keywords(schema)


def _shaped(data: Any, shape: Any, place: str) -> Any:
    try:
        return msgspec.convert(data, shape)
    except msgspec.ValidationError as error:
        raise UnreadableTool(misfit(error, place)) from None
    except UnicodeError:
        raise UnreadableTool(f"{place}: a key holds half of a surrogate pair") from None


def misfit(error: msgspec.ValidationError, place: str) -> str:
    """Return msgspec's complaint about data that stands at the JSON path `place`, with the full path first."""
    problem, _, inside = str(error).partition(" - at `$")
    return f"{place}{inside.rstrip('`')}: {problem}"
