"""Compares the output tokens that were billed with what was delivered, for servers that list no tokens.

A surplus may be output that the server lost, or reasoning that it neither shows nor reports. So it counts only where a
simple request is billed for no more than it delivers.
"""

from toolconform.core.codes import Code
from toolconform.formats.jsontext import dump
from toolconform.judge.controls.damage import could_be_damage, most_tokens, unexplained_tokens
from toolconform.judge.controls.easy_calls import ONE_WORD, PLAIN_CALL, bill_fits
from toolconform.judge.expectation import Symptom
from toolconform.judge.observation import UNKNOWN, Observation, broken, doubtful
from toolconform.judge.requests import Play, RequestLog
from toolconform.judge.rounds import Round


def observe_bill(log: RequestLog, played: Round, symptom: Symptom) -> Play[Observation]:
    """Prove a cut by a surplus that the rest of the value explains. Any other surplus raises a doubt."""
    surplus, billed = unexplained_tokens(played.reply), played.reply.usage.output or 0
    if surplus <= 0 or not could_be_damage(played, symptom):
        return UNKNOWN
    if surplus <= _tokens_of_cut_value(played, symptom):
        if not (yield from bill_fits(log, "a plain call", PLAIN_CALL, played.stream)):
            return UNKNOWN
        proof = f"{billed} tokens were billed, and what was delivered takes at most {billed - surplus}"
        return broken(f"{proof}, so the model wrote more and the server cut it")
    if not (yield from bill_fits(log, "one word, for its bill", ONE_WORD, played.stream)):
        return UNKNOWN
    # What was dropped may have been a bad call, and a model may reason only when it has tools.
    return doubtful(f"{billed} tokens were billed, more than the reply takes, so a call may have been dropped")


def _tokens_of_cut_value(played: Round, symptom: Symptom) -> int:
    """Return the most tokens that the whole of what looks cut would take, or 0 if nothing looks cut."""
    expected = played.step.expected
    if symptom.finding.code == Code.ARGS_VALUE_ALTERED and symptom.path is not None:
        whole, delivered = dump(symptom.expected), dump(symptom.actual)
    elif symptom.finding.code == Code.ARGS_INVALID_JSON and expected and len(expected.calls) == 1:
        whole, delivered = dump(expected.calls[0].args), played.reply.calls[0].raw_arguments
    else:
        return 0
    return most_tokens(whole) if len(whole) > len(delivered) else 0
