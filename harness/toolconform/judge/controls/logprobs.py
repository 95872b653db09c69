"""Reads the model's own tokens, which some servers list under `logprobs`, and compares them with what was delivered."""

import re
from collections import Counter

from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.core.conversation import Call
from toolconform.core.findings import finding
from toolconform.formats.jsontext import brief, dump
from toolconform.judge.controls import damage
from toolconform.judge.controls.easy_calls import PLAIN_CALL, leaked_calls
from toolconform.judge.differences import call_differences
from toolconform.judge.expectation import Symptom, answer_in, check_not_empty, compare_reply, fits_a_tool, judge_text
from toolconform.judge.observation import UNKNOWN, Observation, broken, doubtful, intact, unknown
from toolconform.judge.requests import NoAnswer, NotRecorded, ParsedExchange, Play, RequestLog
from toolconform.judge.rounds import Round, ask_twin
from toolconform.scenario.matchers import mismatches
from toolconform.wire import tokens
from toolconform.wire.checks.calls import holds_lost_character
from toolconform.wire.leaks import find_markup
from toolconform.wire.reply import Reply
from toolconform.wire.request import Settings

_UNSEEN = "the model's tokens for this reply cannot be had, so what was dropped may have been a bad call by the model"
_CHANGED = "the model wrote it right and the server changed it"
_UNCHANGED = "the server delivered what the model wrote"
_UNREAD = "the model may have written a call, in a format that cannot be read here"
_ABOUT_NAME = (Code.TOOL_UNKNOWN, Code.TOOL_WRONG)
_STRING_ARGUMENTS = re.compile(r'"(?:arguments|parameters)"\s*:\s*"\s*\{')


def lists_tokens(log: RequestLog) -> Play[bool]:
    """Return whether it is worth asking this target for tokens. One easy call tells, for all of its cases."""
    try:
        return bool(log.target.dialect.logprobs_at) and _has_tokens(log, (yield from _ask_plain_call(log)))
    except NoAnswer as error:
        return isinstance(error, NotRecorded)  # asking a cassette costs nothing


def observe_tokens(log: RequestLog, played: Round, symptom: Symptom) -> Play[Observation]:
    """Compare what the model wrote with what was delivered, if the server lists it all."""
    answer = yield from _answer_with_tokens(log, played)
    text = _written_text(log, answer)
    if text is None or not _is_same_reply(played.reply, answer.reply, text):
        return unknown(_UNSEEN) if symptom.code == Code.CALL_SWALLOWED else UNKNOWN
    calls = tokens.written_calls(text, answer.pending.summary, answer.reply.calls)
    if symptom.code == Code.CALL_LEAKED_TO_TEXT:
        seen = yield from _observe_leak(log, played, text, calls or [])
    elif calls:
        seen = _observe_calls(played, symptom, text, calls)
    elif calls is None or played.reply.calls:
        seen = _observe_unread_calls(played, symptom, text)
    else:
        seen = _observe_prose(played, symptom, text)
    evidence = tuple(f"the model's own tokens are {brief(text.strip(), 400)}, so {line}" for line in seen.evidence)
    return replace(seen, evidence=evidence, causes=tuple(replace(each, evidence=evidence) for each in seen.causes))


def _answer_with_tokens(log: RequestLog, played: Round) -> Play[ParsedExchange]:
    """Return an answer to the round's request that lists its tokens, if any can. A new one is the last resort."""
    if _has_tokens(log, played.answer) or not (yield from lists_tokens(log)):
        return played.answer
    if played.stream and _has_tokens(log, twin := (yield from ask_twin(log, played, with_tokens=True))):
        return twin
    listing = _listing(played.resampled or log.target.settings)
    return (yield from log.control("with the model's tokens listed", played.conversation, settings=listing))


def _ask_plain_call(log: RequestLog) -> Play[ParsedExchange]:
    return log.control("a plain call, with its tokens listed", PLAIN_CALL, settings=_listing(log.target.settings))


def _listing(settings: Settings) -> Settings:
    return replace(settings, params={**settings.params, **tokens.LIST_TOKENS})


def _has_tokens(log: RequestLog, answer: ParsedExchange) -> bool:
    return bool(tokens.listed_tokens(log.target.dialect, answer.exchange.body))


def _written_text(log: RequestLog, answer: ParsedExchange) -> str | None:
    return tokens.written_text(log.target.dialect, answer.exchange.body, answer.reply)


