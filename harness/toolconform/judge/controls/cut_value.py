"""Shows, without the model's tokens, that a value was cut on its way: by the tokens billed, or by where cuts fall."""

from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.core.conversation import Call, UserMessage
from toolconform.formats.jsontext import dump
from toolconform.judge.controls.billing import most_tokens, unexplained_tokens
from toolconform.judge.controls.control import NO_CONCLUSION, Conclusion, Control
from toolconform.judge.controls.logprobs import plain_arguments
from toolconform.judge.controls.plain_call import PLAIN_CALL
from toolconform.judge.expectation import Symptom
from toolconform.judge.requests import Play, RequestLog
from toolconform.judge.rounds import Round
from toolconform.wire.assembly import show_calls

_SHORTEST_BUFFER = 64  # characters


def _applies(played: Round, symptom: Symptom) -> bool:
    found = symptom.finding
    is_damage = found.code in (Code.ARGS_VALUE_ALTERED, Code.ARGS_INVALID_JSON) and found.blame == "undecided"
    return is_damage and len(played.reply.calls) == 1 and bool(_longest_value(played))


def _longest_value(played: Round) -> str:
    """Return the longest string that the call should hold, if the call is shorter than that."""
    call = played.reply.calls[0]
    values = [value for value in plain_arguments(played.step.expected, call.name).values() if isinstance(value, str)]
    longest = max(values, key=len, default="")
    return longest if len(longest) > _length(call) else ""


def _length(call: Call) -> int:
    """Return the length of a call's broken argument text, or else of its longest string."""
    strings = [value for value in (call.arguments or {}).values() if isinstance(value, str)]
    return len(call.raw_arguments or max(strings, key=len, default=""))


def _rule(log: RequestLog, played: Round, symptom: Symptom) -> Play[Conclusion]:
    proof = (yield from _billed_for_more(log, played)) or (yield from _cut_at_same_length(log, played))
    return Conclusion((proof,), "server") if proof else NO_CONCLUSION


def _billed_for_more(log: RequestLog, played: Round) -> Play[str]:
    """Return the proof, if more tokens were billed than the reply can hold and the whole value explains them."""
    reply = played.reply
    surplus = unexplained_tokens(reply)
    if not 0 < surplus <= most_tokens(dump(_longest_value(played))):
        return ""
    # A server that hides reasoning bills more than it delivers on any request.
    plain = yield from log.control("a plain call", PLAIN_CALL, played.stream)
    if plain is None or not plain.reply.usage.output or unexplained_tokens(plain.reply) > 0:
        return ""
    billed = reply.usage.output or 0
    return (
        f"{billed} tokens were billed, and what was delivered takes at most {billed - surplus}, "
        "so the model wrote more and the server cut it"
    )


def _cut_at_same_length(log: RequestLog, played: Round) -> Play[str]:
    """Return the proof, if broken arguments without the first words of the value are cut to exactly the same length."""
    call, value = played.reply.calls[0], _longest_value(played)
    if call.arguments is not None:
        return ""  # the string was closed, as it is by a model that always stops copying at about one length
    *earlier, last = played.conversation.messages
    shifted = value.split(" ", 3)[-1]
    if not (isinstance(last, UserMessage) and value in last.text):
        return ""
    if not _SHORTEST_BUFFER <= _length(call) < len(shifted) < len(value):
        return ""
    conversation = replace(
        played.conversation, messages=(*earlier, replace(last, text=last.text.replace(value, shifted)))
    )
    answer = yield from log.control("with the value's first words left out", conversation, played.stream)
    again = answer.reply.calls if answer and not answer.reply.is_openly_cut else []
    if len(again) != 1 or show_calls(again[0]) == show_calls(call) or _length(again[0]) != _length(call):
        return ""
    return f"two different values were both cut after {_length(call)} characters, so the server has a fixed limit"


CONTROL = Control(_applies, _rule)
