"""Asks for the twin of a reply: the same request in the other mode, streamed or unstreamed.

The model is not told the mode. So damage that follows the mode more often than sampling can explain is the server's.
"""

from functools import partial

from toolconform.core.codes import Code
from toolconform.formats.jsontext import brief, parts
from toolconform.judge.controls.damage import MALFORMED, could_be_damage, has_symptom, looks_damaged
from toolconform.judge.controls.dictation import right_reply_clears_server
from toolconform.judge.controls.significance import Comparison, compare_arms
from toolconform.judge.expectation import Symptom, answer_in
from toolconform.judge.observation import UNKNOWN, Observation, broken, doubtful, intact, unknown
from toolconform.judge.requests import ParsedExchange, Play, RequestLog
from toolconform.judge.rounds import Round, ask_twin, attempt_label, mode_name
from toolconform.wire.assembly import show_calls
from toolconform.wire.reply import Reply

STREAM_CURE = "Send `stream: false`, or update the server."

_SUSPICIOUS = 0.1  # a chance that proves nothing, and is too small to clear the server
# What the server did, in place of the code for a model's mistake.
_AS_DAMAGE = {
    Code.CALL_MISSING: Code.CALL_SWALLOWED,
    Code.ARG_MISSING: Code.CALL_SWALLOWED,
    Code.ARG_WRONG_VALUE: Code.ARGS_VALUE_ALTERED,
    Code.ARG_OFF_SCHEMA: Code.ARGS_VALUE_ALTERED,
    Code.TEXT_WRONG: Code.TEXT_ALTERED,
}


def observe_other_mode(log: RequestLog, played: Round, symptom: Symptom) -> Play[Observation]:
    """Show damage that follows the mode, or a right reply in this very mode."""
    if not (played.stream or could_be_damage(played, symptom) or symptom.code in MALFORMED):
        return UNKNOWN
    twin = (yield from ask_twin(log, played)).reply
    if has_symptom(played, symptom, twin) is not False or not _may_be_damaged_copy(played, symptom, twin):
        return UNKNOWN
    # Only a stream's parser varies on one text, by where the chunks end.
    comparison = yield from _compare_modes(log, played, symptom, is_erratic=played.stream)
    counts = _in_words(log, played, comparison)
    if comparison.is_significant:
        damage = symptom.restated(code=_AS_DAMAGE.get(symptom.code, symptom.code))
        whole = brief(show_calls(*twin.calls) or twin.text, 300)
        cure = STREAM_CURE if played.stream else "Stream the reply, or update the server."
        return broken(f"{counts}, such as {whole}, so the server causes it", restated=damage, cure=cure)
    if _leaves_doubt(comparison, played, symptom, twin):
        return doubtful(f"{counts}, which is too few to tell the server from chance")
    if comparison.suspect.clear and right_reply_clears_server(played, symptom):
        return intact(f"{counts}, so the server can deliver it right, and the model wrote something else")
    return unknown(f"{counts}, which the model's sampling can explain")


def right_twin(log: RequestLog, played: Round, symptom: Symptom | None) -> Play[ParsedExchange | None]:
    """Return the unstreamed twin of a streamed reply, if it is free of the symptom."""
    if not played.stream:
        return None
    twin = yield from ask_twin(log, played)
    return twin if symptom is None or has_symptom(played, symptom, twin.reply) is False else None


def observe_streams_alone(log: RequestLog, played: Round, symptom: Symptom) -> Play[Observation]:
    """Clear the server of a mistake that looks like the model's, unless it comes in every stream and only there."""
    if not (yield from right_twin(log, played, symptom)):
        return intact()
    comparison = yield from _compare_modes(log, played, symptom, is_erratic=False)
    counts = _in_words(log, played, comparison)
    if comparison.is_significant:
        return broken(f"{counts}, so the server causes it", cure=STREAM_CURE)
    if comparison.suspect.clear or comparison.reference.shown:
        return intact()
    return doubtful(f"{counts}, which is too few to tell the server from chance")


def _in_words(log: RequestLog, played: Round, comparison: Comparison) -> str:
    ours, theirs = mode_name(played.stream), mode_name(not played.stream)
    copies = " (without the copies from a cache)" if any(map(log.is_copy, log.answers.values())) else ""
    return f"{comparison.suspect} {ours} replies have it, and {comparison.reference} {theirs}{copies}"


def _may_be_damaged_copy(played: Round, symptom: Symptom, twin: Reply) -> bool:
    """Return whether a parser could have made the round's reply out of its twin, which is right."""
    reply, code = played.reply, symptom.code
    if code in MALFORMED or could_be_damage(played, symptom):
        return True
    if symptom.path is not None:
        values = (dict(parts(call.arguments)).get(symptom.path) for call in twin.calls)
        return any(looks_damaged(value, symptom.actual) for value in values)
    if code == Code.TEXT_WRONG:
        is_billed_alike = abs((twin.usage.output or 0) - (reply.usage.output or 0)) <= 1
        return is_billed_alike and looks_damaged(answer_in(twin.text), answer_in(reply.text))
    # Words in place of a call are the model's choice, unless it also says some beside its call.
    return code == Code.CALL_MISSING and (bool(answer_in(twin.text)) or not answer_in(reply.text))


def _compare_modes(log: RequestLog, played: Round, symptom: Symptom, *, is_erratic: bool) -> Play[Comparison]:
    """Sample the round's request in its own mode and in the other. On a first turn, the case's attempts come first."""

    def shows(stream: bool, number: int) -> Play[bool | None]:
        if played.turn == 1 and not played.resampled:
            answer = yield from log.once(attempt_label(stream, number, 1), played.conversation, stream)
        elif number == 1:
            answer = played.answer if stream == played.stream else (yield from ask_twin(log, played))
        else:
            label = f"{played.label}, {mode_name(stream)} again"
            answer = yield from log.sample(label, number - 1, played.conversation, stream, played.resampled)
        return None if log.is_copy(answer) else has_symptom(played, symptom, answer.reply)

    own, other = partial(shows, played.stream), partial(shows, not played.stream)
    return compare_arms(own, other, log.repeat if played.turn == 1 else 1, is_erratic=is_erratic)


def _leaves_doubt(comparison: Comparison, played: Round, symptom: Symptom, twin: Reply) -> bool:
    """Return whether a comparison that proves nothing still leans towards the server."""
    suspect, reference, reply = comparison.suspect, comparison.reference, played.reply
    if symptom.finding in reply.findings and not could_be_damage(played, symptom):
        return False  # broken markup is the model's own writing, whatever it wrote another time
    if not suspect.clear:
        return suspect.shown > reference.shown and bool(reference.clear)
    if not played.stream:
        return False
    if reference.shown:
        return comparison.chance <= _SUSPICIOUS
    was_billed_for_a_lost_call = len(reply.calls) < len(twin.calls) and (reply.usage.output or 0) == twin.usage.output
    return suspect.shown > 1 or was_billed_for_a_lost_call
