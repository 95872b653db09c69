"""Asks again for the model's own tokens, and compares what the model wrote with what the server delivered."""

import re
from collections import Counter
from collections.abc import Callable
from typing import Any, NamedTuple

from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.core.conversation import Call, Conversation
from toolconform.core.findings import Finding, finding
from toolconform.formats.jsontext import brief, dump
from toolconform.formats.jsonvalues import as_object
from toolconform.judge.controls.control import NO_CONCLUSION, Conclusion, Control
from toolconform.judge.expectation import Symptom, is_open, judge_calls, judge_text
from toolconform.judge.requests import ParsedExchange, Play, RequestLog
from toolconform.judge.rounds import Round
from toolconform.scenario.matchers import mismatches
from toolconform.scenario.model import Expectation
from toolconform.wire.checks.calls import holds_lost_character
from toolconform.wire.leaks import find_markup
from toolconform.wire.reply import Reply
from toolconform.wire.request import Settings
from toolconform.wire.tokens import written_calls, written_text

_UNSEEN = "the model's tokens for this reply cannot be had, so what was dropped may have been a bad call by the model"
_TOKENS_LISTED = "with the model's tokens listed"
_TAG = re.compile(r"<[^<>]*>|\[/?[A-Z_]+\]")
_END_TAGS = re.compile(r"(?:<[|｜][^<>]*[|｜]>|</s>)\s*\Z")
_STRING_ARGUMENTS = re.compile(r'"(?:arguments|parameters)"\s*:\s*"\s*\{')
_MOST_LETTERS_IN_SILENCE = 20  # some formats spell out a role and a channel between their tags


class Written(NamedTuple):
    """The model's side of a reply whose tokens were listed."""

    text: str  # after any reasoning
    calls: list[Call] | None  # None if they cannot be read
    answer: ParsedExchange

    def blames_server(self, conclusion: str, restated: Finding | None = None) -> Conclusion:
        return Conclusion((self.evidence(conclusion),), "server", restated)

    def blames_model(self, conclusion: str = "the server delivered what the model wrote") -> Conclusion:
        return Conclusion((self.evidence(conclusion),), "model")

    def evidence(self, conclusion: str) -> str:
        return f"the model's own tokens are {brief(self.text.strip(), 400)}, so {conclusion}"


def ask_for_tokens(
    log: RequestLog, label: str, conversation: Conversation, settings: Settings | None = None
) -> Play[Written | None]:
    """Send a conversation with `logprobs`, and return what the model wrote if the server lists all of it."""
    answer = yield from _ask_with_logprobs(log, label, conversation, settings)
    if answer is None:
        return None
    text = written_text(log.target.dialect, answer.exchange.body, answer.reply)
    if text is None:
        return None
    return Written(text, written_calls(text, answer.pending.summary, answer.reply.calls), answer)


def _ask_with_logprobs(
    log: RequestLog, label: str, conversation: Conversation, settings: Settings | None
) -> Play[ParsedExchange | None]:
    if not log.target.dialect.logprobs_at:
        return None
    settings = settings or log.target.settings
    listing = replace(settings, params={**settings.params, "logprobs": True})
    answer = yield from log.control(label, conversation, settings=listing)
    return None if answer is None or answer.reply.failure else answer


def reply_with_logprobs(log: RequestLog, played: Round) -> Play[Reply | None]:
    """Return the unstreamed reply that `tokens_of` reads, whether or not it lists any tokens."""
    answer = yield from _ask_with_logprobs(log, _TOKENS_LISTED, played.conversation, played.resampled)
    return answer.reply if answer else None


def tokens_of(log: RequestLog, played: Round) -> Play[Written | None]:
    """Return what the model wrote in a round. The tokens are a new sample's, so its reply must be the same."""
    written = yield from ask_for_tokens(log, _TOKENS_LISTED, played.conversation, played.resampled)
    if written is None:
        return None
    first, again = played.reply, written.answer.reply
    if first.text.strip() == again.text.strip() and _same_calls(first.calls, again.calls):
        return written
    # Many servers pass on a broken call when they stream, and leave it in the text when they do not.
    broken = [call.raw_arguments.strip() for call in first.calls if call.arguments is None]
    is_same_mistake = written.calls is None and any(text and text in written.text for text in broken)
    return written if is_same_mistake else None


