"""The outcome of each case, and the counts over a set of cases, which make one cell of the matrix."""

from collections import Counter
from collections.abc import Sequence
from http import HTTPStatus
from typing import Literal, NamedTuple

from msgspec import Struct

from toolconform.core.codes import Code
from toolconform.report.stats import percent, wilson
from toolconform.results.model import CaseResult

Outcome = Literal[
    "pass",
    # A failure is named for its blame.
    "model",
    "server",
    "both",
    "undecided",
    "dropped",  # a probe that only warns, although part of its request never reached the model
    "inconclusive",
    "unsupported",  # the server refused it
    "error",
    "inapplicable",  # the dialect cannot express it, or a stand-in's format cannot write it
]
FAILURES: tuple[Outcome, ...] = ("model", "server", "both", "undecided")
JUDGED: tuple[Outcome, ...] = ("pass", *FAILURES, "dropped")
UNJUDGED: tuple[Outcome, ...] = ("inconclusive", "unsupported", "error", "inapplicable")
WORST_FIRST: tuple[Outcome, ...] = (
    *("server", "dropped", "both", "undecided", "model"),
    *("unsupported", "error", "inconclusive", "pass", "inapplicable"),
)

Level = Literal["good", "warn", "fair", "poor", "bad", "none"]


class Scored(Struct, gc=False):
    """A case with its outcome."""

    case: CaseResult
    index: int  # its place in its target's results
    outcome: Outcome
    unstreamed: bool | None = None  # whether it passed in that mode; None if it was not judged there
    streamed: bool | None = None
    flaky: bool = False  # repeats in one mode disagree

    @property
    def modes_differ(self) -> bool:
        return {self.unstreamed, self.streamed} == {True, False}


def score(case: CaseResult, index: int = 0) -> Scored:
    """Work out the outcome of a case, as a whole and in each mode."""
    outcome = outcome_of(case)
    if outcome in UNJUDGED:
        return Scored(case, index, outcome)
    passes: dict[bool, set[bool]] = {False: set(), True: set()}
    for attempt in case.attempts:
        if attempt.verdict in ("pass", "fail"):
            passes[attempt.stream].add(attempt.verdict == "pass" and outcome != "dropped")
    unstreamed, streamed = (all(seen) if seen else None for seen in passes.values())
    flaky = any(len(seen) > 1 for seen in passes.values())
    return Scored(case, index, outcome, unstreamed, streamed, flaky)


def outcome_of(case: CaseResult) -> Outcome:
    """Return the verdict of a case, made finer by its findings."""
    if case.verdict == "fail":
        blames = {found.blame for found in case.findings if found.severity == "error"}
        if {"model", "server"} <= blames:
            return "both"
        if "model" in blames:
            return "model"
        return "server" if "server" in blames else "undecided"
    codes = [found.code for found in case.findings]
    if case.verdict == "pass" and case.probe and Code.INPUT_DROPPED in codes:
        return "dropped"
    if case.verdict == "unsupported" and Code.PROBE_INCONCLUSIVE in codes:
        return "inconclusive"
    if case.verdict == "unsupported" and Code.REQUEST_REJECTED not in codes and not _got_an_error_status(case):
        return "inapplicable"
    return case.verdict


def _got_an_error_status(case: CaseResult) -> bool:
    return any((turn.status or 0) >= HTTPStatus.BAD_REQUEST for attempt in case.attempts for turn in attempt.turns)


class Ratio(NamedTuple):
    passed: int
    total: int

    def __str__(self) -> str:
        return f"{self.passed}/{self.total}"

    def rate(self) -> str:
        """Return the percentage with its 95% interval, as in `67% (58-75%)`."""
        if not self.total:
            return ""
        low, high = wilson(self.passed, self.total)
        return f"{percent(self.passed / self.total)}% ({percent(low)}-{percent(high)}%)"


class Tally(Struct):
    """The counts over a set of cases."""

    cases: Sequence[Scored]
    counts: Counter[Outcome]
    ratio: Ratio  # passed, out of all that apply. A refusal or an error is no pass, so it never raises a score.
    not_run: int
    flaky: int
    modes: tuple[Ratio, Ratio] | None  # unstreamed and streamed, where they differ on some case

    @property
    def judged(self) -> int:
        return sum(self.counts[outcome] for outcome in JUDGED)

    @property
    def level(self) -> Level:
        """How good the ratio is, which decides a cell's colour and sign."""
        passed, total = self.ratio
        if not self.judged and not self.counts["unsupported"]:
            return "none"
        if passed == total:
            return "good"
        if passed >= 0.7 * total:
            return "fair"
        return "poor" if passed >= 0.3 * total else "bad"


def tally(cases: Sequence[Scored], row_size: int = 0) -> Tally:
    """Count the outcomes of `cases`. `row_size` is how many scenarios all targets together ran in the row."""
    counts = Counter([scored.outcome for scored in cases])
    ratio = Ratio(counts["pass"], len(cases) - counts["inapplicable"])
    modes = None
    if any(scored.modes_differ for scored in cases):
        modes = _ratio([scored.unstreamed for scored in cases]), _ratio([scored.streamed for scored in cases])
    flaky = sum(scored.flaky for scored in cases)
    return Tally(cases, counts, ratio, max(0, row_size - len(cases)), flaky, modes)


def _ratio(passes: list[bool | None]) -> Ratio:
    return Ratio(passes.count(True), len(passes) - passes.count(None))
