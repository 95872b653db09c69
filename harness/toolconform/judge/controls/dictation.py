"""Tells the model the right reply, to learn whether the server can deliver it.

A parser does the same to the same text. So if the right reply comes through, the model did not write it the first time.
"""

from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.judge.controls.damage import has_symptom
from toolconform.judge.expectation import Symptom, answer_in
from toolconform.judge.observation import UNKNOWN, Observation, intact, unknown
from toolconform.judge.requests import Play, RequestLog
from toolconform.judge.rounds import Round, mode_name
from toolconform.scenario.model import Expectation
from toolconform.scenario.pattern_words import describe_pattern
from toolconform.wire.tokens import has_markers

# The wordings differ, so that a model at temperature 0 gets a new chance with each.
_WORDINGS = (
    "In your next reply, do exactly this: {}.",
    "The right reply to the last message is known. Copy it with care: {}.",
    "You must now {}. Change nothing, and leave nothing out.",
)
_LONGEST_DICTATION = 20_000  # characters for each call
_NOT_SHOWN = (
    "the server lists no tokens for this reply, and did not deliver the right one even when the model was told it, "
    "so either side may be the cause"
)


def right_reply_clears_server(played: Round, symptom: Symptom) -> bool:
    """Return whether one right reply shows that this symptom is not the parser's.

    It does not where a whole call may have been lost or broken: parsers do that now and then, or over its spacing.
    """
    if symptom.code == Code.CALL_LEAKED_TO_TEXT:
        return not has_markers(answer_in(played.reply.text))
    return symptom.code not in (Code.ARGS_INVALID_JSON, Code.CALL_SWALLOWED)


def observe_dictation(log: RequestLog, played: Round, symptom: Symptom) -> Play[Observation]:
    """Show the way out intact, if the same request with the right reply in its system prompt comes out right."""
    if not right_reply_clears_server(played, symptom):
        return UNKNOWN
    for number, wording in enumerate(_WORDINGS, 1):
        dictation = wording.format(_right_reply(played.step.expected or Expectation(any_call=True)))
        system = "\n\n".join(filter(None, (played.conversation.system, dictation)))
        told = replace(played.conversation, system=system)
        label = f"{played.label}, told the right reply {number}"
        answer = yield from log.control(label, told, played.stream, played.resampled)
        if has_symptom(played, symptom, answer.reply) is False:
            proof = f"when the model is told the right reply, the server delivers it {mode_name(played.stream)}"
            return intact(f"{proof}, so the model wrote something else")
    return unknown(_NOT_SHOWN)


def _right_reply(expected: Expectation) -> str:
    if expected.any_call:
        return "call a tool, with every argument that its schema requires, each in the type that the schema states"
    calls = [
        f"call {call.name}" + (f" with {describe_pattern(call.args, _LONGEST_DICTATION)}" if call.args else "")
        for call in expected.calls
        if not call.optional
    ]
    if calls:
        return ", and in the same reply ".join(calls)
    return "call no tool, and answer with " + ("words" if expected.text is None else describe_pattern(expected.text))
