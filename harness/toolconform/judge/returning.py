"""Sends the model's earlier turns back: as they came, as an agent client writes them, or as a provider demands."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from toolconform.core.conversation import (
    PLACEHOLDER_SIGNATURE,
    AssistantMessage,
    Conversation,
    Message,
    Text,
    ToolResult,
)
from toolconform.formats.jsonvalues import as_object, as_objects
from toolconform.scenario.model import ExpectedCall, Habit
from toolconform.wire.dialect import Dialect
from toolconform.wire.reply import Failure, Reply

_STORED_ITEMS = ("message", "reasoning")
_STANDARD_IN_CALL = ("id", "type", "function")
_PLACEHOLDER_REASONING = "I will go on with the task."


def continued(conversation: Conversation, reply: Reply, *later: Message) -> Conversation:
    """Return the conversation with the reply, and the messages that follow it."""
    own_turn = AssistantMessage(reply.text, tuple(reply.calls), reply.echo)
    choice = conversation.tool_choice
    if choice and choice.mode in ("required", "named"):
        choice = None  # forcing a call on every turn would leave the model no way to answer
    return replace(conversation, messages=(*conversation.messages, own_turn, *later), tool_choice=choice)


def with_results(
    conversation: Conversation, reply: Reply, outcomes: Iterable[ExpectedCall], dialect: str, habits: tuple[Habit, ...]
) -> Conversation:
    """Return the conversation with the reply and a result for each call. With no habits, the reply is echoed."""
    if dialect == "openai-chat":
        reply = replace(reply, echo=_chat_message(reply, habits))
    elif dialect == "openai-responses":
        reply = replace(reply, echo=_response_items(reply, habits))
    results = [
        ToolResult(call, outcome.result or "", outcome.is_error)
        for call, outcome in zip(reply.calls, outcomes, strict=False)
    ]
    if "results-in-parts" in habits:
        results = [replace(result, content="", parts=(Text(result.content),)) for result in results]
    return continued(conversation, reply, *results)


def _chat_message(reply: Reply, habits: tuple[Habit, ...]) -> Any:
    message = dict(as_object(reply.echo))
    if "drops-reasoning" in habits:
        message = {key: value for key, value in message.items() if key in ("role", "content", "tool_calls")}
    if "reasoning-content" in habits and reply.reasoning:
        message["reasoning_content"] = reply.reasoning
    if "drops-signatures" in habits:
        calls = as_objects(message.get("tool_calls"))
        message["tool_calls"] = [{key: call[key] for key in _STANDARD_IN_CALL if key in call} for call in calls]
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


def with_placeholder_state(conversation: Conversation, failure: Failure, dialect: Dialect) -> Conversation:
    """Return the conversation with its written turns changed as the server's refusal asks, if it asks for that.

    Gemini wants a signature and DeepSeek `reasoning_content`. Where the format signs reasoning, no placeholder
    will do, so unsigned reasoning is left out.
    """

    def adapted(message: Message) -> Message:
        if not isinstance(message, AssistantMessage) or message.echo is not None:
            return message
        if dialect.signs_reasoning and message.reasoning and failure.kind in ("opaque-state", "rejected"):
            return replace(message, reasoning="", signature="")
        if failure.kind != "opaque-state":
            return message
        if "signature" in failure.message.lower():
            return replace(message, signature=PLACEHOLDER_SIGNATURE)
        reasoning = message.reasoning or _PLACEHOLDER_REASONING
        return replace(message, reasoning=reasoning, reasoning_fields=("reasoning_content",))

    return replace(conversation, messages=tuple(map(adapted, conversation.messages)))
