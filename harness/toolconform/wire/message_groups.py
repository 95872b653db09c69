"""Lays a conversation out in turns, for the dialects in which calls and results are blocks of a message."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Any, NamedTuple, cast

from toolconform.core.conversation import (
    AssistantMessage,
    Call,
    Conversation,
    Message,
    Part,
    SystemMessage,
    Text,
    ToolResult,
    parts_of,
)

NO_PARAMETERS: dict[str, Any] = {"type": "object", "properties": {}}  # where a tool must have a schema


class Reasoning(NamedTuple):
    text: str
    signature: str


Block = Part | Reasoning | Call | ToolResult


class Turn(NamedTuple):
    """One message of such a dialect."""

    role: str  # `system`, `user` or `assistant`
    blocks: list[Block]
    plain_text: str | None = None  # set for a user's or system message that has no parts
    echo: Any = None  # the server's own blocks, which are sent in place of ours
    signature: str = ""


def system_parts(conversation: Conversation) -> list[Part]:
    """Return the system prompt and the content of any system messages that open the conversation."""
    prompt = [Text(conversation.system)] if conversation.system else []
    return [*prompt, *(part for message in leading_system(conversation.messages) for part in parts_of(message))]


def turns_of(conversation: Conversation) -> list[Turn]:
    """Return the turns that follow the system prompt.

    The results of parallel calls make one turn. A user's message in parts that follows them joins that turn, as
    Claude Code and Gemini CLI send it. An empty reply makes no turn, since these formats refuse one.
    """
    turns: list[Turn] = []
    previous: Message | None = None
    for message in conversation.messages[len(leading_system(conversation.messages)) :]:
        match message:
            case ToolResult() if isinstance(previous, ToolResult):
                turns[-1].blocks.append(message)
            case ToolResult():
                turns.append(Turn("user", [message]))
            case AssistantMessage():
                reasoning = [Reasoning(message.reasoning, message.signature)] if message.reasoning else []
                blocks: list[Block] = [*reasoning, *parts_of(message), *message.calls]
                if message.echo or (blocks and message.echo is None):
                    turns.append(Turn("assistant", blocks, echo=message.echo, signature=message.signature))
            case _:
                role = "system" if isinstance(message, SystemMessage) else "user"
                follows_results = turns and any(isinstance(block, ToolResult) for block in turns[-1].blocks)
                if role == "user" and message.parts and follows_results:
                    turns[-1].blocks.extend(parts_of(message))
                else:
                    turns.append(Turn(role, [*parts_of(message)], None if message.parts else message.text))
        previous = message
    return turns


def leading_system(messages: Sequence[Message]) -> list[SystemMessage]:
    """Return the system messages that come before any other."""
    opening = takewhile(lambda message: isinstance(message, SystemMessage), messages)
    return cast(list[SystemMessage], list(opening))
