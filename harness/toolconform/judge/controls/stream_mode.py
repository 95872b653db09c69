"""The stream twin: damage that comes in one mode only, and comes again when asked again, is the server's."""

from collections import Counter
from collections.abc import Callable
from typing import Any, NamedTuple

from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.core.conversation import Call
from toolconform.core.findings import Finding, finding
from toolconform.formats.jsontext import brief, dump
from toolconform.judge.controls.control import NO_CONCLUSION, Conclusion, Control
from toolconform.judge.expectation import Symptom, is_altered, is_open
from toolconform.judge.requests import ParsedExchange, Play, RequestLog
from toolconform.judge.rounds import Round, mode_name
from toolconform.wire.assembly import has_finding
from toolconform.wire.reply import Reply

# Says whether the first reply has some damage that the second, from the other mode, is free of.
Contrast = Callable[[Reply, Reply], bool]

_STRUCTURAL = (
    Code.ARGS_INVALID_JSON,
    Code.ARGS_DOUBLE_ENCODED,
    Code.CALL_LEAKED_TO_TEXT,
    Code.CALL_SWALLOWED,
    Code.CALL_PHANTOM,
)
# A reply that was billed this share of its twin's tokens generated what the twin did.
_SAME_EFFORT = 0.8
_LONGEST_PREAMBLE = 300
_ABOUT_LOSS = (Code.CALL_MISSING, Code.ARG_MISSING)
# How often each mode is asked. Fewer calls are also a model's commonest variance, so with no token count to
# back it, that loss has to come more often.
_TRIES, _TRIES_UNBACKED = 2, 4


def needs_twin(played: Round, symptoms: list[Symptom]) -> bool:
    return any(_contrast_for(symptom.finding, played.reply) for symptom in symptoms)


def ask_twin(log: RequestLog, played: Round) -> Play[Reply | None]:
    """The reply to the same request in the other mode. It is free where the case has played that already."""
    stream = not played.stream
    return _usable((yield from log.control(f"{played.label}, {mode_name(stream)}", played.conversation, stream)))


def _usable(answer: ParsedExchange | None) -> Reply | None:
    return answer.reply if answer and not answer.reply.failure else None


class _Outcome(NamedTuple):
    proven: bool = False
    evidence: str = ""  # unproven and with evidence, it looks like damage and did not come again


def _applies(played: Round, symptom: Symptom) -> bool:
    return is_open(symptom) and needs_twin(played, [symptom])


def _rule(log: RequestLog, played: Round, symptom: Symptom) -> Play[Conclusion]:
    found = symptom.finding
    contrast = _contrast_for(found, played.reply)
    proven, evidence = (yield from _prove(log, played, found.code, contrast)) if contrast else _Outcome()
    if not proven:
        # Broken markup is the model's own writing, whatever it wrote another time.
        in_doubt = evidence and found.code != Code.CALL_LEAKED_TO_TEXT
        return Conclusion((evidence,), "undecided") if in_doubt else NO_CONCLUSION
    if found.code in _ABOUT_LOSS:
        message = f"{found.message}, and only when {mode_name(played.stream)}"
        found = finding(Code.CALL_SWALLOWED, message, path=found.path)
    elif found.code in (Code.ARG_WRONG_VALUE, Code.ARG_OFF_SCHEMA):
        found = replace(found, code=Code.ARGS_VALUE_ALTERED)
    return Conclusion((evidence,), "server", restated=found)


