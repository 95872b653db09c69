"""Writes the request that follows a reply with calls, as an agent client does. Few return the turn as it came."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from toolconform.core.conversation import AssistantMessage, Conversation, Text, ToolResult
from toolconform.formats.jsonvalues import as_object, as_objects
from toolconform.scenario.model import ExpectedCall, Habit
from toolconform.wire.reply import Reply

_STORED_ITEMS = ("message", "reasoning")


def with_results(
    conversation: Conversation, reply: Reply, outcomes: Iterable[ExpectedCall], dialect: str, habits: tuple[Habit, ...]
) -> Conversation:
    """Return the conversation with the reply and a result for each call. With no habits, the reply is echoed."""
    echo = reply.echo
    if dialect == "openai-chat":
        echo = _chat_message(reply, habits)
    elif dialect == "openai-responses":
        echo = _response_items(reply, habits)
    results = [
        ToolResult(call, outcome.result or "", outcome.is_error)
        for call, outcome in zip(reply.calls, outcomes, strict=False)
    ]
    if "results-in-parts" in habits:
        results = [replace(result, content="", parts=(Text(result.content),)) for result in results]
    choice = conversation.tool_choice
    if choice and choice.mode in ("required", "named"):
        choice = None  # it binds only the first reply
    own_turn = AssistantMessage(reply.text, tuple(reply.calls), echo)
    return replace(conversation, messages=(*conversation.messages, own_turn, *results), tool_choice=choice)


def _chat_message(reply: Reply, habits: tuple[Habit, ...]) -> Any:
    message = dict(as_object(reply.echo))
    if "drops-reasoning" in habits:
        message = {key: value for key, value in message.items() if key in ("role", "content", "tool_calls")}
    if "reasoning-content" in habits and reply.reasoning:
        message["reasoning_content"] = reply.reasoning
    if "drops-signatures" in habits:
        calls = as_objects(message.get("tool_calls"))
        message["tool_calls"] = [
            {key: call[key] for key in ("id", "type", "function") if key in call} for call in calls
        ]
    return message


def _response_items(reply: Reply, habits: tuple[Habit, ...]) -> Any:
    if "references" not in habits and "untyped-messages" not in habits:
        return reply.echo
    items = as_objects(reply.echo)
    calls = [
        {key: item.get(key) for key in ("type", "call_id", "name", "arguments")}
        for item in items
        if item.get("type") == "function_call"
    ]
    if "references" in habits:
        stored = [item for item in items if item.get("type") in _STORED_ITEMS]
        return [*({"type": "item_reference", "id": item.get("id")} for item in stored), *calls]
    return [{"role": "assistant", "content": reply.text}, *calls] if reply.text else calls
