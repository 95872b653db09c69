"""Writes and reads back what the dialects' requests have in common, most of which began with OpenAI's."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from toolconform.core.conversation import (
    Call,
    Conversation,
    HistoryStyle,
    Json,
    Message,
    Part,
    Tool,
    ToolChoice,
    ToolResult,
    parts_of,
    text_of,
)
from toolconform.formats import jsontext
from toolconform.formats.jsonvalues import as_object, as_text
from toolconform.wire.request import RequestSummary

_CHOICES = {
    "auto": ToolChoice("auto"),
    "none": ToolChoice("none"),
    "required": ToolChoice("required"),
    "any": ToolChoice("required"),  # Mistral's word
}


def set_fields(**fields: Any) -> dict[str, Any]:
    """Return the fields that are not None."""
    return {name: value for name, value in fields.items() if value is not None}


def declaration(tool: Tool, **fields: Any) -> dict[str, Any]:
    """Return a tool's name and description and then these fields, each only if it is set."""
    return set_fields(name=tool.name, description=tool.description or None, **fields)


def tool_options(conversation: Conversation, named_choice: Callable[[Tool], dict[str, Any]]) -> dict[str, Any]:
    """Return the fields `tool_choice` and `parallel_tool_calls`, where they are set."""
    choice = conversation.tool_choice
    field: Any = choice and choice.mode
    if choice and choice.mode == "named":
        field = named_choice(conversation.tool_named(choice.name))
    return set_fields(tool_choice=field, parallel_tool_calls=conversation.parallel_tool_calls)


def with_error_in_text(result: ToolResult) -> ToolResult:
    """Return the result with its failure said in words, for the formats that have no error flag."""
    return replace(result, content=f"Error: {result.content}") if result.is_error else result


def message_content(message: Message, write_part: Callable[[Part], dict[str, Any]]) -> str | list[dict[str, Any]]:
    """Return a message's content as plain text, or as a list if it has a part other than JSON."""
    if all(isinstance(part, Json) for part in message.parts):
        return text_of(message)
    return [write_part(part) for part in parts_of(message)]


def call_fields(call: Call, tool: Tool) -> dict[str, Any]:
    """Return a call's name, with the free text of a call to a custom tool or else with its arguments as text."""
    if tool.kind == "custom":
        return {"name": call.name, "input": as_text(as_object(call.arguments).get("input"))}
    arguments = call.raw_arguments if call.arguments is None else jsontext.dump(call.arguments)
    return {"name": call.name, "arguments": arguments}


def opening_messages(conversation: Conversation) -> list[dict[str, Any]]:
    return [] if conversation.system is None else [{"role": "system", "content": conversation.system}]


def assistant_message(content: Any, calls: list[dict[str, Any]], style: HistoryStyle) -> dict[str, Any]:
    """Return an assistant's message, whose content beside calls is as the style has it."""
    if not calls:
        return {"role": "assistant", "content": content}
    if style == "absent-content":
        return {"role": "assistant", "tool_calls": calls}
    return {"role": "assistant", "content": None if style == "null-content" else content, "tool_calls": calls}


def openai_summary(body: dict[str, Any], declarations: list[dict[str, Any]], **fields: Any) -> RequestSummary:
    """Return the summary of a request in one of OpenAI's formats. `fields` are those in which the two differ."""
    named: dict[str, dict[str, Any]] = {}
    for declared in declarations:
        if name := as_text(declared.get("name")):
            # Tools in two namespaces may share a name. A call is then held to no schema, unless they share that too.
            namesake = named.get(name, declared)
            is_alike = all(namesake.get(key) == declared.get(key) for key in ("parameters", "strict"))
            named[name] = declared if is_alike else {"parameters": {}}
    parallel = body.get("parallel_tool_calls")
    return RequestSummary(
        stream=body.get("stream") is True,
        tools={name: declared.get("parameters") for name, declared in named.items()},
        strict_tools=frozenset(name for name, declared in named.items() if declared.get("strict") is True),
        parallel_tool_calls=parallel if isinstance(parallel, bool) else None,
        body=body,
        **fields,
    )


def read_tool_choice(field: Any, *, has_other_tools: bool) -> ToolChoice | None:
    """Return the choice that a request's `tool_choice` field makes, or None if a reply cannot be held to it."""
    choice = as_object(field)
    if choice.get("type", "function") == "function" and (name := as_object(choice.get("function", choice)).get("name")):
        return ToolChoice("named", as_text(name))
    mode = as_text(as_object(choice.get("allowed_tools", choice)).get("mode") or field)
    # A tool of another type can meet a forced choice with no function call.
    return None if has_other_tools and mode != "none" else _CHOICES.get(mode)
