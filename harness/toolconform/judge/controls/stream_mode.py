"""Asks for the twin of a reply: the same request in the other mode, streamed or unstreamed.

The model is not told the mode. So damage that follows the mode more often than sampling can explain is the server's.
"""

from contextlib import suppress
from functools import partial

from toolconform.core.codes import Code
from toolconform.formats.jsontext import brief, parts
from toolconform.judge.controls.damage import MALFORMED, could_be_damage, has_fault_of_form, has_symptom, looks_damaged
from toolconform.judge.controls.dictation import right_reply_clears_server
from toolconform.judge.controls.easy_calls import ask_easy_call
from toolconform.judge.controls.significance import Comparison, compare_arms
from toolconform.judge.expectation import Symptom, answer_in
from toolconform.judge.observation import UNKNOWN, Observation, broken, doubtful, intact, unknown
from toolconform.judge.requests import NoAnswer, ParsedExchange, Play, RequestLog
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
    twin = yield from ask_twin(log, played)
    if not _suggests_damage(played, symptom, twin.reply):
        return UNKNOWN
    ours, theirs = mode_name(played.stream), mode_name(not played.stream)
    cure = STREAM_CURE if played.stream else "Stream the reply, or update the server."
    easy = yield from _compare_easy_calls(log, played, symptom.code)
    if easy and easy.is_significant:
        proof = f"easy calls have this fault in {easy.suspect} {ours} replies and in {easy.reference} {theirs}"
        return broken(f"{proof}, so the server causes it", cure=cure)

    if has_symptom(played, symptom, twin.reply) is None:
        return UNKNOWN
    # Only a stream's parser varies on one text, by where the chunks end.
    comparison = yield from _compare_modes(log, played, symptom, is_erratic=played.stream)
    counts = f"{comparison.suspect} {ours} replies have it, and {comparison.reference} {theirs}"
    if comparison.is_significant:
        damage = symptom.restated(code=_AS_DAMAGE.get(symptom.code, symptom.code))
        whole = brief(show_calls(*twin.reply.calls) or twin.reply.text, 300)
        return broken(f"{counts}, such as {whole}, so the server causes it", restated=damage, cure=cure)
    if _leaves_doubt(comparison, played, symptom, twin.reply):
        return doubtful(f"{counts}, which is too few to tell the server from chance")
    if comparison.suspect.clear and right_reply_clears_server(played, symptom):
        return intact(f"{counts}, so the server can deliver it right, and the model wrote something else")
    return unknown(f"{counts}, which the model's sampling can explain")


def right_twin(log: RequestLog, played: Round, symptom: Symptom | None) -> Play[ParsedExchange | None]:
    """Return the unstreamed twin of a streamed reply, if it is free of the symptom."""
    with suppress(NoAnswer):
        twin = (yield from ask_twin(log, played)) if played.stream else None
        if twin and (symptom is None or has_symptom(played, symptom, twin.reply) is False):
            return twin
    return None


def observe_streams_alone(log: RequestLog, played: Round, symptom: Symptom) -> Play[Observation]:
    """Show that a mistake which looks like the model's comes in every stream and only there, whatever link makes it."""
    if not (yield from right_twin(log, played, symptom)):
        return UNKNOWN
    comparison = yield from _compare_modes(log, played, symptom, is_erratic=False)
    if not comparison.is_significant:
        return UNKNOWN
    counts = f"{comparison.suspect} streamed replies have it, and {comparison.reference} unstreamed"
    return broken(f"{counts}, so the server causes it", cure=STREAM_CURE)


def _suggests_damage(played: Round, symptom: Symptom, twin: Reply) -> bool:
    """Return whether the twin is free of the symptom, and this reply could be a damaged copy of it."""
    reply, code = played.reply, symptom.code
    in_twin = has_symptom(played, symptom, twin)
    if in_twin or twin.failure:
        return False
    if code in MALFORMED or could_be_damage(played, symptom):
        return True
    if in_twin is None:
        return False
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
        return has_symptom(played, symptom, answer.reply)

    own, other = partial(shows, played.stream), partial(shows, not played.stream)
    return compare_arms(own, other, log.repeat if played.turn == 1 else 1, is_erratic=is_erratic)


def _compare_easy_calls(log: RequestLog, played: Round, code: Code) -> Play[Comparison | None]:
    """Look for a fault of form in the easy calls. Being short and shared, they spare a case its own samples."""

    def has_fault(stream: bool, number: int) -> Play[bool | None]:
        answer = yield from ask_easy_call(log, number, played, stream)
        if answer.reply.failure:
            return None
        if code != Code.ARGS_WRONG_TYPE:
            return has_fault_of_form(answer.reply, code)
        values = [value for call in answer.reply.calls for value in (call.arguments or {}).values()]
        return all(isinstance(value, str) for value in values) if values else None

    if code not in (*MALFORMED, Code.ARGS_WRONG_TYPE):
        return None
    own, other = partial(has_fault, played.stream), partial(has_fault, not played.stream)
    return (yield from compare_arms(own, other, is_erratic=played.stream))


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
