"""Makes a tool of each operation in an OpenAPI 3 or Swagger 2.0 document."""

from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import Struct, field

from toolconform.core.conversation import Tool
from toolconform.core.errors import InputError
from toolconform.core.wording import some_of
from toolconform.importers.names import unused_name
from toolconform.importers.openapi_schemas import Schemas, Unconvertible
from toolconform.importers.source import Found, Notes, read_data, shaped
from toolconform.scenario.subschemas import Schema
from toolconform.wire.tool_declarations import misfit

T = TypeVar("T")

_METHODS = ("get", "put", "post", "delete", "options", "head", "patch", "trace", "query")
# A body with no other keyword loses no rule when its properties stand beside the parameters.
_PLAIN_OBJECT = frozenset(
    {"type", "properties", "required", "additionalProperties", "nullable", "title", "description", "deprecated"}
    | {"example", "examples", "externalDocs", "xml"}
)
# All other fields of a Swagger 2.0 parameter are its schema.
_SWAGGER_PARAMETER_FIELDS = ("name", "in", "description", "required", "allowEmptyValue")


class _Media(Struct):
    schema: Schema | bool | None = None


class _Parameter(Struct):
    name: str
    location: str = field(name="in")
    description: str | None = None
    required: bool = False
    schema: Schema | bool | None = None
    content: dict[str, _Media | None] = {}


class _Body(Struct):
    description: str | None = None
    required: bool = False
    content: dict[str, _Media | None] = {}


class _Operation(Struct, rename="camel"):
    operation_id: str | None = None
    summary: str | None = None
    description: str | None = None
    parameters: list[Any] | None = None
    request_body: Any = None


class _Document(Struct):
    paths: dict[str, Any] = {}
    webhooks: dict[str, Any] = {}


def find_tools(source: str, notes: Notes) -> list[Found]:
    """Return a tool for each operation of the document in the file `source`."""
    path = Path(source)
    data = read_data(path)
    is_swagger = isinstance(data, dict) and str(data.get("swagger")).startswith("2")
    if not is_swagger and not (isinstance(data, dict) and str(data.get("openapi")).startswith("3")):
        message = "this is not an OpenAPI document: it has neither `openapi: 3.x` nor `swagger: 2.0` at its top."
        raise InputError(path, None, message)
    document = shaped(data, _Document, path)
    schemas = Schemas(data)
    found = []
    for route, given in document.paths.items():
        if route.startswith("x-"):
            continue
        try:
            item = _followed(given, dict[str, Any], schemas, "path")
        except Unconvertible as error:
            notes.append(f"Left out {route}: {error}.")
            continue
        if "additionalOperations" in item:
            notes.append(f"Left out the additionalOperations of {route}.")
        for method in (key for key in item if key in _METHODS):
            try:
                operations = _from_swagger(item, method, schemas) if is_swagger else item
                found.append(Found(_tool(method, route, operations, schemas, notes)))
            except Unconvertible as error:
                notes.append(f"Left out {method.upper()} {route}: {error}.")
    notes.extend(f"Left out the webhook {name}: the API sends it, and no client does." for name in document.webhooks)
    notes.extend(f"Left out {what} wherever a schema has it." for what in schemas.dropped)
    if schemas.read_only:
        notes.append(
            f"Left out the readOnly properties, which only responses hold: {some_of(list(schemas.read_only))}."
        )
    return found


def _from_swagger(item: dict[str, Any], method: str, schemas: Schemas) -> dict[str, Any]:
    """Return a path item that holds one Swagger 2.0 operation in OpenAPI 3's form."""
    operation = _followed(item[method], dict[str, Any], schemas, "operation")
    parameters = []
    body = None
    form: Schema = {"type": "object", "properties": {}, "required": []}
    for parameter, given in _parameters(item, operation.get("parameters"), schemas):
        schema = {key: value for key, value in given.items() if key not in _SWAGGER_PARAMETER_FIELDS}
        schema = given.get("schema") or schema
        if parameter.location == "body":
            content = {"application/json": {"schema": schema}}
            body = {"description": parameter.description, "required": parameter.required, "content": content}
        elif parameter.location == "formData":
            form["properties"][parameter.name] = _described(schema, parameter.description)
            if parameter.required:
                form["required"].append(parameter.name)
        else:
            parameters.append(given | {"schema": schema})
    if form["properties"] and body:
        raise Unconvertible("it has both a body and form parameters, which Swagger forbids")
    if form["properties"]:
        body = {"required": bool(form["required"]), "content": {"multipart/form-data": {"schema": form}}}
    return {method: operation | {"parameters": parameters, "requestBody": body}}


