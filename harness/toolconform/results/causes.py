"""Reduces a case's findings to causes, which stay the same when wording, ids and values change between runs."""

from collections.abc import Iterable
from itertools import groupby
from operator import attrgetter
from typing import Literal

from msgspec import Struct

from toolconform.core.codes import Blame, Code, Severity
from toolconform.results.model import Attempt, CaseResult

StreamMode = Literal["unstreamed", "streamed"]


class Cause(Struct, frozen=True, order=True, omit_defaults=True):
    """The kind of a finding, and where in the case it arose."""

    code: Code
    blame: Blame
    path: str = ""
    turn: int = 1
    mode: Literal[StreamMode, ""] = ""  # empty for a finding that no attempt holds


def mode_of(attempt: Attempt) -> StreamMode:
    """Return the name of the attempt's stream mode."""
    return "streamed" if attempt.stream else "unstreamed"


def causes(case: CaseResult, severity: Severity = "error") -> set[Cause]:
    """Return the causes of the case's findings of one severity."""
    kinds = {(found.code, found.blame, found.path) for found in case.findings if found.severity == severity}
    if not kinds:
        return set()
    in_attempts = {
        Cause(found.code, found.blame, found.path, number, mode_of(attempt))
        for attempt in case.attempts
        for number, turn in enumerate(attempt.turns, 1)
        for found in turn.findings
        if found.severity == severity
    }
    elsewhere = kinds - {(cause.code, cause.blame, cause.path) for cause in in_attempts}
    return in_attempts | {Cause(*kind) for kind in elsewhere}


def losses(case: CaseResult) -> set[Cause]:
    """Return the warnings that mean lost support: a refused request, or input that a probe saw dropped."""
    codes = (Code.REQUEST_REJECTED, Code.INPUT_DROPPED) if case.probe else (Code.REQUEST_REJECTED,)
    return {cause for cause in causes(case, "warning") if cause.code in codes}


def is_refused(case: CaseResult) -> bool:
    """Return whether the case is `unsupported` because the server refused its request."""
    return case.verdict == "unsupported" and any(found.code == Code.REQUEST_REJECTED for found in case.findings)


def is_unsettled(case: CaseResult) -> bool:
    """Return whether the case's recording lacks a control that its ruling needs."""
    return any(found.control_missing for found in case.findings)


def describe(found: Iterable[Cause]) -> str:
    """Return causes as in `arg-wrong-value at add.a (model, streamed)`. One seen in both modes is named once."""
    parts = []
    for (code, blame, path, turn), alike in groupby(sorted(found), key=attrgetter("code", "blame", "path", "turn")):
        modes = [cause.mode for cause in alike]
        notes = [blame, f"turn {turn}" if turn > 1 else "", modes[0] if len(modes) == 1 else ""]
        place = f" at {path}" if path else ""
        parts.append(f"{code}{place} ({', '.join(filter(None, notes))})")
    return ", ".join(parts)
