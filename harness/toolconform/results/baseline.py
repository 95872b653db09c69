"""Reads and writes `<reports>/baseline.json`, which holds the accepted outcome of each case."""

from collections.abc import Collection, Iterable
from pathlib import Path
from typing import Literal

from msgspec import Struct

from toolconform.formats import jsonfile
from toolconform.formats.files import write_atomically
from toolconform.results.causes import Cause, causes
from toolconform.results.locking import locked
from toolconform.results.model import FORMAT, MAX_BYTES, CaseResult

FILE_NAME = "baseline.json"

_CURE = "Restore it from git, or delete it and run again with --update-baseline."


class Entry(Struct, omit_defaults=True):
    """The accepted outcome of one case."""

    verdict: Literal["pass", "fail", "unsupported"]
    causes: list[Cause] = []
    warnings: list[Cause] | None = None
    file: str = ""  # as in the case's result

    @property
    def is_from_first_release(self) -> bool:
        """Whether the first release wrote the entry. It stored no warnings, and ruled by fewer checks."""
        return self.warnings is None


class Baseline(Struct):
    """The entries, by target name and scenario id."""

    format: int
    targets: dict[str, dict[str, Entry]]


def error_of(case: CaseResult) -> str | None:
    """Return why the case, or one of its attempts, could not be judged. None means that all were."""
    if case.verdict == "error":
        return case.reason
    return next((attempt.reason for attempt in case.attempts if attempt.verdict == "error"), None)


def load_baseline(reports_dir: Path) -> Baseline:
    """Return the folder's baseline, which has no targets if there is no file."""
    path = reports_dir / FILE_NAME
    return jsonfile.read(path, Baseline, FORMAT, _CURE, MAX_BYTES) if path.exists() else Baseline(FORMAT, {})


def update_baseline(reports_dir: Path, name: str, cases: Iterable[CaseResult], drop: Collection[str] = ()) -> None:
    """Replace a target's entries for the judged `cases`, and delete those for the scenario ids in `drop`."""
    with locked(reports_dir):
        targets = load_baseline(reports_dir).targets
        entries = {scenario: entry for scenario, entry in targets.get(name, {}).items() if scenario not in drop}
        for case in cases:
            if case.verdict != "error" and error_of(case) is None:
                warnings = sorted(causes(case, "warning"))
                entries[case.scenario] = Entry(case.verdict, sorted(causes(case)), warnings, case.file)
        targets[name] = entries
        kept = {each: its_entries for each, its_entries in targets.items() if its_entries}
        write_atomically(reports_dir / FILE_NAME, jsonfile.encode_by_target(FORMAT, kept))
