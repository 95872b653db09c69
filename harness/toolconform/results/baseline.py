"""Reads and writes `<reports>/baseline.json`, which holds the accepted outcome of each case."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import get_args

from msgspec import Struct

from toolconform.core.codes import Code
from toolconform.core.errors import InputError
from toolconform.formats import jsonfile
from toolconform.formats.files import write_atomically
from toolconform.results.causes import Cause, StreamMode
from toolconform.results.changes import Standing, is_unasked, standing_of
from toolconform.results.locking import locked
from toolconform.results.model import FORMAT, MAX_BYTES, CaseResult
from toolconform.results.store import load_results

FILE_NAME = "baseline.json"

_CURE = "Restore it from git, or delete it and run again with --update-baseline."


class Baseline(Struct):
    """The entries, by target name and scenario id."""

    format: int
    targets: dict[str, dict[str, Standing]]
    # The targets file that lists each target, or "" if none does. Of a target that is absent here, that is unknown.
    listed_in: dict[str, str] = {}

    def accept(self, name: str, cases: Iterable[CaseResult], drop: Collection[str] = ()) -> None:
        """Replace a target's entries for the judged `cases`, and delete those for the scenario ids in `drop`."""
        earlier = self.targets.get(name, {})
        kept = {scenario: entry for scenario, entry in earlier.items() if scenario not in drop}
        judged = (case for case in cases if error_of(case) is None)
        self.targets[name] = kept | {case.scenario: _accepted(case, earlier.get(case.scenario)) for case in judged}


def error_of(case: CaseResult) -> str | None:
    """Return why the case, or one of its attempts, could not be judged. None means that all were."""
    if case.verdict == "error":
        return case.reason
    return next((attempt.reason for attempt in case.attempts if attempt.verdict == "error"), None)


def load_baseline(reports_dir: Path) -> Baseline:
    """Return the folder's baseline, which has no targets if there is no file."""
    path = reports_dir / FILE_NAME
    if not path.exists():
        return Baseline(FORMAT, {})
    baseline = jsonfile.read(path, Baseline, FORMAT, _CURE, MAX_BYTES)
    _migrate(baseline, reports_dir)
    return baseline


def _migrate(baseline: Baseline, reports_dir: Path) -> None:
    """Complete the entries that have neither warnings nor a file, as the first release wrote them."""
    old = {
        (name, scenario): entry
        for name, entries in baseline.targets.items()
        for scenario, entry in entries.items()
        if entry.warnings is None
    }
    if not old:
        return
    files = {}
    with suppress(InputError):  # the run reports a damaged results file when it saves its own
        stored = load_results(reports_dir)
        files = {(results.target.name, case.scenario): case.file for results in stored for case in results.cases}
    for key, entry in old.items():
        entry.file = files.get(key, "")
        # Such an entry accepted the refusal of any one mode.
        entry.warnings = [Cause(Code.REQUEST_REJECTED, "server", mode=mode) for mode in get_args(StreamMode)]


@contextmanager
def updating_baseline(reports_dir: Path) -> Iterator[Baseline]:
    """Yield the folder's baseline as it is now, and save it afterwards. Other runs wait meanwhile."""
    with locked(reports_dir):
        baseline = load_baseline(reports_dir)
        yield baseline
        write_atomically(reports_dir / FILE_NAME, _encode(baseline))


def _accepted(case: CaseResult, before: Standing | None) -> Standing:
    """Return the case's entry, which keeps what was known of a mode that it did not play."""
    entry = standing_of(case)
    if before is None:
        return entry
    entry.causes = sorted(entry.causes + [cause for cause in before.causes if is_unasked(cause, case)])
    kept_warnings = [cause for cause in before.warnings or () if is_unasked(cause, case)]
    entry.warnings = sorted([*(entry.warnings or ()), *kept_warnings])
    if entry.causes:
        entry.verdict = "fail"
    return entry


def _encode(baseline: Baseline) -> bytes:
    targets = {name: entries for name, entries in baseline.targets.items() if entries}
    listed_in = {name: file for name, file in baseline.listed_in.items() if name in targets}
    return jsonfile.encode_by_target(FORMAT, targets, listed_in=listed_in)
