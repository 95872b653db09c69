"""Turns a conversation into the fields of a scenario, with legal tool names."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from toolconform.core.conversation import (
    AssistantMessage,
    Call,
    Conversation,
    Image,
    Message,
    SystemMessage,
    Tool,
    ToolResult,
    UserMessage,
    part_text,
    parts_of,
    text_of,
)
from toolconform.importers.names import legal_name, with_legal_names


def scenario_fields(conversation: Conversation) -> dict[str, Any]:
    """Return a scenario's `system`, `messages`, `prompt`, `tools` and tool options for this conversation."""
    messages = list(conversation.messages)
    prompt = None
    if messages and isinstance(messages[-1], UserMessage) and not messages[-1].parts:
        prompt = text_of(messages.pop())
    choice = conversation.tool_choice
    tool_choice: Any = choice and choice.mode
    if choice and choice.mode == "named":
        tool_choice = {"name": choice.name}
    fields = {
        "system": conversation.system,
        "messages": list(message_entries(messages)) or None,
        "prompt": prompt,
        "tools": [tool_entry(tool) for tool in conversation.tools] or None,
        "tool_choice": tool_choice,
        "parallel_tool_calls": conversation.parallel_tool_calls,
        "strict": conversation.strict,
        "max_tokens": conversation.max_tokens or None,
    }
    return {key: value for key, value in fields.items() if value is not None}


def tool_entry(tool: Tool) -> dict[str, Any]:
    """Return a function tool as a scenario file lists it."""
    named = {"name": tool.name, "original_name": tool.original_name, "description": tool.description}
    optional = {"parameters": tool.parameters, "strict": tool.strict}
    entry: dict[str, Any] = {key: value for key, value in named.items() if value}
    return entry | {key: value for key, value in optional.items() if value is not None}


def message_entries(messages: Sequence[Message]) -> Iterator[dict[str, Any]]:
    """Yield the messages as a scenario file lists them."""
    position = 0
    while position < len(messages):
        message = messages[position]
        position += 1
        if isinstance(message, AssistantMessage):
            following = messages[position : position + len(message.calls)]
            results = [each for each in following if isinstance(each, ToolResult) and not each.parts]
            is_plain = all(call.arguments is not None for call in message.calls)
            if is_plain and tuple(result.call for result in results) == message.calls:
                position += len(results)
                yield _assistant_entry(message, "calls", [_call_with_result(result) for result in results])
            else:
                yield _assistant_entry(message, "tool_calls", [_openai_call(call) for call in message.calls])
        elif isinstance(message, ToolResult):
            entry = {"role": "tool", "tool_call_id": message.call.id, "is_error": message.is_error}
            yield {key: value for key, value in entry.items() if value} | {"content": _content(message)}
        else:
            yield {"role": message.role if isinstance(message, SystemMessage) else "user", "content": _content(message)}


def _assistant_entry(message: AssistantMessage, calls_key: str, calls: list[dict[str, Any]]) -> dict[str, Any]:
    entry = {"role": "assistant", "content": text_of(message), calls_key: calls}
    return {key: value for key, value in entry.items() if value}


def _call_with_result(result: ToolResult) -> dict[str, Any]:
    call = result.call
    entry = {"name": call.name, "args": call.arguments, "error" if result.is_error else "result": result.content}
    return {"id": call.id, **entry} if call.id else entry


def _openai_call(call: Call) -> dict[str, Any]:
    arguments = call.raw_arguments if call.arguments is None else call.arguments
    entry = {"function": {"name": call.name, "arguments": arguments}}
    return {"id": call.id, **entry} if call.id else entry


def _content(message: Message) -> str | list[dict[str, Any]]:
    if not message.parts:
        return text_of(message)
    return [
        {"type": "image_url", "image_url": part.url}
        if isinstance(part, Image)
        else {"type": "text", "text": part_text(part)}
        for part in parts_of(message)
    ]


def with_legal_tool_names(conversation: Conversation) -> Conversation:
    """Return the conversation with tool names that every provider takes, in its tools, calls and tool choice."""
    tools = with_legal_names(conversation.tools)
    names = {tool.original_name or tool.name: tool.name for tool in reversed(tools)}
    choice = conversation.tool_choice
    renamed = _with_calls(conversation, lambda call: replace(call, name=names.get(call.name) or legal_name(call.name)))
    return replace(
        renamed,
        tools=tuple(tools),
        tool_choice=choice and replace(choice, name=names.get(choice.name, choice.name)),
    )


def without_call_ids(conversation: Conversation) -> Conversation:
    """Return the conversation without the ids that one server made up. Results are put in the order of their calls."""
    messages: list[Message] = []
    calls: tuple[Call, ...] = ()
    first_result = 0
    for message in conversation.messages:
        messages.append(message)
        if not isinstance(message, ToolResult):
            calls = message.calls if isinstance(message, AssistantMessage) else ()
            first_result = len(messages)
        elif message.call in calls:
            results = [each for each in messages[first_result:] if isinstance(each, ToolResult)]
            order = {id(each): calls.index(each.call) if each.call in calls else len(calls) for each in results}
            messages[first_result:] = sorted(results, key=lambda each: order[id(each)])
    return _with_calls(replace(conversation, messages=tuple(messages)), lambda call: replace(call, id=""))


def _with_calls(conversation: Conversation, change: Callable[[Call], Call]) -> Conversation:
    def changed(message: Message) -> Message:
        if isinstance(message, AssistantMessage):
            return replace(message, calls=tuple(map(change, message.calls)))
        return replace(message, call=change(message.call)) if isinstance(message, ToolResult) else message

    return replace(conversation, messages=tuple(map(changed, conversation.messages)))
