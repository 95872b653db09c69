"""Says which symptoms a server's parser could cause, and whether another reply has the same symptom."""

import re
from collections.abc import Iterable
from typing import Any

from toolconform.core.codes import Code
from toolconform.formats.jsontext import dump, scalars
from toolconform.judge.expectation import Symptom, answer_in, compare_reply, is_altered
from toolconform.judge.rounds import Round
from toolconform.scenario.matchers import is_matcher, is_number
from toolconform.wire.assembly import has_finding, show_calls
from toolconform.wire.checks.endings import FEW_TOKENS
from toolconform.wire.reply import Reply

# Faults in the form of a call. A reply shows them by itself, whatever the model meant to say.
MALFORMED = (
    Code.ARGS_INVALID_JSON,
    Code.ARGS_DOUBLE_ENCODED,
    Code.CALL_LEAKED_TO_TEXT,
    Code.CALL_SWALLOWED,
    Code.CALL_PHANTOM,
    Code.NAME_HAS_MARKUP,
)
CALL_SYNTAX = re.compile(r"[<{\[=]|\w\(")

# A generous guess at one token: up to four letters, or any other byte. Real tokenizers need fewer for the same text.
_SMALL_TOKEN = re.compile(rb" ?[A-Za-z]{1,4}|.", re.DOTALL)
_MARKUP_TOKENS = 60  # the most that any format spends around one call
_MARKDOWN_CODE = re.compile(r"(?s)```(?!tool).*?(?:```|\Z)|`[^`\n]*`")
_MASK = re.compile(r"[<\[{][A-Z][A-Z_\d -]{2,}[>\]}]|(?i:redacted)|[*#•X]{3}")
_NOT_A_LETTER = re.compile(r"\\[nrt]|<[^<>]*>|[^a-z0-9]")


def _most_tokens(text: str) -> int:
    """Return an upper bound on the tokens that a text takes."""
    return len(_SMALL_TOKEN.findall(text.encode(errors="replace")))


def unexplained_tokens(reply: Reply) -> int:
    """Return how many more tokens were billed than the reply can hold. It is not positive if the bill fits."""
    reasoning = reply.usage.reasoning or _most_tokens(reply.reasoning)
    markup = _MARKUP_TOKENS * len(reply.calls) or FEW_TOKENS
    return (reply.usage.output or 0) - reasoning - _most_tokens(reply.text + show_calls(*reply.calls)) - markup


def could_be_damage(played: Round, symptom: Symptom) -> bool:
    """Return whether a parser could have made this symptom out of a right reply."""
    found, reply = symptom.finding, played.reply
    if found in reply.findings:
        return found.blame != "model"  # the wire checks know a model's own broken markup
    match found.code:
        case Code.CALL_MISSING:
            return bool(reply.calls) or not _is_whole_prose(played, symptom)
        case Code.CALL_UNEXPECTED:
            return len(set(map(show_calls, reply.calls))) < len(reply.calls)
        case Code.TOOL_UNKNOWN:
            return _has_damaged_name(played)
        case Code.ARG_INVENTED:  # a key may have been renamed
            return any(other.finding.code == Code.ARG_MISSING for other in played.step.symptoms)
        case Code.ARG_WRONG_VALUE | Code.ARG_OFF_SCHEMA:
            wanted = scalars(symptom.expected) if is_matcher(symptom.expected) else [symptom.expected]
            return any(looks_damaged(each, symptom.actual) or looks_rewritten(each, symptom.actual) for each in wanted)
        case Code.TEXT_WRONG:
            return "\ufffd" in reply.text or unexplained_tokens(reply) > 0 or _may_lack_its_end(reply)
    return found.code in (Code.ARG_MISSING, Code.ARGS_WRONG_TYPE, Code.ARGS_VALUE_ALTERED)


def looks_rewritten(whole: Any, given: Any) -> bool:
    """Return whether a string is as gateways leave one: with a part masked, or with its numbers in another format."""
    if not (isinstance(whole, str) and isinstance(given, str)):
        return False
    ours, theirs = (sorted(number.lstrip("0") for number in re.findall(r"\d+", text)) for text in (whole, given))
    return (len(ours) > 1 and ours == theirs) or len(_MASK.findall(given)) > len(_MASK.findall(whole))


