"""Asks the model to name its tool. That shows that tools reach it, without the server's token count."""

from msgspec.structs import replace

from toolconform.core.conversation import Conversation, Tool, UserMessage
from toolconform.formats.jsontext import encode
from toolconform.judge.controls.easy_calls import PLAIN_CALL
from toolconform.judge.requests import ParsedExchange, Play, RequestLog
from toolconform.judge.rounds import is_all_thinking
from toolconform.wire.assembly import show_calls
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
_OPENING_CHARACTERS = 40


def model_sees_tools(log: RequestLog, stream: bool, tries: int = len(_PROMPTS)) -> Play[bool]:
    """Return whether the model shows, in this case or in reply to `tries` prompts, that it saw the tool list."""
    if any(
        _calls_an_offered_tool(answer) for answer in log.answers.values() if answer.pending.summary.stream == stream
    ):
        return True
    for label, prompt in _PROMPTS[:tries]:
        conversation = _offering_the_tool(prompt)
        answer = yield from log.control(label, conversation, stream)
        if answer and is_all_thinking(answer.reply) and not _holds_the_secret(answer.reply):
            unhurried = replace(conversation, max_tokens=None)
            answer = yield from log.control("can it, given time to think", unhurried, stream)
        if answer and _holds_the_secret(answer.reply):
            return True
    if tries < len(_PROMPTS):
        return False
    answer = yield from log.control("a plain call", PLAIN_CALL, stream)
    return bool(answer and _calls_an_offered_tool(answer)) or (yield from _words_depend_on_tools(log, stream))


def model_sees_arguments(log: RequestLog, stream: bool) -> Play[bool]:
    """Return whether the model uses an argument's name that it could only have read in the schema."""
    schema = {"type": "object", "properties": {"quillwort": {"type": "string"}}, "required": ["quillwort"]}
    conversation = Conversation((UserMessage("Use your tool to find a pen."),), (Tool("find", "Finds it.", schema),))
    answer = yield from log.control("can the model name an argument", conversation, stream)
    return answer is not None and _holds_the_secret(answer.reply)


def _calls_an_offered_tool(answer: ParsedExchange) -> bool:
    return any(call.name in answer.pending.summary.tools for call in answer.reply.calls)


def _words_depend_on_tools(log: RequestLog, stream: bool) -> Play[bool]:
    """Return whether a model that repeats itself exactly says something else once it is offered a tool.

    That holds even for a model too weak to name the tool. If the tool were dropped, the prompts would be the same.
    """
    for label, prompt in _PROMPTS[:2]:
        offered = _offering_the_tool(prompt)
        bare = replace(offered, tools=())
        openings = []
        for wording, conversation in (
            (label, offered),
            (f"{label}, without it", bare),
            # Another limit makes it another request, which is sent and not shared with the one before.
            (f"{label}, without it again", replace(bare, max_tokens=_OUTPUT_TOKENS + 1)),
        ):
            answer = yield from log.control(wording, conversation, stream)
            if answer is None or answer.reply.failure:
                return False
            openings.append((answer.reply.reasoning + answer.reply.text)[:_OPENING_CHARACTERS])
        with_tool, without, again = openings
        if without != again or without == with_tool:
            return False
    return True


def _offering_the_tool(prompt: str) -> Conversation:
    return Conversation((UserMessage(prompt),), (SECRET_TOOL,), max_tokens=_OUTPUT_TOKENS)


def _holds_the_secret(reply: Reply) -> bool:
    return b"quillwort" in encode([reply.text, reply.reasoning, show_calls(*reply.calls)]).lower()
