"""Decides which cases, and which targets, fail a run."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, get_args

from msgspec import Struct
from msgspec.structs import replace

from toolconform.core.codes import Blame, Code
from toolconform.core.errors import ToolconformError, did_you_mean
from toolconform.core.wording import count
from toolconform.results.baseline import Baseline, Entry, error_of
from toolconform.results.causes import Cause, causes, describe, is_refused, losses, mode_of
from toolconform.results.model import CaseResult

BLAMES: frozenset[str] = frozenset(get_args(Blame))

# A baseline of the first release can hold no other codes, whatever its cassettes show.
_FIRST_RELEASE_CODES = frozenset(
    """
    index-missing index-reused index-not-dense call-split id-or-type-missing id-duplicate id-unstable name-repeated
    args-resent block-sequence-broken responses-events-broken args-not-string args-double-encoded args-invalid-json
    args-wrong-type args-value-altered call-leaked-to-text name-has-markup call-swallowed call-phantom args-empty
    finish-not-tool-calls finish-without-call length-masked stream-unterminated error-in-200 envelope-malformed
    generation-rejected status-misleading output-cut tool-choice-ignored parallel-false-ignored strict-not-enforced
    format-blocks-tools request-rejected request-crashes-server input-dropped context-truncated own-turn-rejected
    opaque-state-lost probe-inconclusive call-missing call-unexpected tool-wrong tool-unknown arg-missing arg-invented
    arg-off-schema arg-wrong-value text-wrong assertion-failed
    """.split()  # noqa: SIM905
)
_VERDICT_PHRASES = {"pass": "passes", "fail": "fails for another reason", "unsupported": "is unsupported"}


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
    is_replay: bool = False
    updates_baseline: bool = False
    min_pass_rate: float | None = None
    fail_on: FailOn = FailOn()

    def entries(self, name: str) -> dict[str, Entry]:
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
        errors, warnings = self._new_errors(entry, case), self._new_warnings(entry, case)
        if case.verdict == "unsupported":
            if self._is_lost_support(entry, case) or warnings:
                return BaselineStatus("regression", _why_unsupported(entry, case))
            return BaselineStatus("skip", case.reason)
        if errors or warnings:
            return BaselineStatus("regression", self._why_failing(entry, case, errors | warnings))
        if case.verdict == "pass":
            return _passing(entry, case)
        excuse = "known failure" if entry and entry.verdict == "fail" else "does not fail the run"
        return BaselineStatus("known", f"{excuse}: {describe(causes(case))}")

    def _new_errors(self, entry: Entry | None, case: CaseResult) -> set[Cause]:
        fail_on = self.fail_on
        errors = {cause for cause in causes(case) if cause.blame in fail_on.blames or cause.code in fail_on.codes}
        if entry is None:
            return errors
        return {cause for cause in errors.difference(entry.causes) if not self._is_only_ruled_anew(entry, case, cause)}

    def _is_only_ruled_anew(self, entry: Entry, case: CaseResult, cause: Cause) -> bool:
        """Return whether a cause differs from the entry only through a missing control, or through newer rules."""
        is_unsettled = any(found.unsettled and found.code == cause.code for found in case.findings)
        has_newer_rules = entry.is_from_first_release and self.is_replay
        if has_newer_rules and cause.code not in _FIRST_RELEASE_CODES:
            return True
        for known in entry.causes:
            if is_unsettled:
                known = replace(known, code=cause.code)
            if is_unsettled or has_newer_rules:
                known = replace(known, blame=cause.blame)
            if entry.is_from_first_release and not known.path:
                known = replace(known, path=cause.path)
            if known == cause:
                return True
        return False

    def _new_warnings(self, entry: Entry | None, case: CaseResult) -> set[Cause]:
        """Return the warnings that `--fail-on` names, and the support that was lost since the baseline."""
        warnings = {cause for cause in causes(case, "warning") if cause.code in self.fail_on.codes}
        if entry is None:
            return warnings
        lost = losses(case) if "server" in self.fail_on.blames else set()
        if entry.warnings is None:
            # Such an entry vouches for the recordings, but cannot say whether a live server always dropped this.
            if self.is_replay or entry.verdict != "pass":
                return warnings
            return warnings | {cause for cause in lost if cause.code == Code.INPUT_DROPPED}
        warnings |= lost
        known = {(cause.code, cause.path, cause.mode) for cause in (*entry.warnings, *entry.causes)}
        return {cause for cause in warnings if (cause.code, cause.path, cause.mode) not in known}

    def _is_lost_support(self, entry: Entry | None, case: CaseResult) -> bool:
        if entry is None:
            # A refusal is one of the answers that a probe asks for. A scenario that is refused goes untested.
            return is_refused(case) and not case.probe and self.fail_on.blames == BLAMES
        if entry.verdict == "unsupported":
            return False
        if is_refused(case):
            return True
        has_newer_rules = entry.is_from_first_release and self.is_replay and bool(case.probe)
        return entry.verdict == "pass" and not has_newer_rules and not any(found.unsettled for found in case.findings)

    def _why_failing(self, entry: Entry | None, case: CaseResult, new: set[Cause]) -> str:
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

    def notes(self, cases_by_target: Mapping[str, Mapping[str, CaseResult]]) -> list[str]:
        """Return what a reader should know about the run's cases, though it does not fail the run."""
        pairs = [
            (case, self.entries(name).get(scenario))
            for name, cases in cases_by_target.items()
            for scenario, case in cases.items()
        ]
        notes = []
        if unsettled := sum(any(found.unsettled for found in case.findings) for case, _ in pairs):
            notes.append(
                f"The recordings of {count(unsettled, 'case')} lack a control request. --record would settle the blame."
            )
        passed_before = [
            case for case, entry in pairs if entry and entry.verdict == "pass" and entry.is_from_first_release
        ]
        newer = {cause.code for case in passed_before for cause in causes(case)} - _FIRST_RELEASE_CODES
        if newer and self.is_replay:
            notes.append(f"Checks newer than the baseline found {', '.join(sorted(newer))}, which a live run fails on.")
        has_old_probes = any(case.probe and entry and entry.is_from_first_release for case, entry in pairs)
        if has_old_probes and not self.updates_baseline:
            notes.append(
                "The baseline is too old to hold warnings, so every dropped keyword fails a live run, and none fails "
                "a replay. Run with --update-baseline."
            )
        return notes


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


def _why_unsupported(entry: Entry | None, case: CaseResult) -> str:
    if entry and entry.verdict != "unsupported":
        return f"{_VERDICT_PHRASES[entry.verdict]} in the baseline, and is now unsupported: {case.reason}"
    return f"not tested: {case.reason} (--update-baseline accepts this as unsupported)"


def _passing(entry: Entry | None, case: CaseResult) -> BaselineStatus:
    if entry is None or entry.verdict == "pass":
        return BaselineStatus("pass")
    if entry.verdict == "unsupported":
        return BaselineStatus("fixed", "was unsupported")
    # A run with `--stream off` says nothing about a failure of the stream.
    tried = {"", *map(mode_of, case.attempts)}
    if case.attempts and any(cause.mode not in tried for cause in entry.causes):
        return BaselineStatus("pass")
    return BaselineStatus("fixed", f"was {describe(entry.causes)}")
