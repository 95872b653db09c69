"""Plays every attempt of a case and gives its verdict. Live runs and replay both drive this."""

from msgspec import Struct

from toolconform.core.findings import Finding
from toolconform.judge.blame import rule_on
from toolconform.judge.probes import JUDGES_REPLY, probe_request, rule_on_probe
from toolconform.judge.record import turn_results
from toolconform.judge.requests import NoAnswer, Play, RequestLog
from toolconform.judge.rounds import Round, Ruling, converse, play_round
from toolconform.judge.script import ScenarioScript
from toolconform.results.model import Attempt, CaseResult, Verdict
from toolconform.scenario.model import Scenario
from toolconform.scenario.regexes import SearchUnfinished
from toolconform.targets.target import Target
from toolconform.wire.request import Inexpressible

_WORST_FIRST: tuple[Verdict, ...] = ("error", "fail", "unsupported", "pass")


class Plan(Struct, frozen=True):
    streams: tuple[bool, ...] = (False, True)
    repeat: int = 1


class AttemptState(Struct):
    """An attempt under way."""

    stream: bool
    repeat: int
    rounds: list[Round] = []
    rulings: list[Ruling] = []
    unsupported_reason: str = ""
    error: NoAnswer | None = None


def play_case(scenario: Scenario, target: Target, plan: Plan) -> Play[CaseResult]:
    log = RequestLog(target)
    probe = scenario.probe
    if probe and probe.kind not in JUDGES_REPLY:
        plan = Plan((False,))  # one mode whatever is asked for, so that any replay finds its recording
    attempts = [AttemptState(stream, repeat) for stream in plan.streams for repeat in range(1, plan.repeat + 1)]
    try:
        # All conversations come before any control, so that each mode is the other's twin at no cost.
        for current in attempts:
            try:
                if probe:
                    request = probe_request(log, scenario, probe)
                    current.rounds.append((yield from play_round(log, request, current.stream, current.repeat)))
                else:
                    yield from converse(log, ScenarioScript(scenario), current.stream, current.repeat, current.rounds)
            except Inexpressible as error:
                current.unsupported_reason = str(error)
        for current in attempts:
            for played in current.rounds:
                ruling = rule_on_probe(log, scenario, probe, played) if probe else rule_on(log, played)
                current.rulings.append((yield from ruling))
    except (NoAnswer, SearchUnfinished) as error:
        current.error = error if isinstance(error, NoAnswer) else NoAnswer(str(error))
        attempts = [current]
    return case_result(scenario, log, attempts)


def case_result(scenario: Scenario, log: RequestLog, played: list[AttemptState]) -> CaseResult:
    attempts = []
    distinct: dict[tuple[str, ...], Finding] = {}
    for state in played:
        attempt, findings = _attempt(log.target, state)
        attempts.append(attempt)
        for found in findings:
            distinct.setdefault((found.code, found.blame, found.severity, found.message), found)
    worst = min(attempts, key=lambda attempt: _WORST_FIRST.index(attempt.verdict))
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
    )


def _attempt(target: Target, state: AttemptState) -> tuple[Attempt, list[Finding]]:
    findings = [found for ruling in state.rulings for found in ruling.findings]
    reason = state.unsupported_reason or next(
        (ruling.unsupported for ruling in state.rulings if ruling.unsupported), ""
    )
    verdict: Verdict = "unsupported" if reason else "pass"
    if state.error:
        verdict, reason, findings = "error", str(state.error), state.error.findings
    elif any(found.severity == "error" for found in findings):
        verdict, reason = "fail", ""
    turns = turn_results(target, state.rounds, state.rulings)
    return Attempt(state.stream, state.repeat, verdict, turns, reason), findings
