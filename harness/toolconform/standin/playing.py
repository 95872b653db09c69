"""Plays a scenario with a stand-in: cues each expected reply, and holds the server to what was written."""

from functools import cache, partial

from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.core.conversation import Conversation
from toolconform.judge.case import AttemptState, Plan, case_result, play_attempts, play_case
from toolconform.judge.differences import call_differences
from toolconform.judge.probes import PROBES
from toolconform.judge.requests import Play, RequestLog
from toolconform.judge.rounds import play_round
from toolconform.results.model import CaseResult
from toolconform.scenario.model import Scenario
from toolconform.standin import cue
from toolconform.standin.dialogue import PlayedTurn, Player
from toolconform.standin.intents import IntendedTurn, intended_turns, made_up_call
from toolconform.standin.rulings import rule_on
from toolconform.standin.script import Intent, ScriptSource
from toolconform.standin.shrinking import smallest_failure
from toolconform.targets.discovery import can_unload
from toolconform.targets.target import Target
from toolconform.wire.request import Inexpressible

_BREAKDOWNS = (Code.CALL_REFUSED, Code.REQUEST_CRASHES_SERVER, Code.REQUEST_HANGS_SERVER)
# A stand-in spends a token on each byte, in a context of its own size. It has no eyes, and copies no number.
_NEED_A_REAL_MODEL = ("long-prompt", "long-system", "images", "overlap", "call-ids", "features")


def play_standin_case(scenario: Scenario, target: Target, plan: Plan, scripts: ScriptSource) -> Play[CaseResult]:
    """Play and judge every attempt of a scenario, with the stand-in as the model."""
    probe = scenario.probe
    if probe and not PROBES[probe.kind].judges_reply and probe.kind not in _NEED_A_REAL_MODEL:
        return (yield from play_case(scenario, target, plan))  # it can do with a stand-in that writes nothing
    log = RequestLog(target)
    written: dict[str, str] = {}
    turns = cache(partial(_turns_of, scenario))

    def play(state: AttemptState, earlier: list[AttemptState]) -> Play[None]:
        yield from _Player(log, scenario, state, scripts, written).play(turns())

    attempts = yield from play_attempts(plan.streams, plan.repeat, play, lambda done: _may_have_hung(done[-1], target))
    smallest = yield from smallest_failure(log, scenario, attempts, scripts)
    case = case_result(scenario, log, attempts)
    case.smallest = smallest
    for attempt, state in zip(case.attempts, attempts, strict=True):
        for turn, played in zip(attempt.turns, state.rounds, strict=True):
            if turn.findings:
                turn.written, turn.reasoning = written[played.label], played.reply.reasoning
    return case


def _may_have_hung(attempt: AttemptState, target: Target) -> bool:
    """Return whether the server broke on this attempt, and could not be revived if another one hung it."""
    codes = {found.code for ruling in attempt.rulings for found in ruling.findings}
    return not can_unload(target) and not codes.isdisjoint(_BREAKDOWNS)


def _turns_of(scenario: Scenario) -> list[IntendedTurn]:
    """Return the replies to write. Most probes count on what a model does with a prompt, but one takes any call."""
    if scenario.turns:
        return intended_turns(scenario)
    if scenario.probe and scenario.probe.kind == "parser":
        return [IntendedTurn(None, Intent((made_up_call(scenario.opening.tools[0]),)), ())]
    raise Inexpressible("this probe needs a real model")


class _Player(Player):
    """Plays the turns of one attempt with a stand-in."""

    scripts: ScriptSource
    written: dict[str, str]  # the text of each script, by its round's label

    def play_turn(self, conversation: Conversation, intent: Intent, number: int) -> Play[PlayedTurn]:
        log, attempt, probe = self.log, self.attempt, self.scenario.probe
        script = self.scripts(conversation, intent)
        if probe and script.unsupported:  # the family may have no reasoning, which a probe can do without
            intent = replace(intent, reasoning="")
            script = self.scripts(conversation, intent)
        if script.unsupported:
            raise Inexpressible(script.unsupported)
        if script.limit < log.target.min_max_tokens and intent.cut:
            raise Inexpressible(f"this API takes no limit as low as {script.limit} tokens")
        played = yield from play_round(log, cue.cued(conversation, script), attempt.stream, attempt.repeat, number)
        self.written[played.label], reply = script.written, played.reply
        if probe and reply.failure and reply.failure.kind != "outage":
            ruling = yield from PROBES["turn"].rule_on_refusal(log, played, reply.failure)
        else:
            ruling = yield from rule_on(log, played, intent, script)
        if probe:  # it goes on past any fault that leaves the calls whole, as some clients would
            return played, ruling, not (reply.failure or any(call_differences(intent.calls, reply.calls)))
        has_error = any(found.severity == "error" for found in ruling.findings)
        return played, ruling, not (ruling.unsupported or intent.cut or has_error)
