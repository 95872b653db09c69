"""Decides which cases, and which targets, fail a run."""

from collections.abc import Collection, Iterable, Sequence
from typing import Literal, NamedTuple, get_args

from msgspec import Struct

from toolconform.core.codes import Blame, Code
from toolconform.core.errors import ToolconformError, did_you_mean
from toolconform.core.wording import count, some_of
from toolconform.results.baseline import Baseline, error_of
from toolconform.results.causes import Cause, causes, describe, is_refused, is_unsettled, losses
from toolconform.results.changes import Change, ChangeKind, Standing, change_since, new_warnings
from toolconform.results.model import CaseResult

BLAMES: frozenset[str] = frozenset(get_args(Blame))

_VERDICT_PHRASES = {"pass": "passes", "fail": "fails for another reason", "unsupported": "is unsupported"}
_NOTES: dict[ChangeKind, str] = {
    "fixed": "fixed since the baseline: {}. Run with --update-baseline.",
    "unasked": "known to fail in a mode that this run did not ask: {}.",
    "rejudged": "this version judges the same recordings otherwise than the baseline: {}. That fails a live run until "
    "you accept it with --update-baseline.",
}


class BaselineStatus(NamedTuple):
    """What the gate makes of a case. `regression` and `error` fail its test, and `known` xfails it."""

    kind: Literal["pass", "known", "regression", "fixed", "skip", "error"]
    reason: str = ""


class FailOn(Struct, frozen=True):
    """The `--fail-on` option: errors with these blames fail a case, and so does any finding with these codes."""

    blames: frozenset[str] = BLAMES
    codes: frozenset[str] = frozenset()


def parse_fail_on(values: Sequence[str]) -> FailOn:
    """Read the values of `--fail-on`, each a list of blames and codes with commas between them."""
    words = {word.strip() for value in values for word in value.split(",")}
    known = sorted(BLAMES) + [code.value for code in Code]
    for word in sorted(words.difference(known)):
        problem = f"--fail-on takes server, model, undecided or the code of a finding, not '{word}'."
        raise ToolconformError(problem + did_you_mean(word, known))
    return FailOn(frozenset(words & BLAMES) or BLAMES, frozenset(words - BLAMES))


class Gate(Struct, frozen=True):
    """The baseline and the options that decide a run's exit code."""

    baseline: Baseline
    standins: frozenset[str] = frozenset()  # the names of the targets whose model is a stand-in
    updates_baseline: bool = False
    min_pass_rate: float | None = None
    fail_on: FailOn = FailOn()

    def entries(self, name: str) -> dict[str, Standing]:
        """Return the baseline's entries for a target, by scenario id."""
        return self.baseline.targets.get(name, {})

    def status(self, name: str, case: CaseResult) -> BaselineStatus:
        """Return how the test of a case of the target `name` ends."""
        status = self.against_baseline(name, case)
        if status.kind != "regression":
            return status
        if self.updates_baseline:
            return _excused(case, f"now in the baseline: {describe(causes(case))}")
        is_named = any(found.code in self.fail_on.codes for found in case.findings)
        if self.min_pass_rate is not None and not is_named and _counts_against_rate(case):
            return _excused(case, f"counts against --min-pass-rate: {describe(causes(case))}")
        return status

    def against_baseline(self, name: str, case: CaseResult) -> BaselineStatus:
        """Return the status that a case has before `--update-baseline` or `--min-pass-rate` excuse it."""
        if (error := error_of(case)) is not None:
            return BaselineStatus("error", error)
        entry = self.entries(name).get(case.scenario)
        change = _change(entry, case)
        fail_on = self._fail_on(name)
        new = _counted(fail_on, entry, case, change)
        if case.verdict == "unsupported":
            is_lost = change.kind in ("worse", "untested") and entry is not None and entry.verdict != "unsupported"
            # A refusal is one of the answers that a probe asks for. A scenario that is refused goes untested.
            is_untested = entry is None and is_refused(case) and not case.probe and fail_on.blames == BLAMES
            # A recording by this edition lacks a control only if it has been damaged.
            is_damaged = entry is None and is_unsettled(case) and not case.has_older_recording
            if new or is_lost or is_untested or is_damaged:
                return BaselineStatus("regression", _why_unsupported(entry, case))
            return BaselineStatus("skip", case.reason)
        if new:
            return BaselineStatus("regression", self._why_failing(entry, case, new))
        if entry and change.kind == "fixed":
            return BaselineStatus("fixed", f"was {describe(entry.causes) or entry.verdict}")
        if case.verdict == "pass":
            return BaselineStatus("pass")
        excuse = "known failure" if entry and entry.verdict == "fail" else "does not fail the run"
        return BaselineStatus("known", f"{excuse}: {describe(causes(case))}")

    def _fail_on(self, name: str) -> FailOn:
        """Return what fails a target's cases. Where a stand-in writes the replies, no failure is a model's doing."""
        if name in self.standins and "server" in self.fail_on.blames:
            return FailOn(BLAMES, self.fail_on.codes)
        return self.fail_on

    def _why_failing(self, entry: Standing | None, case: CaseResult, new: set[Cause]) -> str:
        if case.verdict == "pass":
            messages = [found.message for found in case.findings if found.code in {cause.code for cause in new}]
            why = "not in the baseline" if entry else "named by --fail-on"
            return f"has a warning that is {why}: {describe(new)}: {'; '.join(messages)}"
        if entry is None:
            return f"not in the baseline: {describe(new)}" if self.baseline.targets else ""
        if entry.verdict == "fail":
            return f"fails for a new reason: {describe(new)}"
        return f"{_VERDICT_PHRASES[entry.verdict]} in the baseline, and now fails: {describe(new)}"

    def target_problems(self, name: str, cases: Sequence[CaseResult]) -> list[str]:
        """Return the reasons for which a target fails the run, whatever became of its single tests."""
        problems = []
        unaccepted = [] if self.updates_baseline else [case for case in cases if not self._is_accepted(name, case)]
        with_tools = [case for case in cases if case.tools and case.verdict != "error"]
        refusals = [case for case in unaccepted if is_refused(case)]
        if refusals and with_tools and all(case.verdict == "unsupported" for case in with_tools):
            problems.append(f"the server refused the tools, so tool calling was not tested. {refusals[0].reason}")
        elif unaccepted and all(case.verdict == "unsupported" for case in cases):
            problems.append(f"nothing was judged, since every case is unsupported. The first: {cases[0].reason}")
        elif any(map(needs_call, unaccepted)) and not any(map(has_call, cases)):
            problems.append("no tool call ever came through.")
        if self.min_pass_rate is not None:
            rate = pass_rate(cases)
            if rate is None or rate < self.min_pass_rate:
                found = "nothing was judged" if rate is None else f"{rate:.1%} passed"
                problems.append(f"{found}, and --min-pass-rate is {self.min_pass_rate:.1%}.")
        return problems

    def _is_accepted(self, name: str, case: CaseResult) -> bool:
        entry = self.entries(name).get(case.scenario)
        return entry is not None and entry.verdict == case.verdict

    def notes(self, name: str, cases: Iterable[CaseResult], unasked: Collection[str]) -> list[str]:
        """Return what a reader should know about a target's cases, though it does not fail the run.

        `unasked` are the scenarios whose stored results hold a fault in a mode that the run did not play.
        """
        judged = [case for case in cases if error_of(case) is None]
        notes = []
        if unsettled := sum(map(is_unsettled, judged)):
            notes.append(
                f"the recordings of {count(unsettled, 'case')} lack a control request. --record would settle the blame."
            )
        compared = [] if self.updates_baseline else judged
        kinds = {case.scenario: _change(self.entries(name).get(case.scenario), case).kind for case in compared}
        kinds |= dict.fromkeys(sorted(unasked), "unasked")
        for kind, note in _NOTES.items():
            if scenarios := [scenario for scenario, its_kind in kinds.items() if its_kind == kind]:
                notes.append(note.format(some_of(scenarios)))
        return notes


