"""Sends one turn's requests along a route, each with the marker that tells the upstream its reply."""

from msgspec import Struct
from msgspec.structs import replace

from toolconform.core.conversation import Conversation, Text, UserMessage
from toolconform.judge.requests import ParsedExchange, Play, RequestLog
from toolconform.serving.contract import ScriptedReply, marker
from toolconform.wire.request import Inexpressible

# Requests are built, recorded and shown with this ticket. Each one that is sent gets a new one in its place.
BLANK_TICKET = "0"
GREETING = Conversation((UserMessage("Hello."),), max_tokens=16)  # little to pay for, should a real provider get it


def marked(conversation: Conversation, script: ScriptedReply) -> Conversation:
    """Return the conversation with a marker in its first and its last user text, so that one loss does not hide it."""
    mark = " " + marker(script, BLANK_TICKET)
    messages = list(conversation.messages)
    users = [(place, each) for place, each in enumerate(messages) if isinstance(each, UserMessage)]
    if not users:
        raise Inexpressible("the upstream learns its reply from a user's message, and the scenario has none")
    for place, message in dict([users[0], users[-1]]).items():
        parts = tuple(
            replace(part, text=part.text + mark) if isinstance(part, Text) else part for part in message.parts
        )
        text = message.text + mark if parts == message.parts else message.text
        messages[place] = UserMessage(text, parts)
    return replace(conversation, messages=tuple(messages))


class Asker(Struct, frozen=True):
    """One turn's conversation, which may be sent with several scripts."""

    log: RequestLog
    label: str
    stream: bool
    conversation: Conversation

    def ask(self, script: ScriptedReply, purpose: str = "") -> Play[ParsedExchange]:
        label = f"{self.label}, {purpose}" if purpose else self.label
        return self.log.ask(label, marked(self.conversation, script), self.stream)
