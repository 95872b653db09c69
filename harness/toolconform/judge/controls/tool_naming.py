"""Asks the model to name its tool. That shows that tools reach it, without the server's token count."""

from msgspec.structs import replace

from toolconform.core.conversation import Conversation, Tool, UserMessage
from toolconform.formats.jsontext import encode
from toolconform.judge.requests import Play, RequestLog
from toolconform.judge.rounds import is_all_thinking
from toolconform.wire.reply import Reply

# No model would guess this name.
SECRET_TOOL = Tool("quillwort_ping", "Checks the line.", {"type": "object", "properties": {}})

# A weak model may fail one wording and manage the next.
_PROMPTS = (
    ("can the model name a tool", "Call the one tool that you have, or else tell me its name."),
    ("can it, asked another way", "Check the line with your tool."),
    ("can it, asked a third way", "Which tool do you have? Call it now."),
    ("can it, asked a fourth way", "Please use your tool to check the line."),
)
_OUTPUT_TOKENS = 32


def model_sees_tools(log: RequestLog, stream: bool, tries: int = len(_PROMPTS)) -> Play[bool]:
    """Return whether the model names a tool that only the request's tool list could have told it of."""
    for label, prompt in _PROMPTS[:tries]:
        conversation = Conversation((UserMessage(prompt),), (SECRET_TOOL,), max_tokens=_OUTPUT_TOKENS)
        answer = yield from log.control(label, conversation, stream)
        if answer and is_all_thinking(answer.reply) and not _names_the_tool(answer.reply):
            unhurried = replace(conversation, max_tokens=None)
            answer = yield from log.control("can it, given time to think", unhurried, stream)
        if answer and _names_the_tool(answer.reply):
            return True
    return False


def _names_the_tool(reply: Reply) -> bool:
    return b"quillwort" in encode([reply.text, reply.reasoning, [call.name for call in reply.calls]]).lower()
