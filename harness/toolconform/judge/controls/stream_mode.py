"""Asks for the twin of a reply: the same request in the other mode, streamed or unstreamed.

The model is not told the mode. So damage that follows the mode more often than sampling can explain is the server's.
"""

from collections.abc import Callable
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.core.conversation import Call
from toolconform.core.findings import Finding, finding
from toolconform.formats.jsontext import brief, dump
from toolconform.judge.controls.billing import may_have_lost_a_call
from toolconform.judge.controls.control import NO_CONCLUSION, Conclusion, Control
from toolconform.judge.controls.damage import looks_damaged
from toolconform.judge.controls.easy_calls import ask_easy_call
from toolconform.judge.controls.logprobs import reply_with_logprobs
from toolconform.judge.controls.significance import Arm, Comparison, compare_arms
from toolconform.judge.expectation import Symptom, answer_in, is_open, judge_text
from toolconform.judge.requests import ParsedExchange, Play, RequestLog
from toolconform.judge.rounds import Round, attempt_label, mode_name
from toolconform.scenario.subschemas import Path
from toolconform.wire.assembly import has_finding
from toolconform.wire.reply import Reply

# Faults in the form of a call. A reply shows them by itself, whatever the model meant to say.
_MALFORMED = (
    Code.ARGS_INVALID_JSON,
    Code.ARGS_DOUBLE_ENCODED,
    Code.CALL_LEAKED_TO_TEXT,
    Code.CALL_SWALLOWED,
    Code.CALL_PHANTOM,
    Code.NAME_HAS_MARKUP,
)
_LONGEST_PREAMBLE = 300
_ABSENT = object()


class _Damage(Struct, frozen=True):
    """How to look for one symptom's damage in other replies to the same request."""

    is_in: Callable[[Reply], bool | None]  # None for a reply that says nothing about it
    has_original: Callable[[Reply], bool] = lambda reply: True  # whether a clear reply holds what was damaged
    is_remote: bool = False  # too unlikely to be worth a twin, unless the reply asked for its tokens suggests it


def ask_twin(log: RequestLog, played: Round) -> Play[Reply | None]:
    """Return the reply to the same request in the other mode. It is free where the case has played that already."""
    stream = not played.stream
    label = f"{played.label}, {mode_name(stream)}"
    return _usable((yield from log.control(label, played.conversation, stream, settings=played.resampled)))


def _usable(answer: ParsedExchange | None) -> Reply | None:
    return answer.reply if answer and not answer.reply.failure else None


def _applies(played: Round, symptom: Symptom) -> bool:
    return is_open(symptom) and _damage_of(played, symptom) is not None


def _rule(log: RequestLog, played: Round, symptom: Symptom) -> Play[Conclusion]:
    damage = _damage_of(played, symptom)
    if damage is None or (damage.is_remote and not (yield from _is_suggested(log, played, damage))):
        return NO_CONCLUSION
    twin = yield from ask_twin(log, played)
    if twin is None:
        return NO_CONCLUSION
    in_twin = damage.is_in(twin)
    if in_twin or (in_twin is False and not damage.has_original(twin)):
        return NO_CONCLUSION
    ours, theirs = mode_name(played.stream), mode_name(not played.stream)
    found = symptom.finding
    easy = yield from _compare_easy_calls(log, played, found.code)
    if easy and easy.is_significant:
        proof = f"easy calls have this fault in {easy.suspect} {ours} replies and in {easy.reference} {theirs}"
        return Conclusion((f"{proof}, so the server causes it",), "server")

    originals: list[Reply] = []

    def in_other_mode(number: int) -> Play[bool | None]:
        reply = twin if number == 1 else (yield from _sample(log, played, not played.stream, number))
        shows = damage.is_in(reply) if reply else None
        if reply and shows is False and damage.has_original(reply):
            originals.append(reply)
        return shows

    def in_own_mode(number: int) -> Play[bool | None]:
        reply = yield from _sample(log, played, played.stream, number)
        return damage.is_in(reply) if reply else None

    comparison = yield from compare_arms(in_own_mode, in_other_mode, log.repeat if played.turn == 1 else 1)
    if not originals:
        return Conclusion(unsettled=comparison.unsettled)
    whole = brief(
        [{"name": call.name, "arguments": call.arguments} for call in originals[0].calls] or originals[0].text, 300
    )
    counts = f"{comparison.suspect} {ours} replies have it, and {comparison.reference} {theirs}, such as {whole}"
    if comparison.is_significant:
        return Conclusion((f"{counts}, so the server causes it",), "server", _as_damage(found, played))
    # Broken markup is the model's own writing, whatever it wrote another time.
    if found.code != Code.CALL_LEAKED_TO_TEXT and _leaves_doubt(comparison, played.reply, originals[0]):
        return Conclusion(
            (f"{counts}, which is too few to tell the server from chance",), "undecided", unsettled=comparison.unsettled
        )
    return Conclusion((f"{counts}, which the model's sampling can explain",))