def _prove(log: RequestLog, played: Round, code: Code, contrast: Contrast) -> Play[_Outcome]:
    """Whether the mode causes the damage. Both modes are asked again, since models sample."""
    conversation, stream = played.conversation, played.stream
    twin = yield from ask_twin(log, played)
    if twin is None or not contrast(played.reply, twin):
        return _Outcome()
    label, ours, theirs = f"{played.label}, {code}", mode_name(stream), mode_name(not stream)
    whole = brief([{"name": call.name, "arguments": call.arguments} for call in twin.calls] or twin.text, 300)
    tries, unproven = _TRIES, _Outcome(False, f"whole when {theirs}, but that did not hold on asking again: {whole}")
    if code in _ABOUT_LOSS and not _same_effort(played.reply, twin):
        tries, unproven = _TRIES_UNBACKED, _Outcome()
    for attempt in range(1, tries):
        again = _usable((yield from log.sample(f"{label}, again", attempt, conversation, stream)))
        if again is None or not contrast(again, twin):
            return unproven
        twin = _usable((yield from log.sample(f"{label}, {theirs} again", attempt, conversation, not stream)))
        if twin is None or not contrast(again, twin):
            return unproven
    return _Outcome(True, f"damaged {tries} times of {tries} {ours}, and whole as often {theirs}: {whole}")


def _contrast_for(found: Finding, reply: Reply) -> Contrast | None:
    code = found.code
    if found.blame == "server":
        return None
    if code in _STRUCTURAL:
        return lambda damaged, twin: (
            has_finding(damaged, code) and _is_whole(twin, needs_call=code != Code.CALL_PHANTOM)
        )
    if code == Code.CALL_MISSING and len(reply.text) <= _LONGEST_PREAMBLE:
        return _lost_calls
    if code == Code.ARG_MISSING and any(call.arguments == {} for call in reply.calls):
        return _lost_arguments
    if code in (Code.ARGS_VALUE_ALTERED, Code.ARG_WRONG_VALUE, Code.ARG_OFF_SCHEMA):
        return lambda damaged, twin: _differs_only_by(is_altered, damaged, twin)
    if code == Code.ARGS_WRONG_TYPE:
        return lambda damaged, twin: _differs_only_by(_is_retyped, damaged, twin)
    if code == Code.TEXT_WRONG and "\ufffd" in reply.text:
        return lambda damaged, twin: "\ufffd" in damaged.text and bool(twin.text) and "\ufffd" not in twin.text
    return None


def _is_whole(reply: Reply, needs_call: bool = True) -> bool:
    readable = all(call.arguments is not None for call in reply.calls)
    return readable and bool(reply.calls or not needs_call) and not has_finding(reply, *_STRUCTURAL)


def _lost_calls(damaged: Reply, twin: Reply) -> bool:
    """Fewer of the same calls, with the same words or none. Anything else is another answer."""
    fewer = _tally(damaged.calls) < _tally(twin.calls)
    return fewer and _is_whole(twin) and damaged.text.strip() in ("", twin.text.strip())


def _lost_arguments(damaged: Reply, twin: Reply) -> bool:
    if [call.name for call in damaged.calls] != [call.name for call in twin.calls]:
        return False
    pairs = zip(damaged.calls, twin.calls, strict=True)
    return any(ours.arguments == {} and theirs.arguments for ours, theirs in pairs)


def _same_effort(damaged: Reply, twin: Reply) -> bool:
    ours, theirs = damaged.usage.output, twin.usage.output
    return bool(ours and theirs and ours >= _SAME_EFFORT * theirs)


def _tally(calls: list[Call]) -> Counter[str]:
    return Counter(dump([call.name, sorted((call.arguments or {}).items())]) for call in calls)


def _is_retyped(whole: Any, damaged: Any) -> bool:
    return isinstance(whole, str) != isinstance(damaged, str) and (dump(whole) == damaged or dump(damaged) == whole)


def _differs_only_by(is_damage: Callable[[Any, Any], bool], damaged: Reply, twin: Reply) -> bool:
    def explained(whole: Any, other: Any) -> bool:
        if isinstance(whole, dict) and isinstance(other, dict):
            return whole.keys() == other.keys() and all(explained(whole[key], other[key]) for key in whole)
        if isinstance(whole, list) and isinstance(other, list):
            return len(whole) == len(other) and all(map(explained, whole, other))
        return bool(whole == other) or is_damage(whole, other)

    theirs, ours = ([[call.name, call.arguments] for call in reply.calls] for reply in (twin, damaged))
    return theirs != ours and explained(theirs, ours)


CONTROL = Control(_applies, _rule)
