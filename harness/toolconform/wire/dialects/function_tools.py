"""What OpenAI's two formats and Ollama's have in common: `function` tools, and results without an error flag."""

from typing import Any

from toolconform.core.codes import Code
from toolconform.core.conversation import (
    AssistantMessage,
    Call,
    Conversation,
    Tool,
    ToolChoice,
    ToolResult,
    UserMessage,
)
from toolconform.formats import jsontext
from toolconform.wire.assembly import add_call_from_text, add_call_from_value, as_count, as_object, as_text, note
from toolconform.wire.checks import lacks_required
from toolconform.wire.reply import Reply, Usage
from toolconform.wire.request import RequestSummary

_CHOICES = {
    "auto": ToolChoice("auto"),
    "none": ToolChoice("none"),
    "required": ToolChoice("required"),
    "any": ToolChoice("required"),  # Mistral's word
}


def declaration(tool: Tool, strict: bool | None = None) -> dict[str, Any]:
    declared: dict[str, Any] = {"name": tool.name}
    if tool.description:
        declared["description"] = tool.description
    if tool.parameters is not None:
        declared["parameters"] = tool.parameters
    if strict is not None:
        declared["strict"] = strict
    return declared


def controls(conversation: Conversation, named_choice: dict[str, Any]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    if choice := conversation.tool_choice:
        fields["tool_choice"] = {"type": "function", **named_choice} if choice.mode == "named" else choice.mode
    if conversation.parallel_tool_calls is not None:
        fields["parallel_tool_calls"] = conversation.parallel_tool_calls
    return fields


def result_text(result: ToolResult) -> str:
    return f"Error: {result.content}" if result.is_error else result.content


def arguments_text(call: Call) -> str:
    return call.raw_arguments if call.arguments is None else jsontext.dump(call.arguments)


def opening_messages(conversation: Conversation) -> list[dict[str, Any]]:
    return [] if conversation.system is None else [{"role": "system", "content": conversation.system}]


def user_message(message: UserMessage) -> dict[str, Any]:
    return {"role": "user", "content": message.text}


def assistant_message(message: AssistantMessage, calls: list[dict[str, Any]], style: str) -> dict[str, Any]:
    """A turn with standard fields only, and its content as the style has it."""
    if not calls:
        return {"role": "assistant", "content": message.text}
    if style == "absent-content":
        return {"role": "assistant", "tool_calls": calls}
    return {"role": "assistant", "content": None if style == "null-content" else message.text, "tool_calls": calls}


def offered(declarations: list[dict[str, Any]]) -> tuple[dict[str, Any], frozenset[str]]:
    """The schema of each tool, and the names of the strict ones."""
    named = {name: declared for declared in declarations if (name := as_text(declared.get("name")))}
    strict = frozenset(name for name, declared in named.items() if declared.get("strict") is True)
    return {name: declared.get("parameters") for name, declared in named.items()}, strict


def asked_choice(field: Any, has_other_tools: bool) -> ToolChoice | None:
    choice = as_object(field)
    if choice.get("type", "function") == "function" and (name := as_object(choice.get("function", choice)).get("name")):
        return ToolChoice("named", as_text(name))
    mode = as_text(as_object(choice.get("allowed_tools", choice)).get("mode") or field)
    # A tool of another type can meet a forced choice with no function call.
    return None if has_other_tools and mode != "none" else _CHOICES.get(mode)


def asked_flag(field: Any) -> bool | None:
    return field if isinstance(field, bool) else None


def add_call(reply: Reply, summary: RequestSummary, name: str, call_id: str, pieces: list[Any]) -> Any:
    """Adds a call whose arguments should have come as text. Returns them as the echo must carry them."""
    value = next((piece for piece in reversed(pieces) if type(piece) is not str), None)
    if value is None:
        text = add_call_from_text(reply, name, call_id, pieces)
        if not text.strip() and lacks_required(summary, reply.calls[-1]):
            # The server may have lost them, so their absence is not yet the model's choice.
            note(
                reply,
                Code.ARGS_INVALID_JSON,
                f"{name} needs arguments, and no text came for them.",
                jsontext.dump(text),
            )
            reply.calls[-1] = Call(name, None, call_id, text)
        return text
    note(reply, Code.ARGS_NOT_STRING, f"The arguments of {name} are not in a string.", jsontext.dump(value))
    add_call_from_value(reply, name, call_id, value)
    return value


def read_usage(usage: dict[str, Any], prompt_key: str, output_key: str) -> Usage:
    prompt, output = as_count(usage.get(prompt_key)), as_count(usage.get(output_key))
    if not prompt and not output:  # zeros stand for no count
        return Usage()
    cached = as_count(as_object(usage.get(f"{prompt_key}_details")).get("cached_tokens"))
    if cached is None:
        cached = as_count(usage.get("cached_tokens", usage.get("cache_read_input_tokens")))
    reasoning = as_count(as_object(usage.get(f"{output_key}_details", usage)).get("reasoning_tokens"))
    if prompt is not None and output is not None:
        uncounted = (as_count(usage.get("total_tokens")) or 0) - prompt - output
        cache = as_count(usage.get("cache_read_input_tokens"), usage.get("cache_creation_input_tokens")) or 0
        if cache > prompt or cache == uncounted:  # some gateways count the cache apart, as Anthropic does
            prompt += cache
        elif uncounted > 0:  # xAI and Google count reasoning in the total alone
            output, reasoning = output + uncounted, reasoning or uncounted
    return Usage(prompt, output, cached, reasoning)