def _may_lack_its_end(reply: Reply) -> bool:
    """Return whether the answer stops in mid-sentence, with a bill that leaves room for more."""
    words = answer_in(reply.text).split()
    if reply.calls or reply.is_openly_cut or (words and not re.search(r"[\w,:-]$", words[-1])):
        return False
    fewest_tokens = len(words) + 1 if words else 0  # one for each word, and the end token
    return not reply.usage.output or reply.usage.output > fewest_tokens


def _is_whole_prose(played: Round, symptom: Symptom) -> bool:
    """Return whether the reply is plain words, with a bill that leaves no room for a call beside them."""
    reply = played.reply
    if may_hold_a_call(answer_in(reply.text), played, symptom):
        return False
    if reply.reasoning and not reply.usage.reasoning:
        return False  # a call could hide in our guess at the reasoning's tokens
    return bool(reply.usage.output) and unexplained_tokens(reply) <= 0


def may_hold_a_call(text: str, played: Round, symptom: Symptom) -> bool:
    """Return whether a text could be the wanted call in a format that is not known here. Markdown code is not one."""
    text = _MARKDOWN_CODE.sub("", text)
    tools = [symptom.tool] if symptom.tool else played.conversation.tools
    return bool(CALL_SYNTAX.search(text)) and any(names(text, tool.name) for tool in tools)


def names(text: str, name: str) -> bool:
    """Return whether a name stands in a text as a whole word."""
    return bool(re.search(rf"(?<![\w-]){re.escape(name)}(?![\w-])", text))


def _has_damaged_name(played: Round) -> bool:
    offered = played.summary.tools
    unknown = [call.name for call in played.reply.calls if call.name not in offered]
    return any(looks_damaged(name, other) or name in other for name in offered for other in unknown)


def looks_damaged(whole: Any, damaged: Any) -> bool:
    """Return whether `damaged` is `whole` with a part lost or repeated, or with other spacing, encoding or case."""
    if dump(whole) == dump(damaged):
        return False
    if damaged in (None, dump(whole), str(whole)) or is_altered(whole, damaged):
        return True
    remaining = iter(dump(whole))
    if all(character in remaining for character in dump(damaged)):
        return True
    if is_number(whole):
        return False
    letters, left = (_NOT_A_LETTER.sub("", dump(value).lower()) for value in (whole, damaged))
    return bool(letters) and left in (letters, letters * 2)


def has_symptom(played: Round, symptom: Symptom, other: Reply) -> bool | None:
    """Return True if another reply to the round has the same symptom, and False if it is right in that place.

    None stands for a reply that says nothing about it, such as one with another mistake in the same place.
    """
    found = symptom.finding
    is_of_form = found in played.reply.findings
    if is_of_form and has_finding(other, found.code):
        return True
    if other.failure or has_finding(other, *MALFORMED):
        return None
    mistakes = compare_reply(played.step.expected, other, played.conversation.tools)
    if is_of_form:
        # Calls may look doubled because both lost their arguments, which a reply of one wrong call does not disprove.
        is_clear = not mistakes if found.code == Code.CALL_PHANTOM else bool(other.calls)
        return False if is_clear and all(call.arguments is not None for call in other.calls) else None
    is_alike = len(other.calls) == len(played.reply.calls)
    if is_alike and any(mistake.finding.message == found.message for mistake in mistakes):
        return True
    # A call that both replies lack, or that belongs to another turn, does not hide the argument in question.
    shared = [each.finding for each in compare_reply(played.step.expected, played.reply, played.conversation.tools)]
    has_other_calls = any(mistake.path is None and mistake.finding not in shared for mistake in mistakes)
    if has_other_calls or len(other.calls) < len(played.reply.calls) or is_wrong_in_place(mistakes, symptom):
        return None
    return False


def is_wrong_in_place(mistakes: Iterable[Symptom], symptom: Symptom) -> bool:
    """Return whether a mistake concerns the same argument as the symptom or, like it, the choice of calls."""
    if symptom.path is None:
        return any(mistake.path is None for mistake in mistakes)
    places = (mistake.finding.path for mistake in mistakes if mistake.path is not None)
    return any(overlap(place, symptom.finding.path) for place in places)


def overlap(first: str, second: str) -> bool:
    """Return whether one of two places, such as `ship.to` and `ship.to.town`, lies within the other."""
    outer, inner = sorted((first, second), key=len)
    return not outer or inner == outer or inner.startswith((f"{outer}.", f"{outer}["))
