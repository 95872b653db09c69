"""Plays a scenario with a stand-in: cues each expected reply, and holds the server to what was written."""

from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.core.conversation import Conversation
from toolconform.judge.case import AttemptState, Plan, case_result, play_attempts, play_case
from toolconform.judge.differences import call_differences
from toolconform.judge.probes import PROBES
from toolconform.judge.requests import Play, RequestLog
from toolconform.judge.rounds import Round, play_round
from toolconform.results.model import CaseResult
from toolconform.scenario.model import ProbeKind, Scenario
from toolconform.standin import cue
from toolconform.standin.dialogue import PlayedTurn, play_turns
from toolconform.standin.intents import Indefinite, IntendedTurn, intended_turns, made_up_call
from toolconform.standin.rulings import rule_on
from toolconform.standin.script import Intent, Script, ScriptSource
from toolconform.standin.shrinking import smallest_failure
from toolconform.targets.discovery import can_unload
from toolconform.targets.target import Target
from toolconform.wire.request import Inexpressible

_BREAKDOWNS = (Code.CALL_REFUSED, Code.REQUEST_CRASHES_SERVER, Code.REQUEST_HANGS_SERVER)
# A stand-in spends a token on each byte, in a context of its own size. It has no eyes, and copies no number.
_NEED_A_REAL_MODEL = ("long-prompt", "long-system", "images", "overlap", "call-ids", "features")


def play_standin_case(scenario: Scenario, target: Target, plan: Plan, scripts: ScriptSource) -> Play[CaseResult]:
    """Play and judge every attempt of a scenario, with the stand-in as the model."""
    if scenario.probe and _is_about_the_request(scenario.probe.kind):
        return (yield from play_case(scenario, target, plan))
    log = RequestLog(target)
    written: dict[tuple[bool, int], list[Script]] = {}

    def play(state: AttemptState, earlier: list[AttemptState]) -> Play[None]:
        own_scripts = written.setdefault((state.stream, state.repeat), [])
        try:
            yield from _play_attempt(log, scenario, state, scripts, own_scripts)
        except Indefinite as error:
            state.unsupported_reason = str(error)

    attempts = yield from play_attempts(plan.streams, plan.repeat, play, lambda done: _may_have_hung(done[-1], target))
    smallest = yield from smallest_failure(log, scenario, attempts, scripts)
    case = case_result(scenario, log, attempts)
    case.smallest = smallest
    for attempt, state in zip(case.attempts, attempts, strict=True):
        own_scripts = written[state.stream, state.repeat]
        for turn, played, script in zip(attempt.turns, state.rounds, own_scripts, strict=False):
            if turn.findings:
                turn.written, turn.reasoning = script.written, played.reply.reasoning
    return case


def _is_about_the_request(kind: ProbeKind) -> bool:
    """Return whether a probe can do with a model that writes nothing, as a stand-in without a cue does."""
    return not PROBES[kind].judges_reply and kind not in _NEED_A_REAL_MODEL


def _may_have_hung(attempt: AttemptState, target: Target) -> bool:
    """Return whether the server broke on this attempt, and could not be revived if another one hung it."""
    codes = {found.code for ruling in attempt.rulings for found in ruling.findings}
    return not can_unload(target) and not codes.isdisjoint(_BREAKDOWNS)


def _play_attempt(
    log: RequestLog, scenario: Scenario, attempt: AttemptState, scripts: ScriptSource, written: list[Script]
) -> Play[None]:
    """Play the turns until one goes wrong, and add them to `attempt` and their scripts to `written`."""

    def play_turn(conversation: Conversation, intended: IntendedTurn, number: int) -> Play[PlayedTurn]:
        intent = intended.intent
        script = scripts(conversation, intent)
        if scenario.probe and script.unsupported:  # the family may have no reasoning, which a probe can do without
            intent = replace(intent, reasoning="")
            script = scripts(conversation, intent)
        if script.unsupported:
            raise Inexpressible(script.unsupported)
        if script.limit < log.target.min_max_tokens and intent.cut:
            raise Inexpressible(f"this API takes no limit as low as {script.limit} tokens")
        played = yield from play_round(log, cue.cued(conversation, script), attempt.stream, attempt.repeat, number)
        written.append(script)
        if scenario.probe:
            return (yield from _rule_on_probe(log, played, intent, script))
        ruling = yield from rule_on(log, played, intent, script)
        has_error = any(found.severity == "error" for found in ruling.findings)
        return PlayedTurn(played, ruling, can_go_on=not (ruling.unsupported or intent.cut or has_error))

    turns = intended_turns(scenario) if scenario.turns else [_plain_call(scenario)]
    yield from play_turns(log, scenario, turns, attempt, play_turn)


def _plain_call(probe: Scenario) -> IntendedTurn:
    """Return the reply for a probe that waits for any call. The others count on what a model does with a prompt."""
    if not probe.probe or probe.probe.kind != "parser":
        raise Indefinite("this probe needs a real model")
    return IntendedTurn(None, Intent((made_up_call(probe.opening.tools[0]),)), ())


def _rule_on_probe(log: RequestLog, played: Round, intent: Intent, script: Script) -> Play[PlayedTurn]:
    """Rule on one round of a probe. It goes on past any fault that leaves the calls whole, as some clients would."""
    reply = played.reply
    if reply.failure and reply.failure.kind != "outage":
        ruling = yield from PROBES["turn"].rule_on_refusal(log, played, reply.failure)
    else:
        ruling = yield from rule_on(log, played, intent, script)
    is_whole = not (reply.failure or any(call_differences(intent.calls, reply.calls)))
    return PlayedTurn(played, ruling, can_go_on=is_whole)
