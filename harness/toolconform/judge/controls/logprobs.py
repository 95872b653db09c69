"""Settles what may be a parser's doing by asking again for the model's own tokens, where the server lists them."""

from typing import Any

from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.core.conversation import Call
from toolconform.core.findings import finding
from toolconform.formats.jsontext import brief
from toolconform.judge.controls.control import NO_CONCLUSION, Conclusion, Control
from toolconform.judge.expectation import Symptom
from toolconform.judge.requests import ParsedExchange, Play, RequestLog
from toolconform.judge.rounds import Round
from toolconform.scenario.matchers import mismatches
from toolconform.wire.leaks import find_markup, split_thinking
from toolconform.wire.tokens import written_text

_ABOUT_A_VALUE = (Code.ARGS_WRONG_TYPE, Code.ARGS_VALUE_ALTERED)
_UNSEEN = "what the server dropped cannot be seen here, and may have been a bad call by the model"
_ABSENT = object()


def _rule(log: RequestLog, played: Round, symptom: Symptom) -> Play[Conclusion]:
    listed = yield from _ask_for_tokens(log, played)
    if listed:
        return _settled(symptom, *listed)
    return Conclusion((_UNSEEN,)) if symptom.finding.code == Code.CALL_SWALLOWED else NO_CONCLUSION


def _ask_for_tokens(log: RequestLog, played: Round) -> Play[tuple[str, ParsedExchange] | None]:
    dialect, settings = log.target.dialect, log.target.settings
    if not dialect.logprobs_at:
        return None
    listing = replace(settings, params={**settings.params, "logprobs": True})
    answer = yield from log.control("with the model's tokens listed", played.conversation, settings=listing)
    # It is a new sample, and speaks for the first only if the server delivers the same.
    if answer is None or answer.reply.failure or not _delivers_the_same(answer, played):
        return None
    written = written_text(dialect, answer.exchange.body, answer.reply.usage.output)
    return None if written is None else (split_thinking(written)[1], answer)


def _applies(played: Round, symptom: Symptom) -> bool:
    found = symptom.finding
    if found.code == Code.CALL_SWALLOWED:
        return found in played.reply.findings
    about_a_value = found.code in _ABOUT_A_VALUE and bool(symptom.path)
    return found.blame == "undecided" and (about_a_value or found.code == Code.CALL_PHANTOM)


def _delivers_the_same(answer: ParsedExchange, played: Round) -> bool:
    first, again = played.reply, answer.reply
    calls = [[[call.name, call.arguments] for call in reply.calls] for reply in (first, again)]
    return first.text.strip() == again.text.strip() and _equal(*calls)


def _settled(symptom: Symptom, text: str, answer: ParsedExchange) -> Conclusion:
    summary = answer.pending.summary
    markups = find_markup(text, summary)
    evidence = f"the model's own tokens: {brief(text.strip(), 400)}"
    calls = [call for markup in markups for call in markup.calls]
    if symptom.finding.code == Code.CALL_PHANTOM:
        if not calls or len(calls) > len(answer.reply.calls):
            return NO_CONCLUSION
        return Conclusion((evidence,), "model" if len(calls) == len(answer.reply.calls) else "server")
    if symptom.finding.code in _ABOUT_A_VALUE:
        wrote, got = _values(calls, symptom), _values(answer.reply.calls, symptom)
        if len(wrote) != len(got) or [value is _ABSENT for value in wrote] != [value is _ABSENT for value in got]:
            return NO_CONCLUSION
        wrote, got = ([value for value in values if value is not _ABSENT] for values in (wrote, got))
        return Conclusion((evidence,), "model" if _equal(wrote, got) else "server")
    whole = [markup for markup in markups if markup.state in ("complete", "foreign")]
    names = [call.name for call in calls] + [markup.name for markup in whole]
    if not markups or any(name in summary.tools for name in names):
        return Conclusion((evidence,), "server") if text.strip() else NO_CONCLUSION
    if whole:
        mistake = finding(Code.TOOL_UNKNOWN, f"called {brief(names[0])}, which was not offered", evidence)
    else:
        mistake = finding(Code.GENERATION_REJECTED, "the model wrote a malformed call", evidence)
    silence = finding(
        Code.CALL_SWALLOWED, "the server dropped the bad call in silence", blame="server", severity="warning"
    )
    return Conclusion(restated=mistake, causes=(silence,))


def _values(calls: list[Call], symptom: Symptom) -> list[Any]:
    """The argument in question, in each call to its tool."""
    values = []
    for call in calls:
        if symptom.tool and call.name == symptom.tool.name:
            value: Any = call.arguments
            try:
                for step in symptom.path or ():
                    value = _ABSENT if isinstance(value, str) else value[step]
            except (LookupError, TypeError):
                value = _ABSENT
            values.append(value)
    return values


def _equal(first: Any, second: Any) -> bool:
    return not mismatches({"$literal": first}, second)


CONTROL = Control(_applies, _rule)