def _is_same_reply(first: Reply, again: Reply, text: str) -> bool:
    """Return whether the tokens of another sample stand for the first reply too."""
    is_empty = not (first.calls or first.text.strip())
    if is_empty and first.usage.output and abs(first.usage.output - (again.usage.output or 0)) > 1:
        return False  # all empty replies look alike, so only the bill tells them apart
    ours, theirs = ([[call.name, call.arguments, call.raw_arguments] for call in each.calls] for each in (first, again))
    if first.text.strip() == again.text.strip() and not mismatches({"$literal": ours}, theirs):  # in any order of keys
        return True
    # Many servers pass on a broken call when they stream, and leave it in the text when they do not.
    return _holds_broken_arguments(text, first)


def _holds_broken_arguments(text: str, reply: Reply) -> bool:
    """Return whether the model's text is a broken call, and holds each piece of broken JSON that was delivered."""
    pieces = [call.raw_arguments.strip() for call in reply.calls if call.arguments is None]
    return bool(pieces) and all(piece and piece in text for piece in pieces) and tokens.has_broken_call(text)


def _observe_calls(played: Round, symptom: Symptom, text: str, calls: list[Call]) -> Observation:
    """Observe calls that were read from the tokens."""
    found, reply, tools = symptom.finding, played.reply, played.conversation.tools
    if any(map(holds_lost_character, calls)) or (found.code == Code.TEXT_WRONG and reply.calls):
        return UNKNOWN  # the list itself may have split a character, and it does not say where the prose ends
    if found.code == Code.ARGS_DOUBLE_ENCODED:
        return _observe_double_encoding(text)
    differences = [difference for _, difference in call_differences(calls, reply.calls)]
    if not differences:
        return intact(_UNCHANGED)
    if not reply.calls and not any(fits_a_tool(call, tools) for call in calls):
        return _dropped_bad_call(compare_reply(None, Reply(calls), tools)[0])
    times_delivered = Counter(call.name for call in reply.calls)
    if len(calls) < len(reply.calls) and all(text.count(name) >= times for name, times in times_delivered.items()):
        return UNKNOWN  # the other calls may be there, in a form that was not read here
    if found.code == Code.CALL_PHANTOM and len(calls) == len(reply.calls):  # damage made two calls look alike
        return broken(_CHANGED, restated=Symptom(differences[0]))
    if found in reply.findings:
        return broken("the model wrote a whole call, and the server did not deliver it as it was")
    renamed = [delivered for call, delivered in zip(calls, reply.calls, strict=False) if call.name != delivered.name]
    if renamed and len(calls) == len(reply.calls):  # its arguments were then held to the wrong schema too
        return _renamed(renamed[0])
    if damage.is_wrong_in_place(compare_reply(played.step.expected, Reply(calls), tools), symptom):
        return intact("the model's own call is wrong in this place")
    difference = next((each for each in differences if damage.overlap(each.path, found.path)), differences[0])
    return broken(_CHANGED, restated=Symptom(difference))


def _renamed(call: Call) -> Observation:
    message = f"the server delivered a call to {brief(call.name)}, which is not the name that the model wrote"
    return broken("the server renamed the call", restated=Symptom(finding(Code.CALL_ALTERED, message)))


def _observe_double_encoding(text: str) -> Observation:
    if not _STRING_ARGUMENTS.search(text):
        return broken("the model wrote an object and the server encoded it twice")
    message = "the server's tool parser encodes the model's string of arguments again, where others decode it"
    passed_on = finding(Code.ARGS_DOUBLE_ENCODED, message, blame="server", severity="warning")
    return replace(intact("the model wrote its arguments as a string"), causes=(passed_on,))


def _dropped_bad_call(mistake: Symptom) -> Observation:
    message = "the server dropped the bad call in silence"
    silence = finding(Code.CALL_SWALLOWED, message, blame="server", severity="warning")
    return replace(intact("the model wrote a bad call"), restated=mistake, causes=(silence,))


