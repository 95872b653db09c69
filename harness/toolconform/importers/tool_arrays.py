"""A `tools` array in any dialect, alone or inside a saved request."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from msgspec import Struct

from toolconform.core.conversation import Tool
from toolconform.core.errors import InputError
from toolconform.formats import jsontext
from toolconform.importers.rewriting import from_openapi_keywords
from toolconform.importers.source import Found, Notes, read_data, shaped
from toolconform.scenario.subschemas import Schema, rewritten
from toolconform.wire.spelling import camel

# Keys that hold a tool or a list of them, from a whole request inwards.
_WRAPPERS = (
    *("toolConfig", "toolSpec"),  # bedrock
    *("functionDeclarations", "function_declarations"),  # gemini
    *("function", "functions"),  # openai-chat, ollama
)
_SCHEMA_KEYS = ("parametersJsonSchema", "parameters_json_schema", "input_schema", "inputSchema", "parameters")
_RESULT_KEYS = ("response", "responseJsonSchema", "response_json_schema", "outputSchema", "output_schema")


class _Declaration(Struct):
    name: str
    description: str | None = None
    strict: bool | None = None


def find_tools(source: str, notes: Notes) -> list[Found]:
    path = Path(source)
    return list(tools_in(read_data(path), path, "$", notes))


def tools_in(data: Any, file: str | Path, place: str, notes: Notes, in_gemini: bool = False) -> Iterator[Found]:
    if isinstance(data, list):
        for index, item in enumerate(data):
            yield from tools_in(item, file, f"{place}[{index}]", notes, in_gemini)
        return
    if not isinstance(data, dict):
        raise InputError(file, None, f"{place}: expected a tool or a list of tools, and found {jsontext.brief(data)}")
    data = {key: value for key, value in data.items() if value is not None}  # SDKs save unset fields as null
    wrapper = next((key for key in ("tools", *_WRAPPERS) if key in data), None)
    schema_key = next((key for key in _SCHEMA_KEYS if key in data), None)
    if wrapper:
        declarations = wrapper.lower().endswith("declarations")
        if declarations:
            notes.extend(f"Left out {place}.{key}: it is not a function." for key in data if key != wrapper)
        yield from tools_in(data[wrapper], file, f"{place}.{wrapper}", notes, declarations)
    elif schema_key or ("name" in data and data.get("type", "function") == "function"):
        declared = shaped(data, _Declaration, file, place)
        for key, value in data.items():
            if not schema_key and isinstance(value, dict) and "properties" in value and key not in _RESULT_KEYS:
                raise InputError(file, None, f"{place}.{key}: no dialect keeps a schema there. Call it `parameters`.")
        schema = shaped(data[schema_key], Schema, file, f"{place}.{schema_key}") if schema_key else None
        if schema and schema_key == "inputSchema" and list(schema) == ["json"]:
            schema = shaped(schema["json"], Schema, file, f"{place}.inputSchema.json")
        if schema and schema_key == "parameters" and (in_gemini or schema.get("type") == "OBJECT"):
            schema = rewritten(schema, _from_gemini)
        yield Found(Tool(declared.name, declared.description or "", schema), strict=bool(declared.strict))
    elif place == "$":
        raise InputError(file, None, "there is no `tools` array in it")
    else:
        notes.append(f"Left out {place}: it is not a function with a name: {jsontext.brief(data, 60)}")


def _from_gemini(given: Schema) -> Schema:
    """Gemini's `parameters` are protobuf JSON: types in capitals, counts as strings, keys in either case."""
    schema = {camel(key): value for key, value in given.items() if value is not None}
    schema.pop("propertyOrdering", None)
    if "defs" in schema:
        schema["$defs"] = schema.pop("defs")
    if "ref" in schema:
        schema["$ref"] = str(schema.pop("ref")).replace("#/defs/", "#/$defs/")
    if isinstance(schema.get("type"), str):
        schema["type"] = schema["type"].lower()
    if schema.get("type") == "type_unspecified":
        del schema["type"]
    with suppress(ValueError, TypeError):  # what is left as it was is reported when the schema is checked
        for key in schema.keys() & {"minItems", "maxItems", "minLength", "maxLength", "minProperties", "maxProperties"}:
            schema[key] = int(schema[key])
        if schema.get("type") in ("integer", "number") and "enum" in schema:
            schema["enum"] = [jsontext.parse(item) for item in schema["enum"]]
    return from_openapi_keywords(schema)
