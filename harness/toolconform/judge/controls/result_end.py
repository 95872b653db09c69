"""Tests whether the server cuts the last few tokens off a prompt that ends in a tool result.

No token count shows this, since any text that is added to the result moves the cut along with it. So the model is asked
to repeat codes, once from the very end of a result and once with words after them. All of a target's cases share these
requests.
"""

from contextlib import suppress

from toolconform.core.conversation import AssistantMessage, Call, Conversation, Tool, ToolResult, UserMessage
from toolconform.judge.expectation import answer_in
from toolconform.judge.requests import NotRecorded, Play, RequestLog
from toolconform.judge.rounds import Round

# Each has a start that outlasts the cut, and an end that no model can guess.
_CODES = (("KESTREL", "-48-ZQX-7731"), ("MARIGOLD", "-95-WHB-2604"), ("TUNDRA", "-13-JVN-5892"))
_WORDS_AFTER = " (This is the whole code, and there is no other one on record.)"
_TOOL = Tool("get_code", "Get the door code.", {"type": "object", "properties": {}})
_CALL = Call(_TOOL.name, {}, "call00001")


def check_result_end(log: RequestLog, played: Round) -> Play[str]:
    """Return evidence of a cut, if the model repeats each code whole with words after it, and in part without."""
    with suppress(NotRecorded):
        for start, end in _CODES:
            code = start + end
            at_end = yield from _repeated(log, played, f"a result that ends in {code}", code)
            if start not in at_end or code in at_end:
                return ""
            inside = yield from _repeated(log, played, f"a result with words after {code}", code + _WORDS_AFTER)
            if code not in inside:
                return ""
        return "the model repeats codes whole if words follow them, and in part if they end a result, so its end is cut"
    return ""


def _repeated(log: RequestLog, played: Round, label: str, result: str) -> Play[str]:
    """Return the model's answer when it is asked to repeat `result`, or nothing if the reply is not whole."""
    question = UserMessage("Get the door code, and reply with only that code.")
    conversation = Conversation((question, AssistantMessage(calls=(_CALL,)), ToolResult(_CALL, result)), (_TOOL,))
    answer = yield from log.control(label, conversation, settings=played.resampled)
    if answer is None or answer.reply.failure or answer.reply.is_openly_cut:
        return ""
    return answer_in(answer.reply.text)
