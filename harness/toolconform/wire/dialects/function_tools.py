"""What OpenAI's two formats and Ollama's have in common: `function` tools, and results without an error flag."""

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

_CHOICES = {
    "auto": ToolChoice("auto"),
    "none": ToolChoice("none"),
    "required": ToolChoice("required"),
    "any": ToolChoice("required"),  # Mistral's word
}


def declaration(tool: Tool, strict: bool | None = None) -> dict[str, Any]:
    """Return a tool's name, description, schema and `strict`, each only if it is set."""
    declared: dict[str, Any] = {"name": tool.name}
    if tool.description:
        declared["description"] = tool.description
    if tool.parameters is not None:
        declared["parameters"] = tool.parameters
    if strict is not None:
        declared["strict"] = strict
    return declared


def tool_options(conversation: Conversation, named_choice: dict[str, Any]) -> dict[str, Any]:
    """Return the fields `tool_choice` and `parallel_tool_calls`, where they are set."""
    fields: dict[str, Any] = {}
    if choice := conversation.tool_choice:
        fields["tool_choice"] = named_choice if choice.mode == "named" else choice.mode
    if conversation.parallel_tool_calls is not None:
        fields["parallel_tool_calls"] = conversation.parallel_tool_calls
    return fields


def with_error_in_text(result: ToolResult) -> ToolResult:
    """Return the result with its failure said in words, since these formats have no error flag."""
    return replace(result, content=f"Error: {result.content}") if result.is_error else result


def message_content(message: Message, write_part: Callable[[Part], dict[str, Any]]) -> str | list[dict[str, Any]]:
    """Return a message's content as plain text, or as a list if it has a part other than JSON."""
    if all(isinstance(part, Json) for part in message.parts):
        return text_of(message)
    return [write_part(part) for part in parts_of(message)]


def arguments_text(call: Call) -> str:
    return call.raw_arguments if call.arguments is None else jsontext.dump(call.arguments)


def custom_input(call: Call) -> str:
    """Return the free text of a call to a custom tool."""
    return as_text(as_object(call.arguments).get("input"))


def opening_messages(conversation: Conversation) -> list[dict[str, Any]]:
    return [] if conversation.system is None else [{"role": "system", "content": conversation.system}]


def assistant_message(content: Any, calls: list[dict[str, Any]], style: HistoryStyle) -> dict[str, Any]:
    """Return an assistant's message, whose content beside calls is as the style has it."""
    if not calls:
        return {"role": "assistant", "content": content}
    if style == "absent-content":
        return {"role": "assistant", "tool_calls": calls}
    return {"role": "assistant", "content": None if style == "null-content" else content, "tool_calls": calls}


def read_declarations(declarations: list[dict[str, Any]]) -> tuple[dict[str, Any], frozenset[str]]:
    """Return the schema of each tool, and the names of the strict ones."""
    named = {name: declared for declared in declarations if (name := as_text(declared.get("name")))}
    strict = frozenset(name for name, declared in named.items() if declared.get("strict") is True)
    return {name: declared.get("parameters") for name, declared in named.items()}, strict


def read_tool_choice(field: Any, has_other_tools: bool) -> ToolChoice | None:
    """Return the choice that a request's `tool_choice` field makes, or None if a reply cannot be held to it."""
    choice = as_object(field)
    if choice.get("type", "function") == "function" and (name := as_object(choice.get("function", choice)).get("name")):
        return ToolChoice("named", as_text(name))
    mode = as_text(as_object(choice.get("allowed_tools", choice)).get("mode") or field)
    # A tool of another type can meet a forced choice with no function call.
    return None if has_other_tools and mode != "none" else _CHOICES.get(mode)


def read_flag(field: Any) -> bool | None:
    return field if isinstance(field, bool) else None
