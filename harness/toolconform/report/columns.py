"""The targets of the matrix: where each came from, which can be compared, and in what order they stand."""

from collections.abc import Iterable
from functools import cached_property
from statistics import median
from typing import NamedTuple

from toolconform.core.codes import Code
from toolconform.core.wording import count
from toolconform.formats import jsontext
from toolconform.report import words
from toolconform.report.stats import percent, wilson
from toolconform.report.tally import JUDGED, Ratio, Scored, Tally
from toolconform.results.gate import has_call, needs_call
from toolconform.results.model import CaseResult, Results
from toolconform.scenario.discovery import by_plain_id, plain_id

# With fewer cases than this, a percentage would claim more than was shown.
FEWEST_FOR_A_RATE = 10

Play = tuple[str, bool]  # a scenario, and whether it was streamed


class Column:
    """One target with its figures. What it did not run is measured against `all_scenarios` and `all_probes`."""

    def __init__(self, results: Results, all_scenarios: int = 0, all_probes: int = 0) -> None:
        self.target = target = results.target
        self.cases = list(map(Scored, results.cases))
        self.total = Tally(self.cases, all_scenarios + all_probes)  # the target's one figure
        self.scenarios = Tally([scored for scored in self.cases if not scored.case.probe], all_scenarios)
        self.probes = Tally([scored for scored in self.cases if scored.case.probe], all_probes)
        self.caveat = _caveat(results, self.total)
        self.rank: int | None = None  # within its group
        self.server = target.server or target.provider
        # What must stand beside every claim about the target: its server's version, and what plays the model.
        self.details = words.listed(
            target.server, target.standin and f"stand-in for {target.standin}", target.upstream and "scripted upstream"
        )
        self.label = f"{target.name} ({self.details})" if self.details else target.name
        # Probes choose their own modes and ask for few tokens, so they would skew the modes and the timings.
        self._attempts = [one for each in self.scenarios.cases if each.outcome in JUDGED for one in each.case.attempts]
        self.streams = frozenset(attempt.stream for attempt in self._attempts)
        self.repeats = max((attempt.repeat for attempt in self._attempts), default=1)
        self.seconds = _median(turn.seconds for attempt in self._attempts for turn in attempt.turns)

    def rate(self, cell: Tally) -> str:
        """Return the percentage of one of this target's tallies, as in `67% (58-75%)`, unless it would mislead."""
        passed, total = cell.ratio
        if self.caveat or total < FEWEST_FOR_A_RATE:
            return ""
        low, high = wilson(passed, total)
        return f"{percent(passed / total)}% ({percent(low)}-{percent(high)}%)"

    def not_counted(self, cell: Tally) -> int:
        """Return how many of a stand-in's cases its ratio leaves out, since a fault may lie among them."""
        return cell.counts["inapplicable"] if self.target.standin else 0

    @cached_property
    def probes_by_id(self) -> dict[str, Scored]:
        return by_plain_id({scored.case.scenario: scored for scored in self.probes.cases})

    @cached_property
    def plays_judged(self) -> set[Play]:
        attempts = ((scored.case.scenario, attempt) for scored in self.cases for attempt in scored.case.attempts)
        return {(scenario, attempt.stream) for scenario, attempt in attempts if attempt.verdict in ("pass", "fail")}

    @cached_property
    def facts(self) -> dict[str, str]:
        """Its provenance, ready to show."""
        target, cases, attempts = self.target, [scored.case for scored in self.cases], self._attempts
        usages = [turn.usage for case in cases for attempt in case.attempts for turn in attempt.turns]
        prompt, output = sum(usage.prompt or 0 for usage in usages), sum(usage.output or 0 for usage in usages)
        passed = Ratio(sum(attempt.verdict == "pass" for attempt in attempts), len(attempts))
        return {
            "Provider": target.provider,
            "Server": target.server,
            "Model": target.model,
            "Stand-in for": target.standin,
            "Upstream": target.upstream,
            "Quantisation": target.quantisation,
            "Dialect": target.dialect,
            "Parameters": jsontext.dump(target.params) if target.params else "",
            "Recorded": date_range(self.cases),
            "Median reply": _duration(self.seconds),
            "First call": _duration(_median(turn.first_call_seconds for one in attempts for turn in one.turns)),
            "Tokens": f"{prompt:,} in, {output:,} out" if prompt or output else "",
            "Retries": str(sum(case.retries for case in cases) or ""),
            "Attempts passed": str(passed) if self.repeats > 1 else "",
        }