def plain_arguments(expected: Expectation | None, name: str) -> dict[str, Any]:
    """Return the pattern for a tool's arguments, if exactly one call to it is expected."""
    patterns = [call.args for call in (expected.calls if expected else ()) if call.name == name]
    return as_object(patterns[0]) if len(patterns) == 1 else {}


def _same_calls(first: list[Call], second: list[Call]) -> bool:
    ours, theirs = ([[call.name, call.arguments, call.raw_arguments] for call in calls] for calls in (first, second))
    return not mismatches({"$literal": ours}, theirs)


def _rule_on_difference(written: Written, played: Round, symptom: Symptom) -> Conclusion:
    """Rule on a wrong or missing call or argument: it is the server's if what the model wrote is free of it."""
    found = symptom.finding
    if written.calls is None:
        return _search_for_value(written, played, symptom)
    if _same_calls(written.calls, played.reply.calls):
        # With no call on either side, the tokens add nothing to the reply's own text.
        return written.blames_model() if written.calls else NO_CONCLUSION
    if len(written.calls) < len(played.reply.calls):
        return NO_CONCLUSION  # the server read a call that was not read here
    if found in played.reply.findings:
        is_damaged = any(map(holds_lost_character, written.calls))
        return NO_CONCLUSION if is_damaged else written.blames_server("the server broke the character")
    if not _shows(played, played.reply.calls, found) or _shows(played, written.calls, found):
        return NO_CONCLUSION
    return written.blames_server("the model wrote it right and the server changed it", _as_damage(found))


def _shows(played: Round, calls: list[Call], found: Finding) -> bool:
    """Return whether these calls would be wrong in the place that a finding is about."""
    expected = played.step.expected or Expectation(any_call=True)
    places = [each.path for each in judge_calls(expected, calls, played.conversation.tools).findings]
    return any(_is_within(place, found.path) or _is_within(found.path, place) for place in places)


def _is_within(inner: str, outer: str) -> bool:
    return not outer or inner == outer or inner.startswith((f"{outer}.", f"{outer}["))


def _as_damage(found: Finding) -> Finding:
    """Return the finding under the code for the server's damage, in place of that for the model's choice."""
    if found.code.kind.blame != "model":
        return found
    if found.code == Code.CALL_MISSING:
        return replace(found, code=Code.CALL_SWALLOWED)
    if found.code in (Code.TOOL_UNKNOWN, Code.TOOL_WRONG, Code.ARG_MISSING, Code.ARG_INVENTED):
        return replace(found, code=Code.CALL_ALTERED)
    return replace(found, code=Code.ARGS_VALUE_ALTERED)


def _search_for_value(written: Written, played: Round, symptom: Symptom) -> Conclusion:
    """Rule on a string in a call format that is not known here, by looking for the right value between delimiters."""
    if not (symptom.tool and symptom.path and len(symptom.path) == 1 and len(played.reply.calls) == 1):
        return NO_CONCLUSION
    wanted = plain_arguments(played.step.expected, symptom.tool.name).get(str(symptom.path[0]))
    if symptom.finding.code != Code.ARGS_VALUE_ALTERED or not isinstance(wanted, str):
        return NO_CONCLUSION
    in_call = written.text.partition(symptom.tool.name)[2]
    if dump(wanted) in in_call or f'<|"|>{wanted}<|"|>' in in_call or f"<escape>{wanted}<escape>" in in_call:
        return written.blames_server("the model wrote it right and the server changed it")
    return NO_CONCLUSION


