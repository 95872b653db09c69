"""Finds the tools, with their examples, in specs of the Easy LLM Tools format."""

from pathlib import Path
from typing import Annotated, Any

from msgspec import UNSET, Meta, Struct

from toolconform.core.conversation import Tool
from toolconform.core.errors import InputError
from toolconform.formats import jsontext
from toolconform.importers.source import Example, Found, Notes, by_place, read_data, schema_fault, shaped
from toolconform.scenario.matchers import mismatches
from toolconform.scenario.schemas import violations
from toolconform.scenario.subschemas import Schema, show_path


class _Example(Struct, rename="camel"):
    description: Annotated[str, Meta(pattern=r"\S")]
    parameters: dict[str, Any] | None = None
    return_value: Any = UNSET


class _Definition(Struct, rename="camel"):
    name: str
    description: str = ""
    parameters: Schema | None = None
    return_type: Schema | None = None
    examples: list[_Example] = []


class _Spec(Struct):
    """One spec. Its `configuration` belongs to the host and not to the model, so it is never read."""

    definition: _Definition


def find_tools(source: str, notes: Notes) -> list[Found]:
    """Return the tool of each spec in the file `source`."""
    path = Path(source)
    found = []
    for place, item in by_place(read_data(path)).items():
        definition = shaped(item, _Spec, path, place).definition
        found.append(_found(definition, path, f"{place}.definition"))
        unread = [key for key in item["definition"] if key not in _Definition.__struct_encode_fields__]
        notes.extend(f"Left out `{key}` of '{definition.name}', which a tool has no place for." for key in unread)
    return found


def _found(definition: _Definition, path: Path, place: str) -> Found:
    schemas = {"parameters": definition.parameters or {}, "returnType": definition.return_type or {}}
    for key, schema in schemas.items():
        if fault := schema_fault(schema, f"{place}.{key}"):
            raise InputError(path, None, fault)

    def check(value: Any, schema_key: str, *keys: str | int) -> None:
        for violation in violations(schemas[schema_key], value):
            where = show_path((place, "examples", *keys, *violation.path))
            raise InputError(path, None, f"{where} does not fit `{schema_key}`: {violation.message}")

    examples = []
    for index, example in enumerate(definition.examples):
        if example.parameters is not None:
            check(example.parameters, "parameters", index, "parameters")
            for invented in mismatches(None, example.parameters, schemas["parameters"]):
                where = show_path((place, "examples", index, "parameters", *invented.path))
                raise InputError(path, None, f"{where} is not declared in `parameters`")
        result = None
        if (value := example.return_value) is not UNSET:
            check(value, "returnType", index, "returnValue")
            result = value if isinstance(value, str) else jsontext.dump(value)
        examples.append(Example(example.description, example.parameters, result))
    return Found(Tool(definition.name, definition.description, definition.parameters), tuple(examples))
