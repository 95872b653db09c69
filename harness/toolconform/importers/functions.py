"""Describes Python functions, Pydantic models and the tools of frameworks to a model, and runs their calls."""

import functools
import inspect
from collections.abc import Awaitable, Mapping, Sequence
from typing import Annotated, Any, get_args, get_origin, get_type_hints

from msgspec.structs import replace

from toolconform.core.conversation import Call, Tool
from toolconform.core.errors import ToolconformError
from toolconform.formats import jsontext
from toolconform.importers.frameworks import FunctionTool, converter_for, result_of, tools_of
from toolconform.importers.names import with_legal_names
from toolconform.importers.private_values import tools_without_secrets, without_environment_values
from toolconform.importers.source import require_extra
from toolconform.scenario.subschemas import Schema, inlined, subschemas


class UnusableFunction(ToolconformError):
    """An object that cannot be described to a model, or cannot be run."""


def function_tools(objects: Sequence[Any], context: Any = None) -> list[FunctionTool]:
    """Return the tools to offer for these objects, under legal names. Raises UnusableFunction if one cannot be run."""
    described = [describe(tool) for item in objects for tool in tools_of(item)]
    for item in described:
        if missing := [name for name in item.injected if not (isinstance(context, Mapping) and name in context)]:
            cure = f"Pass it to tool_loop as context={{'{missing[0]}': …}}."
            raise UnusableFunction(f"the tool '{item.tool.name}' needs the injected argument '{missing[0]}'. {cure}")
    tools = with_legal_names(tools_without_secrets([item.tool for item in described], []))  # requests are recorded
    return [replace(item, tool=tool) for tool, item in zip(tools, described, strict=True)]


def run_call(function: FunctionTool, context: Any, call: Call) -> Any:
    """Run the function with the call's arguments converted to its own types. Raises whatever the function raises."""
    result = function.call(replace(call, id=call.id or "call"), context)  # Ollama and Gemini may give a call no id
    return result_of(_wait_for(result) if inspect.isawaitable(result) else result)


def describe(item: Any) -> FunctionTool:
    """Return one object as a tool under its own name, legal or not."""
    convert = converter_for(item)
    if convert is None:
        if not callable(item):
            kinds = "a function, a Pydantic model, or a function tool of LangChain, pydantic-ai or openai-agents"
            raise UnusableFunction(f"an object of type {type(item).__name__} is not {kinds}")
        require_extra("python", "pydantic", "docstring_parser")
        convert = _from_model if inspect.isclass(item) and hasattr(item, "model_json_schema") else _from_function
    try:
        described = convert(item)
        # This refuses what JSON cannot hold, such as a default of infinity.
        tool = replace(described.tool, parameters=jsontext.parse(jsontext.dump(described.tool.parameters)))
    except Exception as error:  # hints are the user's code, and may raise anything
        reason = str(error).strip().partition("\n")[0]
        name = getattr(item, "name", None) or _name(item)
        raise UnusableFunction(f"cannot make a schema for '{name}': {reason}") from None
    notes = list(described.notes)
    tool = without_environment_values(tool, getattr(described.function, "__module__", ""), notes)
    return replace(described, tool=tool, notes=tuple(notes))


def _name(function: Any) -> str:
    return str(getattr(_underlying(function), "__name__", type(function).__name__))


def _from_model(model: Any) -> FunctionTool:
    notes: list[str] = []
    schema = _schema(model, _name(model), notes)
    tool = Tool(_name(model), schema.pop("description", ""), schema)

    def call(made: Call, context: Any) -> Any:
        return model.model_validate_json(jsontext.encode(made.arguments))

    return FunctionTool(tool, call, model, notes=tuple(notes))


