"""Says what became of a case since an earlier outcome. The gate, `diff` and the history all ask here."""

from typing import Literal, NamedTuple

from msgspec import Struct

from toolconform.core.codes import Code
from toolconform.results.causes import Cause, causes, is_refused, is_unsettled, losses, mode_of
from toolconform.results.editions import is_newly_ruled
from toolconform.results.model import CaseResult


class Standing(Struct, omit_defaults=True):
    """The outcome of a case, without what differs from run to run. An entry of the baseline is one."""

    verdict: Literal["pass", "fail", "unsupported"]
    causes: list[Cause] = []
    warnings: list[Cause] | None = None  # None only in a file that has yet to be migrated
    file: str = ""  # as in the case's result
    edition: int = 0


ChangeKind = Literal[
    "worse",  # it has a new cause, or it passed and is now unsupported, or it failed and is now refused
    "untested",  # it failed, and this run could not tell whether it still does
    "unasked",  # it failed in a mode that this run did not play
    "fixed",
    "rejudged",  # it would be worse or untested, but the replies are the same and only our rules have changed
    "changed",  # it has lost a cause, or a cause has lost its blame
    "same",
]


class Change(NamedTuple):
    kind: ChangeKind
    new: frozenset[Cause] = frozenset()  # the errors, and the warnings of lost support, that make it worse


def standing_of(case: CaseResult) -> Standing:
    """Return the standing of a case that did not end in an error."""
    assert case.verdict != "error"
    return Standing(case.verdict, sorted(causes(case)), sorted(causes(case, "warning")), case.file, case.edition)


def change_since(before: Standing, case: CaseResult, *, has_same_replies: bool) -> Change:
    """Return what became of a case. An edit to its scenario excuses nothing.

    If `before` was judged from the same replies under other rules, only what the replies themselves show can make
    the case worse.
    """
    change = _change(before, case)
    has_other_rules = before.edition < case.edition or is_unsettled(case)
    if change.kind not in ("worse", "untested") or not (has_same_replies and has_other_rules):
        return change
    if not any(attempt.turns for attempt in case.attempts):
        return change  # the scenario can no longer be sent, so no reply was judged at all
    if before.verdict == "unsupported":
        return Change("rejudged")
    if before.verdict == "pass" and is_refused(case):
        return change
    new = frozenset(cause for cause in change.new if not is_newly_ruled(cause, before.causes, case.scenario))
    return Change("worse", new) if new else Change("rejudged")


def _change(before: Standing, case: CaseResult) -> Change:
    errors = causes(case)
    new_errors = {cause for cause in errors if not any(_is_known_as(cause, known) for known in before.causes)}
    new = frozenset(new_errors | new_warnings(before, losses(case)))
    if new:
        return Change("worse", new)
    if case.verdict == "unsupported" and before.verdict != "unsupported":
        return Change("worse" if before.verdict == "pass" or is_refused(case) else "untested")
    faults = [*before.causes, *(cause for cause in before.warnings or () if _is_loss(cause, case))]
    if any(is_unasked(cause, case) for cause in faults):
        return Change("unasked")
    was_sound = before.verdict == "pass" and not faults
    if case.verdict == "pass" and not losses(case) and not was_sound:
        return Change("fixed")
    return Change("same" if errors == set(before.causes) else "changed")


def _is_loss(warning: Cause, case: CaseResult) -> bool:
    return bool(case.probe) and warning.code == Code.INPUT_DROPPED


def _is_known_as(cause: Cause, known: Cause) -> bool:
    """Return whether two causes are one symptom, which has not moved to or from the server.

    Whether the rest is the model's or undecided depends on what the controls could see.
    """
    if (cause.code, cause.turn, cause.mode) != (known.code, known.turn, known.mode):
        return False
    if known.path not in ("", cause.path):
        return False
    return cause.blame == "undecided" or (cause.blame == "server") == (known.blame == "server")


def new_warnings(before: Standing, warnings: set[Cause]) -> set[Cause]:
    """Return those of the warnings that `before` has neither as a warning nor as an error."""
    known = {(cause.code, cause.path, cause.mode) for cause in (*(before.warnings or ()), *before.causes)}
    return {cause for cause in warnings if (cause.code, cause.path, cause.mode) not in known}


def is_unasked(cause: Cause, case: CaseResult) -> bool:
    """Return whether an earlier cause arose in a mode that the case did not play, and so says nothing about."""
    return bool(cause.mode and case.attempts) and cause.mode not in {mode_of(attempt) for attempt in case.attempts}