def _is_suggested(log: RequestLog, played: Round, damage: _Damage) -> Play[bool]:
    """Return whether the unstreamed reply that the next control asks for in any case holds the original."""
    reply = yield from reply_with_logprobs(log, played)
    return reply is not None and damage.is_in(reply) is False and damage.has_original(reply)


def _sample(log: RequestLog, played: Round, stream: bool, number: int) -> Play[Reply | None]:
    """Return sample `number` of the round's request in one mode. On a first turn, the attempts come first."""
    if played.turn == 1 and not played.resampled:
        return _usable((yield from log.once(attempt_label(stream, number, 1), played.conversation, stream)))
    if stream == played.stream and number == 1:
        return played.reply
    label = f"{played.label}, {mode_name(stream)} again"
    return _usable((yield from log.sample(label, number - 1, played.conversation, stream, played.resampled)))


def _compare_easy_calls(log: RequestLog, played: Round, code: Code) -> Play[Comparison | None]:
    """Look for a fault of form in the easy calls. Being short and shared, they spare a case its own samples."""
    if code not in (*_MALFORMED, Code.ARGS_WRONG_TYPE):
        return None

    def arm(stream: bool) -> Arm:
        def shows(number: int) -> Play[bool | None]:
            reply = _usable((yield from ask_easy_call(log, number, played, stream)))
            if reply is None:
                return None
            return _has_quoted_number(reply) if code == Code.ARGS_WRONG_TYPE else _is_malformed(reply, code)

        return shows

    return (yield from compare_arms(arm(played.stream), arm(not played.stream)))


def _leaves_doubt(comparison: Comparison, damaged: Reply, whole: Reply) -> bool:
    """Return whether a comparison that proves nothing still leans towards the server."""
    suspect, reference = comparison.suspect, comparison.reference
    if reference.shown:
        return not suspect.clear and suspect.shown > reference.shown + 1
    # A call that was billed like the whole one was generated, and then lost.
    is_billed = len(damaged.calls) < len(whole.calls) and (damaged.usage.output or 0) == whole.usage.output
    return suspect.shown > 1 or not suspect.clear or is_billed


def _as_damage(found: Finding, played: Round) -> Finding:
    """Return the finding under the code for what the server did, in place of the code for a model's mistake."""
    if found.code in (Code.CALL_MISSING, Code.ARG_MISSING):
        message = f"{found.message}, and only when {mode_name(played.stream)}"
        return finding(Code.CALL_SWALLOWED, message, *found.evidence, path=found.path)
    if found.code in (Code.ARG_WRONG_VALUE, Code.ARG_OFF_SCHEMA):
        return replace(found, code=Code.ARGS_VALUE_ALTERED)
    if found.code == Code.TEXT_WRONG and "\ufffd" not in played.reply.text:
        return replace(found, code=Code.TEXT_ALTERED)
    return found


def _damage_of(played: Round, symptom: Symptom) -> _Damage | None:
    """Return the damage that could have caused a symptom, or None if only a choice of the model's can."""
    code, reply = symptom.finding.code, played.reply
    if code in _MALFORMED:
        return _Damage(lambda other: _is_malformed(other, code))
    if symptom.call and symptom.path is not None:
        return _damaged_argument(reply, symptom.call, symptom.path)
    if code == Code.CALL_MISSING and len(reply.text) <= _LONGEST_PREAMBLE:
        return _lost_call(reply, symptom.tool.name if symptom.tool else None)
    if code == Code.TOOL_UNKNOWN:
        return _cut_name(played)
    if code in (Code.TEXT_WRONG, Code.ARGS_VALUE_ALTERED) and "\ufffd" in dump(
        [reply.text, [call.arguments for call in reply.calls]]
    ):
        return _Damage(lambda other: "\ufffd" in dump([other.text, [call.arguments for call in other.calls]]))
    if code == Code.TEXT_WRONG and played.stream and reply.text.strip():
        return _damaged_text(played)
    return None


