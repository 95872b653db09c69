"""Plays a scenario with a stand-in: cues each expected reply, and holds the server to what was written."""

from toolconform.core.codes import Code
from toolconform.core.conversation import Conversation
from toolconform.judge.case import AttemptState, Plan, case_result, play_attempts
from toolconform.judge.requests import Play, RequestLog
from toolconform.judge.rounds import play_round
from toolconform.results.model import CaseResult
from toolconform.scenario.model import Scenario
from toolconform.standin import cue
from toolconform.standin.dialogue import PlayedTurn, play_turns
from toolconform.standin.intents import Indefinite, IntendedTurn, intended_turns
from toolconform.standin.rulings import rule_on
from toolconform.standin.script import Script, ScriptSource
from toolconform.standin.shrinking import smallest_failure
from toolconform.targets.discovery import can_unload
from toolconform.targets.target import Target
from toolconform.wire.request import Inexpressible

_BREAKDOWNS = (Code.CALL_REFUSED, Code.REQUEST_CRASHES_SERVER, Code.REQUEST_HANGS_SERVER)


def play_standin_case(scenario: Scenario, target: Target, plan: Plan, scripts: ScriptSource) -> Play[CaseResult]:
    """Play and judge every attempt of a scenario, with the stand-in as the model."""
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


def _may_have_hung(attempt: AttemptState, target: Target) -> bool:
    """Return whether the server broke on this attempt, and could not be revived if another one hung it."""
    codes = {found.code for ruling in attempt.rulings for found in ruling.findings}
    return not can_unload(target) and not codes.isdisjoint(_BREAKDOWNS)


def _play_attempt(
    log: RequestLog, scenario: Scenario, attempt: AttemptState, scripts: ScriptSource, written: list[Script]
) -> Play[None]:
    """Play the turns until one goes wrong, and add them to `attempt` and their scripts to `written`."""

    def play_turn(conversation: Conversation, intended: IntendedTurn, number: int) -> Play[PlayedTurn]:
        script = scripts(conversation, intended.intent)
        if script.unsupported:
            raise Inexpressible(script.unsupported)
        if script.limit < log.target.min_max_tokens and intended.intent.cut:
            raise Inexpressible(f"this API takes no limit as low as {script.limit} tokens")
        played = yield from play_round(log, cue.cued(conversation, script), attempt.stream, attempt.repeat, number)
        ruling = yield from rule_on(log, played, intended.intent, script)
        written.append(script)
        has_error = any(found.severity == "error" for found in ruling.findings)
        return PlayedTurn(played, ruling, can_go_on=not (ruling.unsupported or intended.intent.cut or has_error))

    yield from play_turns(scenario.opening, intended_turns(scenario), attempt, play_turn)
