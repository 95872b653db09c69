"""The probe of a client's whole turn: a reply with calls, and then that reply as the client sends it back."""

from contextlib import suppress
from itertools import cycle

from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.core.conversation import Conversation
from toolconform.core.findings import finding
from toolconform.judge.blame import proven_damage
from toolconform.judge.controls.refusals import quoted, rule_on_failure
from toolconform.judge.controls.token_counts import with_min_output
from toolconform.judge.expectation import ANY_CALL, judge_calls
from toolconform.judge.masking import symptoms_of
from toolconform.judge.probes.method import ProbeMethod, inconclusive, rule_on_refused_form
from toolconform.judge.probes.replies import has_usable_call
from toolconform.judge.requests import NotRecorded, Play, RequestLog
from toolconform.judge.returning import with_results
from toolconform.judge.rounds import Round, Ruling, play_round
from toolconform.judge.script import Step
from toolconform.scenario.model import Scenario
from toolconform.wire.reply import Failure


def _play(log: RequestLog, opening: Conversation, stream: bool, repeat: int) -> Play[Round]:
    """Send the request with its own limit and, if the model needs more for its thoughts or words, with the target's."""
    played = yield from play_round(log, opening, stream, repeat)
    if opening.max_tokens and played.reply.finish == "length":
        with suppress(NotRecorded):
            return (yield from play_round(log, replace(opening, max_tokens=None), stream, repeat))
    return played


def _follow_up(log: RequestLog, scenario: Scenario, first: Round) -> Conversation | None:
    """Return the client's second request, unless the reply left it nothing to answer."""
    if not has_usable_call(first.answer) or any(call.arguments is None for call in first.reply.calls):
        return None
    assert scenario.probe
    outcomes = cycle(scenario.turns[0].expect.calls)
    conversation = with_results(
        first.conversation, first.reply, outcomes, log.target.dialect.name, scenario.probe.habits
    )
    return with_min_output(log, conversation)


def _rule_on_turn(log: RequestLog, scenario: Scenario, played: Round) -> Play[Ruling]:
    """Fail what the server did to the calls. The model may make any, but then shows less than the probe is for."""
    if played.turn > 1:
        return Ruling([])
    reply, expected = played.reply, scenario.turns[0].expect
    wanted = {call.name for call in expected.calls}
    if all(call.name in wanted for call in reply.calls):
        expected = ANY_CALL  # only another name is worth the controls that can show a renaming
    step = Step(judge_calls(expected, reply.calls, played.conversation.tools).symptoms, expected)
    findings = yield from proven_damage(log, replace(played, step=step), symptoms_of(reply, step))
    if _follow_up(log, scenario, played) is None:
        return inconclusive("no whole call came through, so the turn could not be sent back", *findings)
    if len(reply.calls) < len(scenario.turns[0].expect.calls):
        findings.append(finding(Code.PROBE_INCONCLUSIVE, "the model made fewer calls than it was asked for"))
    return Ruling(findings)


def _rule_on_refusal(log: RequestLog, played: Round, failure: Failure) -> Play[Ruling]:
    """Rule on the refusal of either request. What the client left out of the second is no fault of the server."""
    if played.turn == 1:
        return (yield from rule_on_refused_form(log, played, failure))
    if failure.kind == "opaque-state":
        message = "the server needs its signature or reasoning back, and this client does not return it"
        cure = "Use the client's own integration for this provider, which returns it."
        return Ruling([finding(Code.REQUEST_REJECTED, message, quoted(failure), blame="undecided", cure=cure)], message)
    if failure.kind in ("rejected", "unsupported"):
        message = "the server refuses its turn in the form in which this client returns it"
        return Ruling([finding(Code.FORM_REJECTED, message, quoted(failure), "it took the request before")])
    return (yield from rule_on_failure(log, played, failure))


TURN = ProbeMethod(_rule_on_turn, _rule_on_refusal, _play, judges_reply=True, follow_up=_follow_up)
