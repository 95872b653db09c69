"""Tests what no token count shows of tool results: a cut of their last few tokens, and their order.

Any text that is added to a result moves such a cut along with it. So the model is asked to repeat codes from results.
All of a target's cases share these requests.
"""

from contextlib import suppress

from toolconform.core.conversation import AssistantMessage, Call, Conversation, Tool, ToolResult, UserMessage
from toolconform.judge.expectation import answer_in
from toolconform.judge.observation import Observation, intact, unknown
from toolconform.judge.requests import NotRecorded, Play, RequestLog
from toolconform.judge.rounds import Round

# Each has a start that outlasts the cut, and an end that no model can guess.
_CODES = (("KESTREL", "-48-ZQX-7731"), ("MARIGOLD", "-95-WHB-2604"), ("TUNDRA", "-13-JVN-5892"))
_WORDS_AFTER = " (This is the whole code, and there is no other one on record.)"
_TOOL = Tool("get_code", "Get the door code.", {"type": "object", "properties": {}})
_CALL = Call(_TOOL.name, {}, "call00001")
_DOOR_TOOL = Tool("get_code", "Get a door's code.", {"type": "object", "properties": {"door": {"type": "string"}}})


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


def observe_result_order(log: RequestLog, played: Round, *, is_in_order: bool) -> Play[Observation]:
    """Show that results keep to their calls, if the model can tell which of two answers the first call."""
    front, back = (Call(_TOOL.name, {"door": door}, f"call0{door[:4]}") for door in ("front", "back"))
    right, wrong = (start for start, _ in _CODES[:2])
    results = [ToolResult(front, right), ToolResult(back, wrong)]
    question = UserMessage("Look up both doors, and reply with only the front door's result.")
    first, second = results if is_in_order else reversed(results)
    messages = (question, AssistantMessage(calls=(front, back)), first, second)
    label = f"two results {'in' if is_in_order else 'out of'} order"
    said = yield from _answer(log, played, label, Conversation(messages, (_DOOR_TOOL,)), played.stream)
    if right in said.upper().partition(wrong)[0]:
        return intact("the model tells which of two sample results answers which call, so results keep to their calls")
    return unknown("the model does not tell which of two sample results answers which call, so they may be swapped")


def _repeated(log: RequestLog, played: Round, label: str, result: str) -> Play[str]:
    """Return the model's answer when it is asked to repeat `result`."""
    question = UserMessage("Get the door code, and reply with only that code.")
    conversation = Conversation((question, AssistantMessage(calls=(_CALL,)), ToolResult(_CALL, result)), (_TOOL,))
    return _answer(log, played, label, conversation, False)


def _answer(log: RequestLog, played: Round, label: str, conversation: Conversation, stream: bool) -> Play[str]:
    """Return the model's answer, or nothing if the reply is not whole."""
    answer = yield from log.control(label, conversation, stream, settings=played.resampled)
    if answer is None or answer.reply.failure or answer.reply.is_openly_cut:
        return ""
    return answer_in(answer.reply.text)
