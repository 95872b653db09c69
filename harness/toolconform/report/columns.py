"""The targets of the matrix: where each came from, which can be compared, and in what order they stand."""

from statistics import median
from typing import NamedTuple

from msgspec import Struct

from toolconform.core.wording import count
from toolconform.formats import jsontext
from toolconform.report.tally import JUDGED, Ratio, Scored, Tally, score, tally
from toolconform.results.model import Results, TargetInfo


class Manner(NamedTuple):
    """How a case was run. More attempts give it more chances to fail."""

    streams: frozenset[bool]
    repeats: int


class Column(Struct):
    target: TargetInfo
    cases: list[Scored]
    model: Tally  # over its scenarios
    server: Tally  # over its probes
    manners: frozenset[Manner]
    repeats: int  # the most of any case
    seconds: float | None  # the median of a reply
    facts: dict[str, str]  # its provenance, ready to show
    shared: Tally | None = None  # over the scenarios that every target ran, if they ran different ones
    rank: int | None = None  # within its group


class Group(Struct):
    """Targets that ran the same versions of the same scenarios in the same way. Only these are ranked together."""

    mark: str  # empty when it is the only group
    title: str
    columns: list[Column]


def group_columns(results: list[Results]) -> list[Group]:
    probes = {case.scenario for one in results for case in one.cases if case.probe}
    scenarios = {case.scenario for one in results for case in one.cases if not case.probe}
    alike: dict[object, list[Column]] = {}
    for one in sorted(results, key=lambda one: one.target.name):
        column = _column(one, len(scenarios), len(probes))
        alike.setdefault((frozenset(_versions(column).items()), column.manners), []).append(column)
    members = sorted(alike.values(), key=lambda group: (-len(group[0].cases), not group[0].manners, -len(group)))
    if len(members) > 1:
        _tally_shared([column for group in members for column in group])
    groups = []
    first_seen: dict[str, str] = {}
    for number, columns in enumerate(members):
        other = sum(first_seen.setdefault(name, version) != version for name, version in _versions(columns[0]).items())
        title = _title(columns[0], len(scenarios | probes), other)
        groups.append(Group(_mark(number) if len(members) > 1 else "", title, _ranked(columns)))
    return groups


def _versions(column: Column) -> dict[str, str]:
    return {scored.case.scenario: scored.case.version for scored in column.cases}


def _mark(number: int) -> str:
    return (_mark(number // 26 - 1) if number >= 26 else "") + chr(ord("A") + number % 26)


def _title(column: Column, total: int, other_versions: int) -> str:
    ran = len(column.cases)
    parts = [f"ran {count(total, 'scenario')}" if ran == total else f"ran {ran:,} of {count(total, 'scenario')}"]
    if other_versions:
        parts.append(f"{other_versions:,} in another version")
    if not column.model.ratio.judged + column.server.ratio.judged:
        parts.append("none judged")
    if len(column.manners) > 1:
        parts.append("not all with the same --stream and --repeat")
    elif column.manners:
        [(streams, repeats)] = column.manners
        if len(streams) == 1:
            parts.append("streamed only" if True in streams else "unstreamed only")
        if repeats > 1:
            parts.append(f"{repeats} times each")
    return ", ".join(parts)


def _ranked(columns: list[Column]) -> list[Column]:
    """By scenarios passed, so refusing the hard ones gains nothing. A target with errors has no known place."""
    complete = [column for column in columns if column.model.ratio.judged and not column.model.counts["error"]]
    if len(complete) > 1:
        for column in complete:
            column.rank = 1 + sum(other.model.ratio.passed > column.model.ratio.passed for other in complete)
    return sorted(columns, key=lambda one: (one.rank is None, -one.model.ratio.passed, -one.server.ratio.passed))


def _tally_shared(columns: list[Column]) -> None:
    if len({manner for column in columns for manner in column.manners}) > 1:
        return
    ran = [{(one.case.scenario, one.case.version) for one in column.model.cases} for column in columns]
    shared = set.intersection(*filter(None, ran)) if any(ran) else set()
    if shared and any(len(own) > len(shared) for own in ran):
        for column in columns:
            cases = [one for one in column.model.cases if (one.case.scenario, one.case.version) in shared]
            column.shared = tally(cases, len(shared))


def _column(results: Results, scenarios: int, probes: int) -> Column:
    cases = [score(case, index) for index, case in enumerate(results.cases)]
    model = tally([scored for scored in cases if not scored.case.probe], scenarios)
    server = tally([scored for scored in cases if scored.case.probe], probes)
    # Probes choose their own modes and ask for few tokens, so they would skew these figures.
    played = [scored.case.attempts for scored in model.cases if scored.outcome in JUDGED and scored.case.attempts]
    manners = {Manner(frozenset([one.stream for one in own]), max([one.repeat for one in own])) for own in played}
    attempts = [attempt for own in played for attempt in own]
    turns = [turn for attempt in attempts for turn in attempt.turns]
    seconds = _median([turn.seconds for turn in turns])
    repeats = max((manner.repeats for manner in manners), default=1)
    target = results.target
    facts = {
        "Provider": target.provider,
        "Server": target.server,
        "Model": target.model,
        "Quantisation": target.quantisation,
        "Dialect": target.dialect,
        "Parameters": jsontext.dump(target.params) if target.params else "",
        "Recorded": date_range([case.recorded for case in results.cases]),
        "Median reply": _duration(seconds),
        "First call": _duration(_median([turn.first_call_seconds for turn in turns])),
        "Tokens": _tokens(results),
        "Retries": str(sum(case.retries for case in results.cases) or ""),
    }
    if repeats > 1:
        verdicts = [attempt.verdict for attempt in attempts]
        facts["Passed every time"] = f"{model.ratio}, {model.ratio.rate()}"
        facts["Attempts passed"] = str(Ratio(verdicts.count("pass"), verdicts.count("pass") + verdicts.count("fail")))
    return Column(target, cases, model, server, frozenset(manners), repeats, seconds, facts)


def date_range(dates: list[str]) -> str:
    known = sorted(set(dates) - {""})
    return f"{known[0]} to {known[-1]}" if len(known) > 1 else "".join(known)


def _median(values: list[float | None]) -> float | None:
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
