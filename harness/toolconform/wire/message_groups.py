"""Groups a conversation's messages for the dialects in which tool results are parts of a user's turn."""

from itertools import groupby, takewhile
from typing import Any

from toolconform.core.conversation import (
    AssistantMessage,
    Conversation,
    Message,
    Part,
    SystemMessage,
    Text,
    ToolResult,
    UserMessage,
    parts_of,
)

# A list holds the results of one turn's calls, and perhaps a user's message that shares their turn.
MessageGroup = SystemMessage | UserMessage | AssistantMessage | list[ToolResult | UserMessage]

NO_PARAMETERS: dict[str, Any] = {"type": "object", "properties": {}}  # where a tool must have a schema


def system_parts(conversation: Conversation) -> list[Part]:
    """Return the system prompt and the content of any system messages that open the conversation."""
    prompt = [Text(conversation.system)] if conversation.system else []
    return [*prompt, *(part for message in _opening(conversation) for part in parts_of(message))]


def message_groups(conversation: Conversation) -> list[MessageGroup]:
    """Return the turns that follow the system prompt.

    The results of parallel calls make one turn. A user's message in parts that follows them joins that turn, as
    Claude Code and Gemini CLI send it. An empty reply makes no turn, since these formats refuse one.
    """
    groups: list[MessageGroup] = []
    for _, run in groupby(conversation.messages[len(_opening(conversation)) :], type):
        results: list[ToolResult | UserMessage] = []
        for message in run:
            if isinstance(message, ToolResult):
                results.append(message)
            elif isinstance(message, UserMessage) and message.parts and groups and isinstance(groups[-1], list):
                groups[-1].append(message)
            elif not isinstance(message, AssistantMessage) or has_content(message):
                groups.append(message)
        if results:
            groups.append(results)
    return groups


def has_content(message: AssistantMessage) -> bool:
    if message.echo is not None:
        return bool(message.echo)
    return bool(message.text or message.calls or message.parts or message.reasoning)


def _opening(conversation: Conversation) -> list[Message]:
    return list(takewhile(lambda message: isinstance(message, SystemMessage), conversation.messages))
