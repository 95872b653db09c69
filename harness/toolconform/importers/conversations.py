"""Turns a conversation into the fields of a scenario, with legal tool names."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import Any

from msgspec.structs import replace

from toolconform.core.conversation import (
    AssistantMessage,
    Call,
    Conversation,
    Image,
    Message,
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
    return _present(
        system=conversation.system,
        messages=list(message_entries(messages)) or None,
        prompt=prompt,
        tools=[tool_entry(tool) for tool in conversation.tools] or None,
        tool_choice=choice and ({"name": choice.name} if choice.mode == "named" else choice.mode),
        parallel_tool_calls=conversation.parallel_tool_calls,
        strict=conversation.strict,
        max_tokens=conversation.max_tokens or None,
    )


def _present(**fields: Any) -> dict[str, Any]:
    return {key: value for key, value in fields.items() if value is not None}


def tool_entry(tool: Tool) -> dict[str, Any]:
    """Return a function tool as a scenario file lists it."""
    named = _present(name=tool.name, original_name=tool.original_name or None, description=tool.description or None)
    return named | _present(parameters=tool.parameters, strict=tool.strict)


def message_entries(messages: Sequence[Message]) -> Iterator[dict[str, Any]]:
    """Yield the messages as a scenario file lists them: where it can be, a result is written with its call."""
    position = 0
    while position < len(messages):
        message = messages[position]
        position += 1
        if isinstance(message, AssistantMessage):
            entry = _present(role="assistant", content=text_of(message) or None)
            following = messages[position : position + len(message.calls)]
            results = [each for each in following if isinstance(each, ToolResult) and not each.parts]
            is_plain = all(call.arguments is not None for call in message.calls)
            if is_plain and tuple(result.call for result in results) == message.calls:
                position += len(results)
                yield entry | _present(calls=[_call_with_result(result) for result in results] or None)
            else:
                yield entry | {"tool_calls": [_openai_call(call) for call in message.calls]}
        elif isinstance(message, ToolResult):
            entry = _present(role="tool", tool_call_id=message.call.id or None, is_error=message.is_error or None)
            yield entry | {"content": _content(message)}
        else:
            yield {"role": getattr(message, "role", "user"), "content": _content(message)}


def _call_with_result(result: ToolResult) -> dict[str, Any]:
    entry = _present(id=result.call.id or None, name=result.call.name, args=result.call.arguments)
    return entry | {"error" if result.is_error else "result": result.content}


def _openai_call(call: Call) -> dict[str, Any]:
    arguments = call.raw_arguments if call.arguments is None else call.arguments
    return _present(id=call.id or None, function={"name": call.name, "arguments": arguments})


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
    choice = choice and replace(choice, name=names.get(choice.name, choice.name))
    return replace(renamed, tools=tuple(tools), tool_choice=choice)


def without_call_ids(conversation: Conversation) -> Conversation:
    """Return the conversation without the ids that one server made up. Results are put in the order of their calls."""
    messages: list[Message] = []
    for is_result, run in groupby(conversation.messages, lambda message: isinstance(message, ToolResult)):
        calls = getattr(messages[-1], "calls", ()) if messages and is_result else ()
        messages += sorted(run, key=partial(_place_of_call, calls))
    return _with_calls(replace(conversation, messages=tuple(messages)), lambda call: replace(call, id=""))


def _place_of_call(calls: tuple[Call, ...], message: Message) -> int:
    return calls.index(message.call) if isinstance(message, ToolResult) and message.call in calls else len(calls)


def _with_calls(conversation: Conversation, change: Callable[[Call], Call]) -> Conversation:
    def changed(message: Message) -> Message:
        if isinstance(message, AssistantMessage):
            return replace(message, calls=tuple(map(change, message.calls)))
        return replace(message, call=change(message.call)) if isinstance(message, ToolResult) else message

    return replace(conversation, messages=tuple(map(changed, conversation.messages)))
