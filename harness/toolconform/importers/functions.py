"""Python functions, Pydantic models and LangChain tools as tools that can be offered and run."""

import functools
import inspect
import sys
from collections.abc import Awaitable, Callable, Sequence
from typing import Annotated, Any, get_args, get_origin, get_type_hints

from msgspec import Struct

from toolconform.core.conversation import Tool
from toolconform.core.errors import ToolconformError
from toolconform.formats import jsontext
from toolconform.importers.extras import require
from toolconform.importers.names import with_legal_names


class UnusableFunction(ToolconformError):
    """An object that cannot be described to a model."""


class FunctionTool(Struct, frozen=True):
    tool: Tool
    call: Callable[[dict[str, Any]], Any]

    def run(self, arguments: dict[str, Any]) -> Any:
        """Calls the function with JSON arguments turned into its own types. Raises whatever it raises."""
        result = self.call(arguments)
        return _wait_for(result) if inspect.isawaitable(result) else result


def function_tools(objects: Sequence[Any]) -> list[FunctionTool]:
    described = [describe(item) for item in objects]
    tools = with_legal_names([item.tool for item in described])
    return [FunctionTool(tool, item.call) for tool, item in zip(tools, described, strict=True)]


def is_langchain_tool(item: Any) -> bool:
    # Whoever holds such a tool has imported LangChain already.
    module = sys.modules.get("langchain_core.tools.base")
    return module is not None and isinstance(item, module.BaseTool)


def describe(item: Any) -> FunctionTool:
    """One object as a tool under its own name, legal or not."""
    convert: Callable[[str, Any], FunctionTool]
    if is_langchain_tool(item):
        name, convert = item.name, _from_langchain
    elif callable(item):
        require("python", "pydantic", "docstring_parser")
        name = getattr(_underlying(item), "__name__", type(item).__name__)
        convert = _from_model if inspect.isclass(item) and hasattr(item, "model_json_schema") else _from_function
    else:
        raise UnusableFunction(f"{item!r:.60} is not a function, a Pydantic model or a LangChain tool")
    try:
        return convert(name, item)
    except Exception as error:  # hints are the user's code, and may raise anything
        reason = str(error).strip().partition("\n")[0]
        raise UnusableFunction(f"cannot make a schema for '{name}': {reason}") from None


def _from_langchain(name: str, tool: Any) -> FunctionTool:
    from langchain_core.utils.function_calling import convert_to_openai_function

    sent = convert_to_openai_function(tool)
    only_async = getattr(tool, "coroutine", None) and not getattr(tool, "func", None)
    return FunctionTool(
        Tool(name, sent["description"], _json(sent["parameters"])), tool.arun if only_async else tool.run
    )


def _from_model(name: str, model: Any) -> FunctionTool:
    schema = _schema(model)
    tool = Tool(name, schema.pop("description", ""), schema)
    return FunctionTool(tool, lambda arguments: model.model_validate_json(jsontext.encode(arguments)))


def _from_function(name: str, function: Any) -> FunctionTool:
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
        notes = [note for note in get_args(hint) if isinstance(note, str)] if get_origin(hint) is Annotated else []
        text = documented.get(parameter.name) or next(iter(notes), None)
        info = Field(alias=parameter.name, description=text) if text else Field(alias=parameter.name)
        fields[field] = (Annotated[hint, info], ... if parameter.default is parameter.empty else parameter.default)
    config = ConfigDict(arbitrary_types_allowed=True, extra="allow" if rest else "ignore")
    model = create_model("Arguments", __config__=config, **fields)

    def call(arguments: dict[str, Any]) -> Any:
        parsed = model.model_validate_json(jsontext.encode(arguments))
        values = signature.bind_partial()
        for field, parameter in offered.items():
            if field in parsed.model_fields_set or isinstance(parameter.default, FieldInfo):
                values.arguments[parameter.name] = getattr(parsed, field)
        if rest:
            values.arguments[rest] = parsed.model_extra
        values.apply_defaults()
        return function(*values.args, **values.kwargs)

    return FunctionTool(Tool(name, description, _schema(model)), call)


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
    """The description, and what `Args:` says of each parameter."""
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


def _schema(model: Any) -> dict[str, Any]:
    """Pydantic's schema in the shape that LangChain sends: no references, and no titles outside lists."""
    schema = model.model_json_schema()
    definitions = {f"#/$defs/{name}": value for name, value in schema.pop("$defs", {}).items()}

    def inlined(node: Any, open_references: tuple[str, ...]) -> Any:
        if isinstance(node, list):
            return [inlined(item, open_references) for item in node]
        if not isinstance(node, dict):
            return node
        own = {key: inlined(value, open_references) for key, value in node.items()}
        if not isinstance(own.get("$ref"), str) or own["$ref"] not in definitions:
            return own
        reference = own.pop("$ref")
        if reference in open_references:
            return own
        return inlined(definitions[reference], (*open_references, reference)) | own

    return _json(_untitled(inlined(schema, ())))


def _untitled(node: dict[str, Any]) -> dict[str, Any]:
    return {
        key: _untitled(value) if isinstance(value, dict) and key not in ("default", "const") else value
        for key, value in node.items()
        if key != "title" or isinstance(value, dict)
    }


def _json(schema: dict[str, Any]) -> dict[str, Any]:
    """Refuses what JSON cannot hold, such as a default of infinity."""
    return dict(jsontext.parse(jsontext.dump(schema)))


def _wait_for(result: Awaitable[Any]) -> Any:
    import asyncio
    from concurrent.futures import ThreadPoolExecutor

    async def awaited() -> Any:
        return await result

    # A thread of its own, since the caller's may be running a loop already.
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(asyncio.run, awaited()).result()
