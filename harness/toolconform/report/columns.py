"""The targets of the matrix: where each came from, which can be compared, and in what order they stand."""

from collections.abc import Iterable
from fractions import Fraction
from statistics import median
from typing import NamedTuple

from msgspec import Struct

from toolconform.core.wording import count
from toolconform.formats import jsontext
from toolconform.report.sessions import RealSession
from toolconform.report.tally import JUDGED, Ratio, Tally, score, tally
from toolconform.results.gate import has_call, needs_call
from toolconform.results.model import Attempt, Results, TargetInfo

# With fewer cases than this, a percentage would claim more than was shown.
FEWEST_FOR_A_RATE = 10


class RunStyle(NamedTuple):
    """How a target's scenarios were run. More attempts give a case more chances to fail."""

    streams: frozenset[bool]
    repeats: int


class Column(Struct, eq=False):
    """One target with its figures."""

    target: TargetInfo
    total: Tally  # over all its cases: the target's one figure
    scenarios: Tally
    probes: Tally
    style: RunStyle
    caveat: str  # why the figure does not show that tool calling works, if it does not
    seconds: float | None  # the median of a reply
    facts: dict[str, str]  # its provenance, ready to show
    rank: int | None = None  # within its group
    sessions: list[RealSession] = []  # of real clients on this target

    @property
    def server(self) -> str:
        """The server with its version, or else the provider."""
        return self.target.server or self.target.provider

    @property
    def details(self) -> str:
        """What must stand beside every claim about the target: its server's version, and what plays the model."""
        standin = f"stand-in for {self.target.standin}" if self.target.standin else ""
        upstream = "scripted upstream" if self.target.upstream else ""
        return ", ".join(filter(None, (self.target.server, standin, upstream)))

    @property
    def label(self) -> str:
        return f"{self.target.name} ({self.details})" if self.details else self.target.name

    def rate(self, cell: Tally) -> str:
        """Return the percentage of one of this target's tallies, unless it would mislead."""
        if self.caveat or cell.ratio.total < FEWEST_FOR_A_RATE:
            return ""
        return cell.ratio.rate()

    def not_counted(self, cell: Tally) -> str:
        """Say how many of a stand-in's cases its ratio leaves out, since a fault may lie among them."""
        left_out = cell.counts["inapplicable"]
        return f"{left_out:,} not counted" if left_out and self.target.standin else ""


class Group(Struct):
    """Targets that ran the same versions of the same scenarios in the same way. Only these are ranked together."""

    title: str
    columns: list[Column]


def build_columns(results: list[Results]) -> list[Column]:
    """Return a column for each target, in order of name. What one did not run is measured against the others."""
    probes = {case.scenario for one in results for case in one.cases if case.probe}
    scenarios = {case.scenario for one in results for case in one.cases if not case.probe}
    return [_column(one, len(scenarios), len(probes)) for one in sorted(results, key=lambda one: one.target.name)]


def target_figure(results: Results) -> str:
    """Return the one figure that stands for a target everywhere, with its percentage or its caveat."""
    [column] = build_columns([results])
    total = column.total
    return ", ".join(filter(None, (str(total.ratio), column.rate(total), column.not_counted(total), column.caveat)))


def group_columns(columns: list[Column]) -> list[Group]:
    """Sort the columns into ranked groups. The group that ran the most comes first."""
    alike: dict[object, list[Column]] = {}
    for column in columns:
        alike.setdefault((frozenset(_versions(column).items()), column.style), []).append(column)
    groups: list[Group] = []
    first_seen: dict[str, str] = {}
    for members in sorted(alike.values(), key=_prominence):
        versions = _versions(members[0])
        edited = sum(first_seen.setdefault(name, version) != version for name, version in versions.items())
        if not groups or len(versions) >= FEWEST_FOR_A_RATE:
            _rank(members)
        members.sort(key=lambda one: (bool(one.caveat), one.rank is None, -_share_passed(one)))
        groups.append(Group(_title(members[0], edited), members))
    return groups


def _prominence(members: list[Column]) -> tuple[bool, int, int, int]:
    first = members[0]
    return all(one.caveat for one in members), -len(first.scenarios.cases), -len(first.probes.cases), -len(members)


def _versions(column: Column) -> dict[str, str]:
    return {scored.case.scenario: scored.case.version for scored in column.total.cases}


