"""Tests whether the model can answer in words at all once it is offered a tool.

Some gateways imitate tool calling: they describe the tools in the prompt, and force every reply to be JSON.
"""

from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.core.conversation import UserMessage
from toolconform.core.findings import finding
from toolconform.formats import jsontext
from toolconform.judge.controls.control import NO_CONCLUSION, Conclusion, Control
from toolconform.judge.controls.plain_call import PLAIN_CALL
from toolconform.judge.expectation import Symptom, answer_in, is_open
from toolconform.judge.requests import Play, RequestLog
from toolconform.judge.rounds import Round
from toolconform.wire.reply import Reply

_PROMPTS = (
    "Reply with one word: thanks",
    "Without any tool or JSON, name a fruit.",
    "Say hello to me. Do not use a tool.",
    "In one plain word, what colour is grass?",
    "Repeat this word: morning",
    "Name an animal, in plain text.",
)
_OUTPUT_TOKENS = 32
# A weak model may call a tool whatever it is asked. JSON that is no call is what shows the force.
_FEWEST_JSON_ANSWERS = 2
_INSTEAD_OF_WORDS = (Code.CALL_UNEXPECTED, Code.TOOL_UNKNOWN, Code.TEXT_WRONG, Code.CALL_LEAKED_TO_TEXT)


def _applies(played: Round, symptom: Symptom) -> bool:
    expected = played.step.expected
    wants_words = expected is not None and not (expected.calls or expected.any_call)
    is_suspect = is_open(symptom) and symptom.finding.code in _INSTEAD_OF_WORDS
    return is_suspect and wants_words and bool(played.conversation.tools) and _is_json_or_call(played.reply)


def _rule(log: RequestLog, played: Round, symptom: Symptom) -> Play[Conclusion]:
    json_answers = []
    for number, prompt in enumerate(_PROMPTS, 1):
        reply = yield from _ask(log, number, prompt, with_tool=True)
        if reply is None or not _is_json_or_call(reply):
            return NO_CONCLUSION
        if _is_json_answer(reply):
            json_answers.append((number, prompt, answer_in(reply.text)))
    if len(json_answers) < _FEWEST_JSON_ANSWERS:
        return NO_CONCLUSION
    for number, prompt, _ in json_answers[:_FEWEST_JSON_ANSWERS]:
        reply = yield from _ask(log, number, prompt, with_tool=False)
        # JSON even without a tool comes from the target's own response format.
        if reply is None or _is_json_or_call(reply) or not answer_in(reply.text):
            return NO_CONCLUSION
    proof = (
        f"offered a tool, the model meets {len(_PROMPTS)} requests for plain words with JSON or a call, such as "
        f"{json_answers[0][2]}, and without one it uses words, so the server forces JSON"
    )
    cause = finding(Code.JSON_FORCED, "with tools on offer, no answer in words is possible", proof)
    return Conclusion((proof,), "server", causes=(cause,))


def _ask(log: RequestLog, number: int, prompt: str, *, with_tool: bool) -> Play[Reply | None]:
    conversation = replace(PLAIN_CALL, messages=(UserMessage(prompt),), max_tokens=_OUTPUT_TOKENS)
    label = f"request {number} for plain words"
    if not with_tool:
        conversation, label = replace(conversation, tools=()), f"{label}, without the tool"
    answer = yield from log.control(label, conversation)
    return answer.reply if answer and not answer.reply.failure else None


def _is_json_or_call(reply: Reply) -> bool:
    return bool(reply.calls) or answer_in(reply.text).startswith("{")


def _is_json_answer(reply: Reply) -> bool:
    """Return whether the reply is a whole JSON object that is no attempt at a call."""
    try:
        value = jsontext.parse(answer_in(reply.text))
    except ValueError:
        return False
    return isinstance(value, dict) and not value.keys() & {"arguments", "parameters"}


CONTROL = Control(_applies, _rule)
