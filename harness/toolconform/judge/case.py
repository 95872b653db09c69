"""Plays every attempt of a case and gives its verdict. Live runs and replay both drive this."""

from msgspec import Struct

from toolconform.findings import Finding
from toolconform.judge.asking import Asker, NoAnswer, Play
from toolconform.judge.blame import rule_on
from toolconform.judge.probes import JUDGES_REPLY, probe_request, rule_on_probe
from toolconform.judge.record import turn_results
from toolconform.judge.refusals import Ruling
from toolconform.judge.rounds import Round, converse, play_round
from toolconform.judge.script import ScenarioScript
from toolconform.results.model import Attempt, CaseResult, Verdict
from toolconform.scenario.model import Scenario
from toolconform.targets.target import Target
from toolconform.wire.request import Inexpressible

_WORST_FIRST: tuple[Verdict, ...] = ("error", "fail", "unsupported", "pass")


class Plan(Struct, frozen=True):
    streams: tuple[bool, ...] = (False, True)
    repeat: int = 1


class Playing(Struct):
    """An attempt under way."""

    stream: bool
    repeat: int
    rounds: list[Round] = []
    rulings: list[Ruling] = []
    inexpressible: str = ""
    error: NoAnswer | None = None


def play_case(scenario: Scenario, target: Target, plan: Plan) -> Play[CaseResult]:
    asker = Asker(target)
    probe = scenario.probe
    if probe and probe.kind not in JUDGES_REPLY:
        plan = Plan((False,))  # one mode whatever is asked for, so that any replay finds its recording
    attempts = [Playing(stream, repeat) for stream in plan.streams for repeat in range(1, plan.repeat + 1)]
    try:
        # All conversations come before any control, so that each mode is the other's twin at no cost.
        for current in attempts:
            try:
                if probe:
                    request = probe_request(asker, scenario, probe)
                    current.rounds.append((yield from play_round(asker, request, current.stream, current.repeat)))
                else:
                    yield from converse(asker, ScenarioScript(scenario), current.stream, current.repeat, current.rounds)
            except Inexpressible as error:
                current.inexpressible = str(error)
        for current in attempts:
            for played in current.rounds:
                ruling = rule_on_probe(asker, scenario, probe, played) if probe else rule_on(asker, played)
                current.rulings.append((yield from ruling))
    except NoAnswer as error:
        current.error = error
        attempts = [current]
    return case_result(scenario, asker, attempts)


def case_result(scenario: Scenario, asker: Asker, played: list[Playing]) -> CaseResult:
    attempts = []
    distinct: dict[tuple[str, ...], Finding] = {}
    for playing in played:
        attempt, findings = _attempt(asker.target, playing)
        attempts.append(attempt)
        for found in findings:
            distinct.setdefault((found.code, found.blame, found.severity, found.message), found)
    worst = min(attempts, key=lambda attempt: _WORST_FIRST.index(attempt.verdict))
    exchanges = [answer.exchange for answer in asker.answers.values()]
    failures = [playing.error for playing in played if playing.error]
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
        controls=sum(answer.question.control for answer in asker.answers.values()),
    )


def _attempt(target: Target, playing: Playing) -> tuple[Attempt, list[Finding]]:
    findings = [found for ruling in playing.rulings for found in ruling.findings]
    reason = playing.inexpressible or next((ruling.unsupported for ruling in playing.rulings if ruling.unsupported), "")
    verdict: Verdict = "unsupported" if reason else "pass"
    if playing.error:
        verdict, reason, findings = "error", str(playing.error), playing.error.findings
    elif any(found.severity == "error" for found in findings):
        verdict, reason = "fail", ""
    turns = turn_results(target, playing.rounds, playing.rulings)
    return Attempt(playing.stream, playing.repeat, verdict, turns, reason), findings