def _rule_on_invalid_json(written: Written, played: Round, symptom: Symptom) -> Conclusion:
    broken = [call for call in played.reply.calls if call.arguments is None]
    if written.calls and {call.name for call in broken} <= {call.name for call in written.calls}:
        return written.blames_server("the model wrote a whole call and the server broke it")
    texts = [call.raw_arguments.strip() for call in broken]
    is_broken = any(markup.state == "broken" for markup in find_markup(written.text, written.answer.pending.summary))
    if is_broken and all(text and text in written.text for text in texts):
        return written.blames_model("the model wrote the broken JSON")
    return NO_CONCLUSION


def _rule_on_double_encoding(written: Written, played: Round, symptom: Symptom) -> Conclusion:
    if not written.calls:
        return NO_CONCLUSION
    if not _STRING_ARGUMENTS.search(written.text):
        return written.blames_server("the model wrote an object and the server encoded it twice")
    message = "the server's tool parser encodes the model's string of arguments again, where others decode it"
    evidence = written.evidence("the model wrote its arguments as a string")
    passed_on = finding(Code.ARGS_DOUBLE_ENCODED, message, evidence, blame="server", severity="warning")
    return Conclusion((evidence,), "model", causes=(passed_on,))


def _rule_on_phantom(written: Written, played: Round, symptom: Symptom) -> Conclusion:
    delivered = len(played.reply.calls)
    if not written.calls or len(written.calls) > delivered:
        return NO_CONCLUSION
    if len(written.calls) == delivered:
        if _repeats(written.calls) < _repeats(played.reply.calls):
            return written.blames_server("the calls differed until the server changed them")
        return written.blames_model()
    if all(
        written.text.count(name) >= times for name, times in Counter(call.name for call in played.reply.calls).items()
    ):
        return NO_CONCLUSION  # the other calls may be there, in a form that was not read here
    return written.blames_server("the server delivered more calls than the model wrote")


def _repeats(calls: list[Call]) -> int:
    return len(calls) - len({dump([call.name, call.arguments]) for call in calls})


def _rule_on_garbled_name(written: Written, played: Round, symptom: Symptom) -> Conclusion:
    if not written.calls:
        return NO_CONCLUSION
    if all(call.name in written.answer.pending.summary.tools for call in written.calls):
        return written.blames_server("the model wrote the name right and the server garbled it")
    return written.blames_model("the model garbled the name")


def _rule_on_leak(written: Written, played: Round, symptom: Symptom) -> Conclusion:
    """Rule on markup in the text that may be what a parser left of a whole call."""
    request = written.answer.pending.summary
    in_text = written_calls(played.reply.text, request, ())
    if not written.calls or in_text or played.forbids_calls or _same_calls(written.calls, played.reply.calls):
        return NO_CONCLUSION
    if any(call.name not in request.tools for call in written.calls):
        return NO_CONCLUSION
    return written.blames_server("the model wrote a whole call and the server left a part of it in the text")


def _rule_on_empty_reply(written: Written, played: Round, symptom: Symptom) -> Conclusion:
    request = written.answer.pending.summary
    markups = [markup for markup in find_markup(written.text, request) if markup.state != "stray"]
    if written.calls:
        mistakes = judge_calls(Expectation(any_call=True), written.calls, played.conversation.tools).findings
        if mistakes and not _has_good_call(written.calls, played):
            return _dropped_bad_call(written, mistakes[0])
        return written.blames_server("the model wrote a good call and the server dropped it")
    if any(markup.state == "complete" and markup.name in request.tools for markup in markups):
        return written.blames_server("the model wrote a whole call and the server dropped it")
    if markups and markups[0].state == "complete":
        message = f"called {brief(markups[0].name)}, which was not offered"
        return _dropped_bad_call(written, finding(Code.TOOL_UNKNOWN, message))
    if markups:
        return _dropped_bad_call(written, finding(Code.GENERATION_REJECTED, "the model wrote a malformed call"))
    return _rule_on_lost_prose(written, played)