def _change(entry: Standing | None, case: CaseResult) -> Change:
    if entry is None:
        errors = causes(case)
        return Change("worse" if errors else "same", frozenset(errors))
    # An entry does not say which replies it accepted, but none can have been recorded under a later edition.
    return change_since(entry, case, has_same_replies=case.has_older_recording)


def _counted(fail_on: FailOn, entry: Standing | None, case: CaseResult, change: Change) -> set[Cause]:
    """Return the new causes that `--fail-on` counts, with the new warnings that it names."""
    blames = fail_on.blames
    is_only_old = case.has_older_recording and entry is None
    if is_unsettled(case) and not is_only_old:
        blames = BLAMES  # the control that was never asked might have blamed anyone
    named = {cause for cause in causes(case, "warning") if cause.code in fail_on.codes}
    if entry:
        named = new_warnings(entry, named - losses(case))
    return named | {cause for cause in change.new if cause.blame in blames or cause.code in fail_on.codes}


def pass_rate(cases: Sequence[CaseResult]) -> float | None:
    """Return the share of cases that passed, out of those that were judged or refused. None if none was judged."""
    if not any(case.verdict in ("pass", "fail") for case in cases):
        return None
    against = sum(map(_counts_against_rate, cases))
    passed = sum(case.verdict == "pass" and not _counts_against_rate(case) for case in cases)
    return passed / (passed + against)


def _counts_against_rate(case: CaseResult) -> bool:
    is_dropped = case.verdict == "pass" and any(cause.code == Code.INPUT_DROPPED for cause in losses(case))
    return case.verdict == "fail" or is_refused(case) or is_dropped


def needs_call(case: CaseResult) -> bool:
    """Return whether the case was answered, and did not pass for want of a call, or of the right one."""
    if case.probe == "parser":
        return case.verdict in ("fail", "unsupported")
    if case.verdict != "fail":
        return False
    expected = [turn.expected.get("calls") for attempt in case.attempts for turn in attempt.turns if turn.expected]
    return any(expected)


def has_call(case: CaseResult) -> bool:
    """Return whether any reply of the case held a call."""
    return any(turn.calls for attempt in case.attempts for turn in attempt.turns)


def _excused(case: CaseResult, reason: str) -> BaselineStatus:
    if case.verdict == "unsupported":
        return BaselineStatus("skip", case.reason)
    return BaselineStatus("pass") if case.verdict == "pass" else BaselineStatus("known", reason)


def _why_unsupported(entry: Standing | None, case: CaseResult) -> str:
    if entry and entry.verdict != "unsupported":
        return f"{_VERDICT_PHRASES[entry.verdict]} in the baseline, and is now unsupported: {case.reason}"
    return f"not tested: {case.reason} (--update-baseline accepts this as unsupported)"
