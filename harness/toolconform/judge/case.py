"""Plays every attempt of a case and gives its verdict. Live runs and replay both drive this."""

from collections.abc import Callable, Iterator, Sequence
from itertools import product

from msgspec import Struct
from msgspec.structs import replace

from toolconform.core.findings import Finding
from toolconform.judge.blame import rule_on
from toolconform.judge.controls.logprobs import lists_tokens
from toolconform.judge.cures import with_cure
from toolconform.judge.expectation import Symptom
from toolconform.judge.masking import symptoms_of
from toolconform.judge.probes import PROBES
from toolconform.judge.record import control_requests, turn_results
from toolconform.judge.requests import NoAnswer, Play, RequestLog
from toolconform.judge.rounds import Round, Ruling, converse, play_round
from toolconform.judge.scenario_driver import ScenarioDriver
from toolconform.results.model import Attempt, CaseResult, Verdict, was_refused
from toolconform.scenario.model import Scenario
from toolconform.scenario.regexes import SearchUnfinished
from toolconform.targets.target import Target
from toolconform.wire.request import Inexpressible

_WORST_FIRST: tuple[Verdict, ...] = ("error", "fail", "unsupported", "pass")


class Plan(Struct, frozen=True):
    """Which attempts a case has: `repeat` of them in each of the modes in `streams`."""

    streams: tuple[bool, ...] = (False, True)
    repeat: int = 1
    lazy_modes: bool = False  # play the modes after the first only if that one shows a symptom


class AttemptState(Struct):
    """One run of a scenario's conversation, while it is being played and judged."""

    stream: bool
    repeat: int
    rounds: list[Round] = []
    rulings: list[Ruling] = []  # one for each round that has been judged
    unsupported_reason: str = ""  # set when the dialect cannot express the request
    error: NoAnswer | None = None


def play_case(scenario: Scenario, target: Target, plan: Plan) -> Play[CaseResult]:
    """Play and judge every attempt of `scenario` on `target`."""
    probe = scenario.probe
    if probe and not PROBES[probe.kind].judges_reply:
        plan = Plan(streams=(False,))  # one mode whatever is asked for, so that any replay finds its recording
    log = RequestLog(target, plan.repeat)

    def play(state: AttemptState, earlier: list[AttemptState]) -> Play[None]:
        if probe:
            method = PROBES[probe.kind]
            state.rounds.append((yield from method.play(log, scenario.opening, state.stream, state.repeat)))
            if second := method.follow_up(log, scenario, state.rounds[0]):
                state.rounds.append((yield from play_round(log, second, state.stream, state.repeat, turn=2)))
            return
        if not state.stream and any(symptom.is_open for symptom in _symptoms(earlier)):
            log.wants_tokens = yield from lists_tokens(log)
        yield from converse(log, ScenarioDriver(scenario), state.stream, state.repeat, state.rounds)

    def is_enough(earlier: list[AttemptState]) -> bool:
        return plan.lazy_modes and not probe and len(earlier) == plan.repeat and all(map(_is_flawless, earlier))

    def rule(state: AttemptState) -> Play[None]:
        for played in state.rounds:
            ruling = PROBES[probe.kind].rule_on(log, scenario, played) if probe else rule_on(log, played)
            state.rulings.append((yield from ruling))

    # All conversations come before any control, so that each mode is the other's twin at no cost.
    attempts = yield from play_attempts(_in_cheapest_order(plan, target), plan.repeat, play, is_enough)
    attempts.sort(key=lambda state: state.stream)
    for state in attempts:
        if state.error or not (yield from _is_answered(state, rule(state))):
            return case_result(scenario, log, [state])
    return case_result(scenario, log, attempts)


def play_attempts(
    streams: Sequence[bool],
    repeat: int,
    play: Callable[[AttemptState, list[AttemptState]], Play[None]],
    is_enough: Callable[[list[AttemptState]], bool] = lambda earlier: False,
) -> Play[list[AttemptState]]:
    """Play each attempt, given those before it, until they are enough. One that gets no answer is returned alone."""
    attempts: list[AttemptState] = []
    for stream, number in product(streams, range(1, repeat + 1)):
        state = AttemptState(stream, number)
        if not (yield from _is_answered(state, play(state, attempts))):
            return [state]
        attempts.append(state)
        if is_enough(attempts):
            break
    return attempts