def _parameters(item: dict[str, Any], own: Any, schemas: Schemas) -> list[tuple[_Parameter, dict[str, Any]]]:
    """Return an operation's parameters, each parsed and as written. Its own replace the path's of the same name."""
    by_name = {}
    for listed in (item.get("parameters"), own):
        for node in _followed(listed or [], list[Any], schemas, "parameters"):
            parameter = _followed(node, _Parameter, schemas, "parameter")
            by_name[parameter.name, parameter.location] = parameter, schemas.follow(node)
    return list(by_name.values())


def _followed(node: Any, shape: type[T], schemas: Schemas, place: str) -> T:
    """Return the node as `shape`, after following any reference."""
    try:
        return msgspec.convert(schemas.follow(node), shape)
    except msgspec.ValidationError as error:
        raise Unconvertible(misfit(error, place)) from None


def _tool(method: str, route: str, item: dict[str, Any], schemas: Schemas, notes: Notes) -> Tool:
    operation = _followed(item[method], _Operation, schemas, "operation")
    label = f"{method.upper()} {route}"
    properties: dict[str, Any] = {}
    required: list[str] = []
    unsent = []
    for parameter, _ in _parameters(item, operation.parameters, schemas):
        if parameter.location not in ("path", "query"):
            unsent.append(f"{parameter.location} {parameter.name}")
            continue
        key = parameter.name
        if key in properties:
            key = unused_name(f"{key}_{parameter.location}", set(properties))
        schema = _content_schema(parameter.content) if parameter.schema is None else parameter.schema
        properties[key] = _described(schema, parameter.description)
        if parameter.required or parameter.location == "path":
            required.append(key)
    parameters = {"type": "object", "properties": properties, "required": required}
    if operation.request_body is not None:
        _add_body(parameters, _followed(operation.request_body, _Body, schemas, "requestBody"), schemas)
    parameters = schemas.standalone(parameters)
    if not parameters["required"]:
        del parameters["required"]
    if unsent:
        notes.append(f"Left out of {label}: {', '.join(unsent)}.")
    texts = dict.fromkeys(text.strip() for text in (operation.summary, operation.description) if text)
    return Tool(operation.operation_id or f"{method} {route}", "\n\n".join(texts).strip() or label, parameters)


def _add_body(parameters: Schema, body: _Body, schemas: Schemas) -> None:
    """Add the request body to the parameters.

    A plain object's properties join them. Any other body, or one whose names clash, becomes the property `body`.
    """
    if not body.content:
        return
    schema = _content_schema(body.content)
    top = schemas.follow(schema)
    if _is_plain_object(top) and parameters["properties"].keys().isdisjoint(top["properties"]):
        parameters["properties"] |= top["properties"]
        parameters["required"] += [key for key in top.get("required", []) if key not in parameters["required"]]
        if "additionalProperties" in top:
            parameters["additionalProperties"] = top["additionalProperties"]
        return
    key = unused_name("body", set(parameters["properties"]))
    parameters["properties"][key] = _described(schema, body.description)
    if body.required:
        parameters["required"].append(key)


def _is_plain_object(schema: Any) -> bool:
    return (
        isinstance(schema, dict)
        and schema.get("type", "object") == "object"
        and isinstance(schema.get("properties"), dict)
        and len(schema["properties"]) > 0
        and isinstance(schema.get("required", []), list)
        and all(key in _PLAIN_OBJECT or key.startswith("x-") for key in schema)
    )


def _content_schema(content: dict[str, _Media | None]) -> Schema | bool:
    """Return the schema of the JSON form of a body, or else of its first form."""
    kind = next((kind for kind in content if "json" in kind.lower()), next(iter(content), ""))
    media = content.get(kind)
    if media and media.schema is not None:
        return media.schema
    return {} if "json" in kind.lower() else {"type": "string"}


def _described(schema: Schema | bool, description: str | None) -> Schema | bool:
    return schema | {"description": description} if description and isinstance(schema, dict) else schema