class Group(NamedTuple):
    """Targets that ran the same versions of the same scenarios in the same way. Only these are ranked together."""

    title: str
    columns: list[Column]


def build_columns(results: list[Results]) -> list[Column]:
    """Return a column for each target. What one did not run is measured against the others."""
    probes = {case.scenario for one in results for case in one.cases if case.probe}
    scenarios = {case.scenario for one in results for case in one.cases if not case.probe}
    return [Column(one, len(scenarios), len(probes)) for one in results]


def group_columns(columns: list[Column]) -> list[Group]:
    """Sort the columns into ranked groups. The group that ran the most comes first."""
    alike: dict[object, list[Column]] = {}
    for column in columns:
        # More modes and repeats give a case more chances to fail.
        alike.setdefault((_versions(column), column.streams, column.repeats), []).append(column)
    groups: list[Group] = []
    first_seen: dict[str, str] = {}
    for members in sorted(alike.values(), key=_prominence):
        versions = _versions(members[0])
        edited = sum(first_seen.setdefault(name, version) != version for name, version in versions)
        # A target with unanswered cases or a caveat has no known place.
        ranked = [column for column in members if not column.caveat and not column.total.counts["error"]]
        if len(ranked) > 1 and (not groups or len(versions) >= FEWEST_FOR_A_RATE):
            for column in ranked:
                column.rank = 1 + sum(_share_passed(other) > _share_passed(column) for other in ranked)
        members.sort(key=lambda one: (bool(one.caveat), one.rank is None, -_share_passed(one)))
        groups.append(Group(_title(members[0], edited), members))
    return groups


def _prominence(members: list[Column]) -> tuple[bool, int, int, int]:
    first = members[0]
    return all(one.caveat for one in members), -len(first.scenarios.cases), -len(first.probes.cases), -len(members)


def _versions(column: Column) -> frozenset[tuple[str, str]]:
    return frozenset((scored.case.scenario, scored.case.version) for scored in column.cases)


def _title(column: Column, edited: int) -> str:
    sizes = words.counts({"scenario": len(column.scenarios.cases), "probe": len(column.probes.cases)})
    parts = ["Ran " + (" and ".join(sizes) or "nothing")]
    if edited:
        parts.append(f"{edited:,} in another version")
    if len(column.streams) == 1:
        parts.append("always streamed" if True in column.streams else "never streamed")
    if column.repeats > 1:
        parts.append(f"{column.repeats} times each")
    return ", ".join(parts)


def _share_passed(column: Column) -> float:
    passed, total = column.total.ratio
    return passed / (total or 1)


def _caveat(results: Results, total: Tally) -> str:
    """Return why the target's figure does not show that tool calling works, if it does not."""
    if not total.judged:
        return "nothing was judged"
    if outdated := sum(bool(case.later_error) for case in results.cases):
        return f"the latest run could not judge {count(outdated, 'case')}"
    # A server with no parser may still deliver the calls that `tool_choice` forces.
    if any(case.probe == "parser" and case.verdict == "fail" and not has_call(case) for case in results.cases):
        return "calls do not come through"
    if any(map(has_call, results.cases)):
        # A stand-in calls a tool that it was never shown, which no model could.
        return "no tools arrive" if results.target.standin and any(map(_lost_the_tools, results.cases)) else ""
    return "no call came through" if any(map(needs_call, results.cases)) else "no call was tested"


def _lost_the_tools(case: CaseResult) -> bool:
    """Return whether the server dropped the tools, or the family's template prints none."""
    if plain_id(case.scenario) != "tools-delivered":
        return False
    return any(found.code == Code.INPUT_DROPPED for found in case.findings)


def date_range(cases: Iterable[Scored]) -> str:
    """Return the one date on which the cases were recorded, or the first and the last."""
    known = sorted({scored.case.recorded for scored in cases} - {""})
    return f"{known[0]} to {known[-1]}" if len(known) > 1 else "".join(known)


def _median(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return median(known) if known else None


def _duration(seconds: float | None) -> str:
    if seconds is None:
        return ""
    return f"{seconds * 1000:.0f} ms" if seconds < 1 else f"{seconds:.1f} s"
