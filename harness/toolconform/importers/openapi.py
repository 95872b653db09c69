"""Makes a tool of each operation in an OpenAPI 3 or Swagger 2.0 document."""

from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import Struct, field
from msgspec.structs import replace

from toolconform.core.conversation import Tool
from toolconform.core.errors import InputError
from toolconform.core.wording import some_of
from toolconform.formats.jsonvalues import as_object
from toolconform.importers.names import unused_name
from toolconform.importers.openapi_schemas import Schemas
from toolconform.importers.source import Found, Notes, Unusable, left_out_if_unusable, read_data, shaped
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


class _Body(Struct, kw_only=True):
    description: str | None = None
    required: bool = False
    content: dict[str, _Media | None] = {}


class _Parameter(_Body):
    name: str
    location: str = field(name="in")
    schema: Schema | bool | None = None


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
    is_swagger = str(as_object(data).get("swagger")).startswith("2")
    if not is_swagger and not str(as_object(data).get("openapi")).startswith("3"):
        message = "this is not an OpenAPI document: it has neither `openapi: 3.x` nor `swagger: 2.0` at its top."
        raise InputError(path, None, message)
    document = shaped(data, _Document, path)
    schemas = Schemas(data)
    found = []
    for route in (route for route in document.paths if not route.startswith("x-")):
        with left_out_if_unusable(route, notes):
            item = _followed(document.paths[route], dict[str, Any], schemas, "path")
            if "additionalOperations" in item:
                notes.append(f"Left out the additionalOperations of {route}.")
            for method in (key for key in item if key in _METHODS):
                with left_out_if_unusable(f"{method.upper()} {route}", notes):
                    found.append(Found(_tool(method, route, item, schemas, notes, is_swagger=is_swagger)))
    notes.extend(f"Left out the webhook {name}: the API sends it, and no client does." for name in document.webhooks)
    notes.extend(f"Left out {what} wherever a schema has it." for what in schemas.dropped)
    if schemas.read_only:
        names = some_of(list(schemas.read_only))
        notes.append(f"Left out the readOnly properties, which only responses hold: {names}.")
    return found


def _parameters(lists: list[Any], schemas: Schemas, *, is_swagger: bool) -> list[_Parameter]:
    """Return the parameters of a path's list and its operation's. The later replace the earlier of the same name."""
    by_name = {}
    for listed in lists:
        for node in _followed(listed or [], list[Any], schemas, "parameters"):
            parameter = _followed(node, _Parameter, schemas, "parameter")
            if is_swagger and not parameter.schema:
                written = schemas.follow(node)
                parameter.schema = {key: written[key] for key in written if key not in _SWAGGER_PARAMETER_FIELDS}
            by_name[parameter.name, parameter.location] = parameter
    return list(by_name.values())


def _swagger_body(parameters: list[_Parameter]) -> _Body:
    """Return the body that Swagger 2.0 gives as one parameter, or as one for each field of a form."""
    whole = [each for each in parameters if each.location == "body"]
    fields = [each for each in parameters if each.location == "formData"]
    if whole and fields:
        raise Unusable("it has both a body and form parameters, which Swagger forbids")
    if whole:
        return replace(whole[-1], content={"application/json": _Media(whole[-1].schema)})
    properties = {each.name: _described(each) for each in fields}
    required = [each.name for each in fields if each.required]
    form = _Media({"type": "object", "properties": properties, "required": required})
    return _Body(required=bool(required), content={"multipart/form-data": form} if fields else {})


def _followed(node: Any, shape: type[T], schemas: Schemas, place: str) -> T:
    """Return the node as `shape`, after following any reference."""
    try:
        return msgspec.convert(schemas.follow(node), shape)
    except msgspec.ValidationError as error:
        raise Unusable(misfit(error, place)) from None


def _tool(method: str, route: str, item: dict[str, Any], schemas: Schemas, notes: Notes, *, is_swagger: bool) -> Tool:
    operation = _followed(item[method], _Operation, schemas, "operation")
    given = _parameters([item.get("parameters"), operation.parameters], schemas, is_swagger=is_swagger)
    label = f"{method.upper()} {route}"
    properties: dict[str, Any] = {}
    required: list[str] = []
    unsent = []
    for parameter in given:
        if parameter.location in ("path", "query"):
            key = parameter.name
            if key in properties:
                key = unused_name(f"{key}_{parameter.location}", properties)
            properties[key] = _described(parameter)
            if parameter.required or parameter.location == "path":
                required.append(key)
        elif not (is_swagger and parameter.location in ("body", "formData")):
            unsent.append(f"{parameter.location} {parameter.name}")
    parameters = {"type": "object", "properties": properties, "required": required}
    body = (
        _swagger_body(given) if is_swagger else _followed(operation.request_body or {}, _Body, schemas, "requestBody")
    )
    if body.content:
        _add_body(parameters, body, schemas)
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
    top = schemas.follow(_schema_of(body))
    if _is_plain_object(top) and parameters["properties"].keys().isdisjoint(top["properties"]):
        parameters["properties"] |= top["properties"]
        parameters["required"] += [key for key in top.get("required", []) if key not in parameters["required"]]
        if "additionalProperties" in top:
            parameters["additionalProperties"] = top["additionalProperties"]
        return
    key = unused_name("body", parameters["properties"])
    parameters["properties"][key] = _described(body)
    if body.required:
        parameters["required"].append(key)


def _is_plain_object(schema: Any) -> bool:
    if not as_object(as_object(schema).get("properties")) or schema.get("type", "object") != "object":
        return False
    is_plain = all(key in _PLAIN_OBJECT or key.startswith("x-") for key in schema)
    return is_plain and isinstance(schema.get("required", []), list)


def _schema_of(part: _Body) -> Schema | bool:
    """Return a parameter's own schema, or that of the JSON form of the content, or else that of its first form."""
    if isinstance(part, _Parameter) and part.schema is not None:
        return part.schema
    kind = next((kind for kind in part.content if "json" in kind.lower()), next(iter(part.content), ""))
    if (media := part.content.get(kind)) and media.schema is not None:
        return media.schema
    return {} if "json" in kind.lower() else {"type": "string"}


def _described(part: _Body) -> Schema | bool:
    schema = _schema_of(part)
    return schema | {"description": part.description} if part.description and isinstance(schema, dict) else schema
