"""Why a case fails, without the wording, ids and values that change from run to run."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from toolconform.core.codes import Blame, Code
from toolconform.results.model import Attempt, CaseResult

StreamMode = Literal["unstreamed", "streamed"]


class Cause(Struct, frozen=True, order=True, omit_defaults=True):
    code: Code
    blame: Blame
    path: str = ""
    turn: int = 1
    mode: Literal[StreamMode, ""] = ""  # empty for a finding that no attempt holds


def mode_of(attempt: Attempt) -> StreamMode:
    return "streamed" if attempt.stream else "unstreamed"


def causes(case: CaseResult) -> set[Cause]:
    errors = {(found.code, found.blame, found.path) for found in case.findings if found.severity == "error"}
    placed = {
        Cause(found.code, found.blame, found.path, number, mode_of(attempt))
        for attempt in case.attempts
        for number, turn in enumerate(attempt.turns, 1)
        for found in turn.findings
        if found.severity == "error"
    }
    return placed | {Cause(*error) for error in errors - {(cause.code, cause.blame, cause.path) for cause in placed}}


def describe(found: Iterable[Cause]) -> str:
    """As in `arg-wrong-value at add.a (model, streamed)`. A cause seen in both modes is named once."""
    modes: dict[tuple[str, str, str, int], list[str]] = {}
    for cause in sorted(found):
        modes.setdefault((cause.code, cause.blame, cause.path, cause.turn), []).append(cause.mode)
    parts = []
    for (code, blame, path, turn), seen in modes.items():
        notes = [blame, f"turn {turn}" if turn > 1 else "", seen[0] if len(seen) == 1 else ""]
        parts.append(f"{code}{f' at {path}' if path else ''} ({', '.join(filter(None, notes))})")
    return ", ".join(parts)
