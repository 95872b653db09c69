"""Describes and runs the tools of agent frameworks: LangChain, pydantic-ai and openai-agents.

None of them is imported to recognise a tool, since whoever holds one has imported its framework already.
"""

import inspect
import sys
from collections.abc import Callable, Mapping
from typing import Any

from msgspec import Struct

from toolconform.core.conversation import Call, Tool
from toolconform.formats import jsontext

_AGENTS_CONTEXTS = ("RunContextWrapper", "ToolContext")


class FunctionTool(Struct, frozen=True):
    """A tool as the model is told of it, with the means to run it."""

    tool: Tool
    call: Callable[[Call, Any], Any]  # takes the call and the test's context. The result may be awaitable
    function: Any = None  # the user's own code, where it is known
    injected: tuple[str, ...] = ()  # arguments that the model never sends, and the context must hold
    notes: tuple[str, ...] = ()  # one sentence for each part that the tool leaves out


def _is_instance(item: Any, module_name: str, class_name: str) -> bool:
    return isinstance(item, getattr(sys.modules.get(module_name), class_name, ()))


def converter_for(item: Any) -> Callable[[Any], FunctionTool] | None:
    """Return the function that describes this framework's tool, or None if the item is no such tool."""
    if _is_instance(item, "langchain_core.tools.base", "BaseTool"):
        return _from_langchain
    if _is_instance(item, "pydantic_ai", "Tool") or _takes_context(item, "pydantic_ai", ("RunContext",)):
        return _from_pydantic_ai
    if _is_instance(item, "agents", "FunctionTool") or _takes_context(item, "agents", _AGENTS_CONTEXTS):
        return _from_openai_agents
    return None


def tools_of(item: Any) -> list[Any]:
    """Return the tools of an agent or a toolset. Any other item is its own only tool."""
    if _is_instance(item, "pydantic_ai", "Agent"):
        return [tool for toolset in item.toolsets for tool in tools_of(toolset)]
    if _is_instance(item, "pydantic_ai", "FunctionToolset"):
        return list(item.tools.values())
    if _is_instance(item, "agents", "Agent"):
        return [*item.tools, *item.mcp_servers]
    return [item]


def _takes_context(item: Any, module_name: str, class_names: tuple[str, ...]) -> bool:
    """Return whether the item is a plain function whose first parameter is that framework's context."""
    if module_name not in sys.modules or not inspect.isfunction(item):
        return False
    first = next(iter(inspect.signature(item).parameters.values()), None)
    written = str(first.annotation if first else "").partition("[")[0].rstrip("'>")
    return written.rpartition(".")[2] in class_names


def _from_langchain(tool: Any) -> FunctionTool:
    from langchain_core.tools import InjectedToolCallId
    from langchain_core.utils.function_calling import convert_to_openai_function

    sent = convert_to_openai_function(tool)
    fields = {} if isinstance(tool.args_schema, dict) else getattr(tool.args_schema, "model_fields", {})
    hidden = {name: field for name, field in fields.items() if name not in tool.args}
    ids = [
        name
        for name, field in hidden.items()
        if any(mark is InjectedToolCallId or isinstance(mark, InjectedToolCallId) for mark in field.metadata)
    ]
    injected = tuple(name for name, field in hidden.items() if field.is_required() and name not in ids)
    function = getattr(tool, "func", None)
    coroutine = getattr(tool, "coroutine", None)

    def call(made: Call, context: Any) -> Any:
        given = {name: context[name] for name in hidden if isinstance(context, Mapping) and name in context}
        run = tool.arun if coroutine and not function else tool.run
        return run((made.arguments or {}) | given, tool_call_id=made.id if ids else None)

    described = Tool(tool.name, sent["description"], sent["parameters"])
    return FunctionTool(described, call, function or coroutine or tool, injected)


def result_of(value: Any) -> Any:
    """Return what the model should get, where a framework has wrapped a tool's result."""
    if _is_instance(value, "langchain_core.messages.tool", "ToolMessage"):
        return value.content
    if _is_instance(value, "pydantic_ai", "ToolReturn"):
        return value.return_value
    if _is_instance(value, "agents", "ToolOutputText"):
        return value.text
    return value


def as_openai_message(message: Any) -> Any:
    """Return a message object of LangChain or of an SDK as plain data. Plain data is returned as it is."""
    if _is_instance(message, "langchain_core.messages.base", "BaseMessage"):
        from langchain_core.messages import convert_to_openai_messages

        return convert_to_openai_messages(message)
    return message.model_dump(mode="json", exclude_none=True) if hasattr(message, "model_dump") else message


def _from_pydantic_ai(item: Any) -> FunctionTool:
    import pydantic_ai
    from pydantic_ai.models.test import TestModel

    tool = item if isinstance(item, pydantic_ai.Tool) else pydantic_ai.Tool(item)

    def call(made: Call, context: Any) -> Any:
        arguments = tool.function_schema.validator.validate_json(jsontext.encode(made.arguments))
        run_context = pydantic_ai.RunContext(
            deps=context, model=TestModel(), usage=pydantic_ai.RunUsage(), tool_call_id=made.id, tool_name=tool.name
        )
        return tool.function_schema.call(arguments, run_context)

    notes = (f"Left out what `prepare` changes in '{tool.name}', since that needs a run.",) if tool.prepare else ()
    schema = tool.tool_def.parameters_json_schema
    described = Tool(tool.name, tool.tool_def.description or "", schema, strict=tool.strict or None)
    return FunctionTool(described, call, tool.function, notes=notes)


def _from_openai_agents(item: Any) -> FunctionTool:
    import agents
    from agents.tool_context import ToolContext

    tool = item if isinstance(item, agents.FunctionTool) else agents.function_tool(item)
    function = getattr(tool, "__wrapped__", None)
    runnable = tool
    if function:
        # By default the SDK turns an exception into an ordinary result, which would hide that the function raised.
        runnable = agents.function_tool(function, failure_error_function=None, strict_mode=False)

    def call(made: Call, context: Any) -> Any:
        text = jsontext.dump(made.arguments)
        tool_context = ToolContext(context, tool_name=tool.name, tool_call_id=made.id, tool_arguments=text)
        return runnable.on_invoke_tool(tool_context, text)

    notes: tuple[str, ...] = ()
    if tool.strict_json_schema:
        notes = ("Left out `strict`, which openai-agents sets and many servers lack. To send it, add `strict: true`.",)
    return FunctionTool(Tool(tool.name, tool.description, tool.params_json_schema), call, function, notes=notes)