def _from_function(function: Any) -> FunctionTool:
    from pydantic import ConfigDict, Field, create_model
    from pydantic.fields import FieldInfo

    signature = inspect.signature(function)
    source = _underlying(function)
    description, documented = _docstring(source)
    hints = _hints(source)
    bound = function.keywords if isinstance(function, functools.partial) else {}
    rest = next((p.name for p in signature.parameters.values() if p.kind is p.VAR_KEYWORD), None)
    # Fields are numbered, since Pydantic reserves names that a parameter may have: `schema`, `model_config`, `_id`.
    offered = {
        f"p{number}": parameter
        for number, parameter in enumerate(signature.parameters.values())
        if parameter.kind not in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD) and parameter.name not in bound
    }
    fields: dict[str, Any] = {}
    for field, parameter in offered.items():
        hint = hints.get(parameter.name, Any)
        remarks = [part for part in get_args(hint) if isinstance(part, str)] if get_origin(hint) is Annotated else []
        text = documented.get(parameter.name) or next(iter(remarks), None)
        info = Field(alias=parameter.name, description=text) if text else Field(alias=parameter.name)
        fields[field] = (Annotated[hint, info], ... if parameter.default is parameter.empty else parameter.default)
    config = ConfigDict(arbitrary_types_allowed=True, extra="allow" if rest else "ignore")
    model = create_model("Arguments", __config__=config, **fields)

    def call(made: Call, context: Any) -> Any:
        parsed = model.model_validate_json(jsontext.encode(made.arguments))
        values = signature.bind_partial()
        for field, parameter in offered.items():
            if field in parsed.model_fields_set or isinstance(parameter.default, FieldInfo):
                values.arguments[parameter.name] = getattr(parsed, field)
        if rest:
            values.arguments[rest] = parsed.model_extra
        values.apply_defaults()
        return function(*values.args, **values.kwargs)

    name = _name(function)
    unoffered = [p.name for p in signature.parameters.values() if p.kind is p.VAR_POSITIONAL]
    notes = [f"Left out *{each} of '{name}': a model can send only named arguments." for each in unoffered]
    return FunctionTool(Tool(name, description, _schema(model, name, notes)), call, source, notes=tuple(notes))


def _underlying(function: Any) -> Any:
    while isinstance(function, functools.partial):
        function = function.func
    return function


def _hints(function: Any) -> dict[str, Any]:
    if inspect.isclass(function):
        function = function.__init__
    elif not inspect.isroutine(inspect.unwrap(function)):
        function = function.__call__
    function = inspect.unwrap(function)

    # The return type is never sent, so it may name what is imported only for type checkers.
    def parameters_only() -> None: ...

    annotations = getattr(function, "__annotations__", {})
    parameters_only.__annotations__ = {name: hint for name, hint in annotations.items() if name != "return"}
    return get_type_hints(parameters_only, getattr(function, "__globals__", {}), include_extras=True)


def _docstring(function: Any) -> tuple[str, dict[str, str]]:
    """Return the description in a docstring, and what its `Args:` section says of each parameter."""
    from docstring_parser import DocstringStyle, ParseError, parse

    text = inspect.getdoc(function) or ""
    try:
        # The parser strips margins again, and would take a first line of `Args:` for a summary.
        parsed = parse(f"\n{text}", DocstringStyle.GOOGLE)
        text, parameters = parsed.description or "", parsed.params
    except ParseError:
        parameters = []
    described = {p.arg_name: " ".join(map(str.strip, (p.description or "").splitlines())).strip() for p in parameters}
    return text.replace("\n\n", " ").strip(), described


def _schema(model: Any, tool_name: str, notes: list[str]) -> Schema:
    """Return Pydantic's schema in the shape that LangChain sends: no references, and no titles outside lists."""
    schema = inlined(model.model_json_schema())
    schema.pop("$defs", None)
    for _, node in subschemas(schema):
        if str(node.get("$ref")).startswith("#/$defs/"):
            name = node.pop("$ref").rpartition("/")[2]
            notes.append(f"Changed '{tool_name}': {name} takes any value where it holds itself.")
    return _untitled(schema)


def _untitled(node: dict[str, Any]) -> dict[str, Any]:
    return {
        key: _untitled(value) if isinstance(value, dict) and key not in ("default", "const") else value
        for key, value in node.items()
        if key != "title" or isinstance(value, dict)
    }


def _wait_for(result: Awaitable[Any]) -> Any:
    import asyncio
    from concurrent.futures import ThreadPoolExecutor

    # A thread of its own, since the caller's may be running a loop already.
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(asyncio.run, asyncio.wait_for(result, None)).result()
