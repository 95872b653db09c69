"""Asks the model what it was shown, where token counts cannot tell. All of a target's cases share these requests."""

from msgspec.structs import replace

from toolconform.core.conversation import AssistantMessage, Call, Conversation, Tool, ToolResult, UserMessage
from toolconform.formats.jsontext import encode
from toolconform.judge.controls.easy_calls import PLAIN_CALL
from toolconform.judge.expectation import answer_in
from toolconform.judge.requests import ParsedExchange, Play, RequestLog
from toolconform.judge.rounds import Round, is_all_thinking
from toolconform.wire.assembly import show_calls
from toolconform.wire.reply import Reply

_NO_PARAMETERS = {"type": "object", "properties": {}}
_SECRET_TOOL = Tool("quillwort_ping", "Checks the line.", _NO_PARAMETERS)  # no model would guess this name

# A weak model may fail one wording and manage the next.
_PROMPTS = (
    ("can the model name a tool", "Call the one tool that you have, or else tell me its name."),
    ("can it, asked another way", "Check the line with your tool."),
    ("can it, asked a third way", "Which tool do you have? Call it now."),
    ("can it, asked a fourth way", "Please use your tool to check the line."),
)
_OUTPUT_TOKENS = 32
_OPENING_CHARACTERS = 40

# Each has a start that outlasts a cut, and an end that no model can guess.
_CODES = (("KESTREL", "-48-ZQX-7731"), ("MARIGOLD", "-95-WHB-2604"), ("TUNDRA", "-13-JVN-5892"))
_WORDS_AFTER = " (This is the whole code, and there is no other one on record.)"


def model_sees_tools(log: RequestLog, stream: bool) -> Play[bool]:
    """Return whether the model shows, in this case or when it is asked, that it saw the tool list."""
    if any(_calls_an_offered_tool(each) for each in log.answers.values() if each.pending.summary.stream == stream):
        return True
    for label, prompt in _PROMPTS:
        conversation = _offering_the_tool(prompt)
        answer = yield from log.control(label, conversation, stream)
        if is_all_thinking(answer.reply) and not _holds_the_secret(answer.reply):
            unhurried = replace(conversation, max_tokens=None)
            answer = yield from log.control("can it, given time to think", unhurried, stream)
        if _holds_the_secret(answer.reply):
            return True
    answer = yield from log.control("a plain call", PLAIN_CALL, stream)
    return _calls_an_offered_tool(answer) or (yield from _words_depend_on_tools(log, stream))


def model_sees_arguments(log: RequestLog, stream: bool) -> Play[bool]:
    """Return whether the model uses an argument's name that it could only have read in the schema."""
    schema = {"type": "object", "properties": {"quillwort": {"type": "string"}}, "required": ["quillwort"]}
    conversation = Conversation((UserMessage("Use your tool to find a pen."),), (Tool("find", "Finds it.", schema),))
    answer = yield from log.control("can the model name an argument", conversation, stream)
    return _holds_the_secret(answer.reply)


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
            if answer.reply.failure:
                return False
            openings.append((answer.reply.reasoning + answer.reply.text)[:_OPENING_CHARACTERS])
        with_tool, without, again = openings
        if without != again or without == with_tool:
            return False
    return True


def _offering_the_tool(prompt: str) -> Conversation:
    return Conversation((UserMessage(prompt),), (_SECRET_TOOL,), max_tokens=_OUTPUT_TOKENS)


def _holds_the_secret(reply: Reply) -> bool:
    return b"quillwort" in encode([reply.text, reply.reasoning, show_calls(*reply.calls)]).lower()


def result_end_is_cut(log: RequestLog, played: Round) -> Play[bool]:
    """Return whether the model repeats each code whole with words after it, and in part where it ends a result.

    No count shows such a cut, since any text that is added to the result moves the cut along with it.
    """
    tool = Tool("get_code", "Get the door code.", _NO_PARAMETERS)
    call = Call(tool.name, {}, "call00001")
    opening = UserMessage("Get the door code, and reply with only that code."), AssistantMessage(calls=(call,))

    def repeated(label: str, result: str) -> Play[str]:
        conversation = Conversation((*opening, ToolResult(call, result)), (tool,))
        reply = (yield from log.control(label, conversation, settings=played.resampled)).reply
        return "" if reply.is_openly_cut else answer_in(reply.text)

    for start, end in _CODES:
        code = start + end
        at_end = yield from repeated(f"a result that ends in {code}", code)
        if start not in at_end or code in at_end:
            return False
        if code not in (yield from repeated(f"a result with words after {code}", code + _WORDS_AFTER)):
            return False
    return True
