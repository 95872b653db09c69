"""Adapts a written history for providers that check each earlier turn for their own reasoning or signature."""

from msgspec.structs import replace

from toolconform.core.conversation import PLACEHOLDER_SIGNATURE, AssistantMessage, Conversation, Message
from toolconform.wire.dialect import Dialect
from toolconform.wire.reply import Failure

PLACEHOLDER_REASONING = "I will go on with the task."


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
        reasoning = message.reasoning or PLACEHOLDER_REASONING
        return replace(message, reasoning=reasoning, reasoning_fields=("reasoning_content",))

    return replace(conversation, messages=tuple(map(adapted, conversation.messages)))
