"""The outcome of each case, and the counts over a set of cases, which make one cell of the matrix."""

from collections import Counter
from collections.abc import Sequence
from http import HTTPStatus
from typing import Literal, NamedTuple

from toolconform.core.codes import Code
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

# The shares of passes from which a ratio is fair, and poor.
FAIR_SHARE = 0.7
_POOR_SHARE = 0.3


class Scored:
    """A case with its outcome, as a whole and in each mode."""

    def __init__(self, case: CaseResult) -> None:
        self.case = case
        self.outcome = _outcome(case)
        passes: dict[bool, set[bool]] = {False: set(), True: set()}
        for attempt in case.attempts:
            if self.outcome in JUDGED and attempt.verdict in ("pass", "fail"):
                passes[attempt.stream].add(attempt.verdict == "pass" and self.outcome != "dropped")
        # Whether it passed in that mode; None if it was not judged there.
        self.unstreamed, self.streamed = (all(seen) if seen else None for seen in passes.values())
        self.modes_differ = {self.unstreamed, self.streamed} == {True, False}
        self.flaky = {True, False} in passes.values()  # repeats in one mode disagree


def _outcome(case: CaseResult) -> Outcome:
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
        blames = {found.blame for found in case.findings if found.code == Code.INPUT_DROPPED}
        return "inapplicable" if blames == {"model"} else "dropped"  # a stand-in's own template loses it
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


class Tally:
    """The counts over a set of cases. `row_size` is how many scenarios all targets together ran in the row."""

    def __init__(self, cases: Sequence[Scored], row_size: int = 0) -> None:
        self.cases = cases
        self.counts = Counter([scored.outcome for scored in cases])
        # A refusal or an error applies and is no pass, so it never raises a score.
        self.ratio = Ratio(self.counts["pass"], len(cases) - self.counts["inapplicable"])
        self.judged = sum(self.counts[outcome] for outcome in JUDGED)
        self.not_run = max(0, row_size - len(cases))
        self.flaky = [scored.case.scenario for scored in cases if scored.flaky]

    @property
    def level(self) -> Level:
        """How good the ratio is, which decides a cell's colour and sign."""
        passed, total = self.ratio
        if not self.judged and not self.counts["unsupported"]:
            return "none"
        if passed == total:
            return "good"
        if passed >= FAIR_SHARE * total:
            return "fair"
        return "poor" if passed >= _POOR_SHARE * total else "bad"
