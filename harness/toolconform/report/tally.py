"""What became of each case, and the counts over a set of them: one cell of the matrix."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from toolconform.core.codes import Code
from toolconform.report.stats import percent, wilson
from toolconform.results.model import CaseResult

# A failure is named for its blame. `dropped` is a probe that passed although part of its request was lost.
Outcome = Literal["pass", "model", "server", "both", "undecided", "dropped", "inconclusive", "unsupported", "error"]
FAILURES: tuple[Outcome, ...] = ("model", "server", "both", "undecided")
JUDGED: tuple[Outcome, ...] = ("pass", *FAILURES, "dropped")
UNJUDGED: tuple[Outcome, ...] = ("inconclusive", "unsupported", "error")

Level = Literal["good", "warn", "fair", "poor", "bad", "none"]


class Scored(Struct, gc=False):
    case: CaseResult
    index: int  # its place in its target's results
    outcome: Outcome
    unstreamed: bool | None  # whether it passed in that mode; None if it was not judged there
    streamed: bool | None
    flaky: bool  # repeats in one mode disagree


def score(case: CaseResult, index: int = 0) -> Scored:
    verdicts: tuple[set[str], set[str]] = set(), set()
    for attempt in case.attempts:
        if attempt.verdict in ("pass", "fail"):
            verdicts[attempt.stream].add(attempt.verdict)
    outcome = _outcome(case)
    if outcome in UNJUDGED:
        return Scored(case, index, outcome, None, None, False)
    unstreamed, streamed = (("fail" not in seen and outcome != "dropped") if seen else None for seen in verdicts)
    return Scored(case, index, outcome, unstreamed, streamed, len(verdicts[0]) > 1 or len(verdicts[1]) > 1)


def _outcome(case: CaseResult) -> Outcome:
    if case.verdict == "fail":
        blames = {found.blame for found in case.findings if found.severity == "error"}
        if "model" in blames:
            return "both" if "server" in blames else "model"
        return "server" if "server" in blames else "undecided"
    codes = [found.code for found in case.findings]
    if case.verdict == "pass" and case.probe and Code.INPUT_DROPPED in codes:
        return "dropped"
    if case.verdict == "unsupported" and Code.PROBE_INCONCLUSIVE in codes:
        return "inconclusive"
    return case.verdict


class Ratio(Struct, frozen=True):
    passed: int
    judged: int

    def __str__(self) -> str:
        return f"{self.passed}/{self.judged}"

    def rate(self) -> str:
        """As in `67% (58-75%)`, with the 95% interval."""
        if not self.judged:
            return ""
        low, high = wilson(self.passed, self.judged)
        return f"{percent(self.passed / self.judged)}% ({percent(low)}-{percent(high)}%)"


class Tally(Struct):
    cases: Sequence[Scored]
    counts: Counter[Outcome]
    ratio: Ratio
    not_run: int
    flaky: int
    modes: tuple[Ratio, Ratio] | None  # unstreamed and streamed, where they differ on some case

    @property
    def level(self) -> Level:
        passed, judged = self.ratio.passed, self.ratio.judged
        if not judged:
            return "none"
        if passed == judged:
            return "good"
        if passed + self.counts["dropped"] == judged:
            return "warn"
        if passed >= 0.7 * judged:
            return "fair"
        return "poor" if passed >= 0.3 * judged else "bad"

    def beside(self) -> list[tuple[str, int]]:
        """Everything that is not a plain pass, with its count."""
        outcomes = [(outcome, self.counts.get(outcome, 0)) for outcome in JUDGED[1:] + UNJUDGED]
        return [item for item in [*outcomes, ("not run", self.not_run), ("flaky", self.flaky)] if item[1]]


def tally(cases: Sequence[Scored], scenarios: int = 0) -> Tally:
    """`scenarios` is how many there are to run in the row, over all targets."""
    counts = Counter([scored.outcome for scored in cases])
    judged = sum(count for outcome, count in counts.items() if outcome in JUDGED)
    modes = None
    if any(scored.streamed is (not scored.unstreamed) and scored.unstreamed is not None for scored in cases):
        modes = _ratio([scored.unstreamed for scored in cases]), _ratio([scored.streamed for scored in cases])
    flaky = sum([scored.flaky for scored in cases])
    return Tally(cases, counts, Ratio(counts["pass"], judged), max(0, scenarios - len(cases)), flaky, modes)


def _ratio(passes: list[bool | None]) -> Ratio:
    return Ratio(passes.count(True), len(passes) - passes.count(None))
