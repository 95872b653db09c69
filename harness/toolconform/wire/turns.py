"""Groups a conversation for the dialects in which tool results are parts of a user's turn."""

from itertools import groupby
from typing import Any

from toolconform.core.conversation import AssistantMessage, Conversation, ToolResult, UserMessage
from toolconform.wire.request import Inexpressible

MessageGroup = UserMessage | AssistantMessage | list[ToolResult]

NO_PARAMETERS: dict[str, Any] = {"type": "object", "properties": {}}  # where a tool must have a schema


def turns(conversation: Conversation) -> list[MessageGroup]:
    """The results of parallel calls make one turn. An empty reply makes none, since these formats refuse one."""
    if conversation.history_style != "standard":
        raise Inexpressible(f"This format has no {conversation.history_style} form of a history.")
    grouped: list[MessageGroup] = []
    for _, run in groupby(conversation.messages, type):
        results = []
        for message in run:
            if isinstance(message, ToolResult):
                results.append(message)
            elif isinstance(message, UserMessage) or _says_something(message):
                grouped.append(message)
        if results:
            grouped.append(results)
    return grouped


def _says_something(message: AssistantMessage) -> bool:
    return bool(message.text or message.calls if message.echo is None else message.echo)