def _has_good_call(calls: list[Call], played: Round) -> bool:
    return any(
        not judge_calls(Expectation(any_call=True), [call], played.conversation.tools).symptoms for call in calls
    )


def _dropped_bad_call(written: Written, mistake: Finding) -> Conclusion:
    evidence = written.evidence("the model wrote a bad call")
    message = "the server dropped the bad call in silence"
    silence = finding(Code.CALL_SWALLOWED, message, evidence, blame="server", severity="warning")
    return Conclusion((evidence,), "model", mistake, causes=(silence,))


def _rule_on_lost_prose(written: Written, played: Round) -> Conclusion:
    if len(_TAG.sub("", written.text).strip()) <= _MOST_LETTERS_IN_SILENCE:
        silence = finding(Code.TEXT_WRONG, "the reply has neither a call nor any text", path="text")
        mistake = next((symptom.finding for symptom in played.step.symptoms), silence)
        return Conclusion((written.evidence("the model wrote no answer"),), "model", mistake)
    is_prose = " " in written.text.strip() and "{" not in written.text
    if not is_prose or _may_hide_reasoning(written.answer.reply, written.text):
        return NO_CONCLUSION
    return written.blames_server("the model wrote an answer and the server dropped it")


def _rule_on_text(written: Written, played: Round, symptom: Symptom) -> Conclusion:
    """Rule on a wrong answer in words: it is the server's if the words that the model wrote are right."""
    pattern = played.step.expected.text if played.step.expected else None
    if pattern is None or written.calls != [] or _may_hide_reasoning(written.answer.reply, written.text):
        return NO_CONCLUSION
    if judge_text(pattern, _END_TAGS.sub("", written.text)):
        return NO_CONCLUSION
    altered = replace(symptom.finding, code=Code.TEXT_ALTERED)
    return written.blames_server("the model wrote it right and the server changed it", altered)


def _may_hide_reasoning(reply: Reply, text: str) -> bool:
    """Return whether the text may be reasoning that the server withholds, between markers that are not known here."""
    return not reply.reasoning and bool(reply.usage.reasoning or _TAG.match(text.lstrip()))


_RULES: dict[Code, Callable[[Written, Round, Symptom], Conclusion]] = {
    Code.CALL_MISSING: _rule_on_difference,
    Code.TOOL_WRONG: _rule_on_difference,
    Code.TOOL_UNKNOWN: _rule_on_difference,
    Code.ARG_MISSING: _rule_on_difference,
    Code.ARG_INVENTED: _rule_on_difference,
    Code.ARG_OFF_SCHEMA: _rule_on_difference,
    Code.ARG_WRONG_VALUE: _rule_on_difference,
    Code.ARGS_WRONG_TYPE: _rule_on_difference,
    Code.ARGS_VALUE_ALTERED: _rule_on_difference,
    Code.ARGS_INVALID_JSON: _rule_on_invalid_json,
    Code.ARGS_DOUBLE_ENCODED: _rule_on_double_encoding,
    Code.CALL_PHANTOM: _rule_on_phantom,
    Code.NAME_HAS_MARKUP: _rule_on_garbled_name,
    Code.CALL_LEAKED_TO_TEXT: _rule_on_leak,
    Code.CALL_SWALLOWED: _rule_on_empty_reply,
    Code.TEXT_WRONG: _rule_on_text,
}


def _applies(played: Round, symptom: Symptom) -> bool:
    if symptom.finding.code == Code.TEXT_WRONG and not played.reply.text.strip():
        return False  # an empty reply has a finding of its own, if anything may have been lost
    return is_open(symptom) and symptom.finding.code in _RULES


def _rule(log: RequestLog, played: Round, symptom: Symptom) -> Play[Conclusion]:
    code = symptom.finding.code
    written = yield from tokens_of(log, played)
    if written:
        return _RULES[code](written, played, symptom)
    return Conclusion((_UNSEEN,)) if code == Code.CALL_SWALLOWED else NO_CONCLUSION


CONTROL = Control(_applies, _rule)