def _is_answered(state: AttemptState, step: Play[None]) -> Play[bool]:
    """Run one step of an attempt, and note in the attempt why the step could not be finished."""
    try:
        yield from step
    except Inexpressible as error:
        state.unsupported_reason = str(error)
    except NoAnswer as error:
        state.error = error
    except SearchUnfinished as error:
        state.error = NoAnswer(str(error))
    return state.error is None


def _in_cheapest_order(plan: Plan, target: Target) -> tuple[bool, ...]:
    """Return the modes to play. On a local engine the stream goes first, so that its twin can list the tokens."""
    if target.provider.local and target.dialect.logprobs_at and not plan.lazy_modes:
        return tuple(sorted(plan.streams, reverse=True))
    return plan.streams


def _is_flawless(state: AttemptState) -> bool:
    """Return whether an attempt has been played with no refusal and no error in sight."""
    if state.unsupported_reason or any(played.reply.failure for played in state.rounds):
        return False
    return not any(symptom.finding.severity == "error" for symptom in _symptoms([state]))


def _symptoms(attempts: list[AttemptState]) -> Iterator[Symptom]:
    for played in (played for state in attempts for played in state.rounds if not played.reply.failure):
        yield from symptoms_of(played.reply, played.step)


def case_result(scenario: Scenario, log: RequestLog, played: list[AttemptState]) -> CaseResult:
    """Return the result of a case whose attempts have all been judged."""
    attempts = []
    distinct: dict[tuple[str, ...], Finding] = {}
    for state in played:
        attempt, findings = _attempt(log.target, state)
        attempts.append(attempt)
        for found in findings:
            distinct.setdefault((found.code, found.blame, found.severity, found.message), found)
    worst = min(_in_accepted_modes(attempts), key=lambda attempt: _WORST_FIRST.index(attempt.verdict))
    exchanges = [answer.exchange for answer in log.answers.values()]
    failures = [state.error for state in played if state.error]
    tools = scenario.opening.tools
    return CaseResult(
        scenario=scenario.id,
        capability=scenario.capability,
        verdict=worst.verdict,
        findings=list(distinct.values()),
        attempts=attempts,
        reason=worst.reason,
        version=scenario.version,
        tags=list(scenario.tags),
        probe=scenario.probe.kind if scenario.probe else "",
        tools=[tool.name for tool in tools],
        about=next((tool for tool in tools if tool.name == scenario.about), None),
        recorded=max((exchange.recorded[:10] for exchange in exchanges), default=""),
        retries=sum(exchange.retries for exchange in exchanges) + sum(error.retries for error in failures),
        controls=sum(answer.pending.control for answer in log.answers.values()),
        control_requests=control_requests(log) if any(one.blame == "server" for one in distinct.values()) else [],
    )


def _in_accepted_modes(attempts: list[Attempt]) -> list[Attempt]:
    """Return the attempts that decide the verdict. A mode that the server refuses does not erase the other's passes."""
    accepted = {attempt.stream for attempt in attempts if not was_refused(attempt)}
    return [attempt for attempt in attempts if attempt.stream in accepted] or attempts


def _attempt(target: Target, state: AttemptState) -> tuple[Attempt, list[Finding]]:
    rulings = [
        replace(ruling, findings=[with_cure(found, target.provider) for found in ruling.findings])
        for ruling in state.rulings
    ]
    findings = [found for ruling in rulings for found in ruling.findings]
    reasons = (state.unsupported_reason, *(ruling.unsupported for ruling in rulings))
    reason = next(filter(None, reasons), "")
    verdict: Verdict = "unsupported" if reason else "pass"
    if state.error:
        verdict, reason, findings = "error", str(state.error), state.error.findings
    elif any(found.severity == "error" for found in findings):
        verdict, reason = "fail", ""
    turns = turn_results(target, state.rounds, rulings)
    return Attempt(state.stream, state.repeat, verdict, turns, reason), findings