def _title(column: Column, edited: int) -> str:
    sizes = ((len(column.scenarios.cases), "scenario"), (len(column.probes.cases), "probe"))
    parts = ["Ran " + (" and ".join(count(size, noun) for size, noun in sizes if size) or "nothing")]
    if edited:
        parts.append(f"{edited:,} in another version")
    if column.style.streams == {True}:
        parts.append("always streamed")
    if column.style.streams == {False}:
        parts.append("never streamed")
    if column.style.repeats > 1:
        parts.append(f"{column.style.repeats} times each")
    return ", ".join(parts)


def _share_passed(column: Column) -> Fraction:
    passed, total = column.total.ratio
    return Fraction(passed, total or 1)


def _rank(columns: list[Column]) -> None:
    """Set each rank; ties share one. A target with unanswered cases or a caveat has no known place."""
    ranked = [column for column in columns if not column.caveat and not column.total.counts["error"]]
    if len(ranked) > 1:
        for column in ranked:
            column.rank = 1 + sum(_share_passed(other) > _share_passed(column) for other in ranked)


def _column(results: Results, all_scenarios: int, all_probes: int) -> Column:
    cases = [score(case, index) for index, case in enumerate(results.cases)]
    total = tally(cases, all_scenarios + all_probes)
    scenarios = tally([scored for scored in cases if not scored.case.probe], all_scenarios)
    # Probes choose their own modes and ask for few tokens, so they would skew the style and the timings.
    attempts = [attempt for scored in scenarios.cases if scored.outcome in JUDGED for attempt in scored.case.attempts]
    repeats = max((attempt.repeat for attempt in attempts), default=1)
    seconds = _median(turn.seconds for attempt in attempts for turn in attempt.turns)
    return Column(
        target=results.target,
        total=total,
        scenarios=scenarios,
        probes=tally([scored for scored in cases if scored.case.probe], all_probes),
        style=RunStyle(frozenset(attempt.stream for attempt in attempts), repeats),
        caveat=_caveat(results, total),
        seconds=seconds,
        facts=_facts(results, attempts, seconds, repeats),
    )


def _caveat(results: Results, total: Tally) -> str:
    if not total.judged:
        return "nothing was judged"
    if outdated := sum(bool(case.later_error) for case in results.cases):
        return f"the latest run could not judge {count(outdated, 'case')}"
    # A server with no parser may still deliver the calls that `tool_choice` forces.
    if any(case.probe == "parser" and case.verdict == "fail" and not has_call(case) for case in results.cases):
        return "calls do not come through"
    if any(map(has_call, results.cases)):
        return ""
    return "no call came through" if any(map(needs_call, results.cases)) else "no call was tested"


def _facts(results: Results, attempts: list[Attempt], seconds: float | None, repeats: int) -> dict[str, str]:
    target = results.target
    facts = {
        "Provider": target.provider,
        "Server": target.server,
        "Model": target.model,
        "Stand-in for": target.standin,
        "Upstream": target.upstream,
        "Quantisation": target.quantisation,
        "Dialect": target.dialect,
        "Parameters": jsontext.dump(target.params) if target.params else "",
        "Recorded": date_range(case.recorded for case in results.cases),
        "Median reply": _duration(seconds),
        "First call": _duration(_median(turn.first_call_seconds for attempt in attempts for turn in attempt.turns)),
        "Tokens": _tokens(results),
        "Retries": str(sum(case.retries for case in results.cases) or ""),
    }
    if repeats > 1:
        facts["Attempts passed"] = str(Ratio(sum(attempt.verdict == "pass" for attempt in attempts), len(attempts)))
    return facts


def date_range(dates: Iterable[str]) -> str:
    """Return the one date, or the first and the last."""
    known = sorted(set(dates) - {""})
    return f"{known[0]} to {known[-1]}" if len(known) > 1 else "".join(known)


def _median(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return median(known) if known else None


def _duration(seconds: float | None) -> str:
    if seconds is None:
        return ""
    return f"{seconds * 1000:.0f} ms" if seconds < 1 else f"{seconds:.1f} s"


def _tokens(results: Results) -> str:
    usages = [turn.usage for case in results.cases for attempt in case.attempts for turn in attempt.turns]
    prompt, output = sum(usage.prompt or 0 for usage in usages), sum(usage.output or 0 for usage in usages)
    return f"{prompt:,} in, {output:,} out" if prompt or output else ""