def _observe_unread_calls(played: Round, symptom: Symptom, text: str) -> Observation:
    """Observe tokens that hold a broken call, or one in an unknown format, by what can be searched for in them."""
    code, reply = symptom.code, played.reply
    if code == Code.ARGS_INVALID_JSON and _holds_broken_arguments(text, reply):
        return intact("the model wrote the broken JSON")
    if code in _ABOUT_NAME:
        renamed = next((call for call in reply.calls if not damage.names(text, call.name)), None)
        return _renamed(renamed) if renamed and damage.may_hold_a_call(text, played, symptom) else UNKNOWN
    if code == Code.ARGS_VALUE_ALTERED and isinstance(whole := symptom.expected, str) and len(reply.calls) == 1:
        # A format may pad its values, so only quotes can show whitespace at either end.
        is_written = dump(whole) in text or (whole == whole.strip() and f">{whole}<" in text)
        return broken(_CHANGED) if is_written else UNKNOWN
    if code != Code.CALL_SWALLOWED:
        return UNKNOWN
    markups = [markup for markup in find_markup(text, played.summary) if markup.name]
    if any(markup.state == "complete" and markup.name in played.summary.tools for markup in markups):
        return broken("the model wrote a whole call and the server dropped it")
    if markups and markups[0].state == "complete":
        message = f"called {brief(markups[0].name)}, which was not offered"
        return _dropped_bad_call(Symptom(finding(Code.TOOL_UNKNOWN, message)))
    if tokens.has_broken_call(text):
        return _dropped_bad_call(Symptom(finding(Code.GENERATION_REJECTED, "the model wrote a malformed call")))
    return doubtful(_UNREAD)


def _observe_prose(played: Round, symptom: Symptom, text: str) -> Observation:
    """Observe a reply without calls, whose tokens hold none in any format that is known here."""
    code, reply = symptom.code, played.reply
    delivered, written = answer_in(reply.text), tokens.without_end_token(text).strip()
    may_be_reasoning = not reply.reasoning and bool(reply.usage.reasoning or written.startswith(("<", "[")))
    if code == Code.TEXT_WRONG:
        ends_alike = bool(delivered) and written.endswith(delivered) and damage.unexplained_tokens(reply) <= 0
        is_whole = written == delivered or (may_be_reasoning and ends_alike)
        if is_whole and damage.could_be_damage(played, symptom):
            return UNKNOWN if "\ufffd" in written else intact(_UNCHANGED)
        pattern = played.step.expected.text if played.step.expected else None
        is_only_reasoning = not delivered and bool(reply.reasoning or reply.text.strip())
        if pattern is not None and not is_only_reasoning:
            is_written_right = not may_be_reasoning and not judge_text(pattern, written)
            return broken(_CHANGED, restated=symptom.restated(code=Code.TEXT_ALTERED)) if is_written_right else UNKNOWN
    if damage.may_hold_a_call(written, played, symptom):
        return UNKNOWN if written == delivered else doubtful(_UNREAD)
    if not tokens.is_silence(written.replace(delivered, "", 1)):
        is_lost_prose = " " in written and not (delivered or may_be_reasoning or damage.CALL_SYNTAX.search(written))
        return broken("the model wrote an answer and the server dropped it") if is_lost_prose else UNKNOWN
    if code == Code.CALL_SWALLOWED:
        return replace(intact("the model wrote no answer"), restated=(played.step.symptoms or check_not_empty(""))[0])
    return intact("the model wrote no call") if code == Code.CALL_MISSING else UNKNOWN


def _observe_leak(log: RequestLog, played: Round, text: str, calls: list[Call]) -> Play[Observation]:
    """Observe markup in the text: the remains of a call, or a whole one in a form that the server may not parse."""
    request = played.summary
    if not leaked_calls(played):
        is_lost = bool(calls) and any(call_differences(calls, played.reply.calls)) and not played.forbids_calls
        is_in_text = tokens.written_calls(played.reply.text, request, ())
        if is_lost and not is_in_text and all(call.name in request.tools for call in calls):
            return broken("the model wrote a whole call and the server left a part of it in the text")
        return UNKNOWN
    plain = yield from _ask_plain_call(log)
    if not plain.reply.calls:
        return UNKNOWN
    ours = tokens.opening(text, request)
    parsed = tokens.opening(_written_text(log, plain) or "", plain.pending.summary)
    if not (ours and parsed):
        return UNKNOWN
    if ours != parsed:
        return intact(f"the model used the wrong form: the server parses calls that open with {brief(parsed)}")
    # Bare JSON is only told from prose when it is all that the model wrote.
    if tokens.has_markers(text) or text.lstrip().startswith(("{", "[")):
        return broken(f"the parser failed on this call: it reads a plain one that also opens with {brief(parsed)}")
    return UNKNOWN