def _damaged_text(played: Round) -> _Damage | None:
    """Follow a streamed answer that is a right one with characters lost or added, and was billed like it."""
    pattern = played.step.expected.text if played.step.expected else None
    if pattern is None:
        return None
    damaged = answer_in(played.reply.text).strip()

    def has_original(other: Reply) -> bool:
        is_billed_alike = abs((other.usage.output or 0) - (played.reply.usage.output or 0)) <= 1
        is_right = not judge_text(pattern, other.text)
        return is_billed_alike and is_right and looks_damaged(answer_in(other.text).strip(), damaged)

    return _Damage(lambda other: answer_in(other.text).strip() == damaged, has_original, is_remote=True)


def _is_malformed(reply: Reply, code: Code) -> bool | None:
    """Return True for a reply with the fault, False for one whose calls are whole, and None for any other."""
    if has_finding(reply, code):
        return True
    has_whole_calls = all(call.arguments is not None for call in reply.calls) and not has_finding(reply, *_MALFORMED)
    return False if has_whole_calls and (reply.calls or code == Code.CALL_PHANTOM) else None


def _has_quoted_number(reply: Reply) -> bool | None:
    values = [value for call in reply.calls for value in (call.arguments or {}).values()]
    return all(isinstance(value, str) for value in values) if values else None


def _damaged_argument(reply: Reply, call: Call, path: Path) -> _Damage:
    """Follow one argument alone, so that a mistake in another neither hides its damage nor shares its blame."""
    namesakes = [each for each in reply.calls if each.name == call.name]
    place = namesakes.index(call) if call in namesakes else 0
    damaged = _value_at(call.arguments, path)

    def values_in(other: Reply) -> list[Any]:
        calls = [each for each in other.calls if each.name == call.name and each.arguments is not None]
        return [_value_at(each.arguments, path) for each in calls[place : place + 1]]

    def is_in(other: Reply) -> bool | None:
        return next((_is_same(value, damaged) for value in values_in(other)), None)

    def has_original(other: Reply) -> bool:
        (value,) = values_in(other)
        return value is _ABSENT or damaged is _ABSENT or looks_damaged(value, damaged)

    return _Damage(is_in, has_original)


def _lost_call(reply: Reply, name: str | None) -> _Damage:
    def made(other: Reply) -> int:
        return sum(name in (None, call.name) for call in other.calls)

    def is_in(other: Reply) -> bool | None:
        if made(other) > made(reply):
            return False
        # An answer in words, or one with even fewer calls, is another answer.
        is_alike = len(other.calls) == len(reply.calls) and (reply.calls or bool(other.text) == bool(reply.text))
        return True if is_alike else None

    def has_original(other: Reply) -> bool:
        # Words in place of a call are the model's choice, unless it also says some beside its call or wrote more.
        return bool(reply.calls or not answer_in(reply.text) or answer_in(other.text) or may_have_lost_a_call(reply))

    return _Damage(is_in, has_original)


def _cut_name(played: Round) -> _Damage | None:
    offered = played.answer.pending.summary.tools
    unknown = next((call.name for call in played.reply.calls if call.name not in offered), "")
    if not any(looks_damaged(name, unknown) for name in offered):
        return None
    return _Damage(lambda other: any(call.name == unknown for call in other.calls) if other.calls else None)


def _value_at(value: Any, path: Path) -> Any:
    for step in path:
        try:
            value = _ABSENT if isinstance(value, str) else value[step]
        except (LookupError, TypeError):
            return _ABSENT
    return value


def _is_same(first: Any, second: Any) -> bool:
    if first is _ABSENT or second is _ABSENT:
        return first is second
    return dump(first) == dump(second)


CONTROL = Control(_applies, _rule)
