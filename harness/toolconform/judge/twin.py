"""The stream twin: damage that comes in one mode only, and comes again when asked again, is the server's."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from toolconform.conversation import Call
from toolconform.findings import finding
from toolconform.jsontext import brief, dump
from toolconform.judge.asking import Asker, Play
from toolconform.judge.expectation import Symptom, is_altered
from toolconform.judge.rounds import Round, mode_name
from toolconform.wire.reply import Reply

# Says whether the first reply has some damage that the second, from the other mode, is free of.
Contrast = Callable[[Reply, Reply], bool]

_STRUCTURAL = ("args-invalid-json", "args-double-encoded", "call-leaked-to-text", "call-swallowed", "call-phantom")
# A reply that was billed this share of its twin's tokens generated what the twin did.
_SAME_EFFORT = 0.8
_LONGEST_PREAMBLE = 300


def weigh_twin(asker: Asker, played: Round, symptoms: list[Symptom]) -> Play[list[Symptom]]:
    weighed: list[Symptom] = []
    proofs: dict[str, str] = {}
    for symptom in symptoms:
        found = symptom.finding
        contrast = _contrast_for(found.code, played.reply) if found.blame != "server" else None
        if contrast and found.code not in proofs:
            proofs[found.code] = yield from _prove(asker, played, found.code, contrast)
        if not (contrast and (proof := proofs[found.code])):
            weighed.append(symptom)
        elif found.code in ("call-missing", "arg-missing"):
            message = f"{found.message}, and only when {mode_name(played.stream)}"
            weighed.append(Symptom(finding("call-swallowed", message, proof, blame="server", path=found.path)))
        else:
            code = "args-value-altered" if found.code == "arg-wrong-value" else found.code
            weighed.append(Symptom(replace(found, code=code, blame="server", evidence=(*found.evidence, proof))))
    return weighed


def _prove(asker: Asker, played: Round, code: str, contrast: Contrast) -> Play[str]:
    """Evidence that the mode causes the damage, or nothing. Both modes are asked twice, since models sample."""
    conversation, stream = played.conversation, played.stream
    twin = yield from asker.control(f"{played.label}, {mode_name(not stream)}", conversation, not stream)
    if twin is None or twin.reply.failure or not contrast(played.reply, twin.reply):
        return ""
    label = f"{played.label}, {code}"
    again = yield from asker.control(f"{label}, again", conversation, stream, shared=False)
    if again is None or again.reply.failure or not contrast(again.reply, twin.reply):
        return ""
    twin = yield from asker.control(f"{label}, {mode_name(not stream)} again", conversation, not stream, shared=False)
    if twin is None or twin.reply.failure or not contrast(again.reply, twin.reply):
        return ""
    whole = brief([{"name": call.name, "arguments": call.arguments} for call in twin.reply.calls], 300)
    return f"damaged both times {mode_name(stream)}, and whole both times {mode_name(not stream)}: {whole}"


def _contrast_for(code: str, reply: Reply) -> Contrast | None:
    if code in _STRUCTURAL:
        return lambda damaged, twin: _has(damaged, code) and _is_whole(twin, needs_call=code != "call-phantom")
    if code == "call-missing" and len(reply.text) <= _LONGEST_PREAMBLE:
        return _lost_calls
    if code == "arg-missing" and any(call.arguments == {} for call in reply.calls):
        return _lost_arguments
    if code in ("args-value-altered", "arg-wrong-value"):
        return lambda damaged, twin: _differs_only_by(is_altered, damaged, twin)
    if code == "args-wrong-type":
        return lambda damaged, twin: _differs_only_by(_is_retyped, damaged, twin)
    return None


def _has(reply: Reply, code: str) -> bool:
    return any(found.code == code for found in reply.findings)


def _is_whole(reply: Reply, needs_call: bool = True) -> bool:
    readable = all(call.arguments is not None for call in reply.calls)
    return readable and bool(reply.calls or not needs_call) and not any(_has(reply, code) for code in _STRUCTURAL)


def _lost_calls(damaged: Reply, twin: Reply) -> bool:
    """Fewer of the same calls, for the same words and as many tokens. Anything else is another answer."""
    fewer = _tally(damaged.calls) < _tally(twin.calls)
    return fewer and _is_whole(twin) and damaged.text.strip() in ("", twin.text.strip()) and _same_effort(damaged, twin)


def _lost_arguments(damaged: Reply, twin: Reply) -> bool:
    if [call.name for call in damaged.calls] != [call.name for call in twin.calls]:
        return False
    emptied = any(ours.arguments == {} and theirs.arguments for ours, theirs in zip(damaged.calls, twin.calls))  # noqa: B905
    return emptied and _same_effort(damaged, twin)


def _same_effort(damaged: Reply, twin: Reply) -> bool:
    ours, theirs = damaged.usage.output, twin.usage.output
    return not ours or not theirs or ours >= _SAME_EFFORT * theirs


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
