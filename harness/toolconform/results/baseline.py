"""`<reports>/baseline.json`: the failures that are known, and what counts as a regression."""

from collections.abc import Collection, Iterable, Mapping
from pathlib import Path
from typing import Literal, NamedTuple

from msgspec import Struct

from toolconform.formats import jsonfile
from toolconform.formats.files import write_atomically
from toolconform.results.causes import Cause, causes, describe, mode_of
from toolconform.results.locking import locked
from toolconform.results.model import FORMAT, MAX_BYTES, CaseResult

FILE_NAME = "baseline.json"

_CURE = "Restore it from git, or delete it and run again with --update-baseline."


class BaselineStatus(NamedTuple):
    kind: Literal["pass", "known", "regression", "fixed", "skip", "error"]
    reason: str = ""


class Entry(Struct, omit_defaults=True):
    verdict: Literal["pass", "fail", "unsupported"]
    causes: list[Cause] = []


class Baseline(Struct):
    format: int
    targets: dict[str, dict[str, Entry]]

    def standing(self, target_name: str, case: CaseResult) -> BaselineStatus:
        if (error := _error(case)) is not None:
            return BaselineStatus("error", error)
        entry = self.targets.get(target_name, {}).get(case.scenario)
        if case.verdict == "fail":
            return _failing(entry, causes(case))
        if case.verdict == "pass":
            return _passing(entry, case)
        if entry and entry.verdict == "pass":
            return BaselineStatus("regression", f"passes in the baseline, and is now unsupported: {case.reason}")
        return BaselineStatus("skip", case.reason)


def _error(case: CaseResult) -> str | None:
    """Why the case, or one of its attempts, could not be judged."""
    if case.verdict == "error":
        return case.reason
    return next((attempt.reason for attempt in case.attempts if attempt.verdict == "error"), None)


def _failing(entry: Entry | None, now: set[Cause]) -> BaselineStatus:
    if entry is None:
        return BaselineStatus("regression", f"not in the baseline: {describe(now)}")
    if entry.verdict != "fail":
        before = "passes" if entry.verdict == "pass" else "is unsupported"
        return BaselineStatus("regression", f"{before} in the baseline, and now fails: {describe(now)}")
    if new := now.difference(entry.causes):
        return BaselineStatus("regression", f"fails for a new reason: {describe(new)}")
    return BaselineStatus("known", f"known failure: {describe(now)}")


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


def load_baseline(reports_dir: Path) -> Baseline | None:
    path = reports_dir / FILE_NAME
    return jsonfile.read(path, Baseline, FORMAT, _CURE, MAX_BYTES) if path.exists() else None


def update_baseline(
    reports_dir: Path, cases_by_target: Mapping[str, Iterable[CaseResult]], *, existing: Collection[str] | None = None
) -> None:
    """Replaces the entries of the cases given, and drops those of their targets that are not in `existing`."""
    with locked(reports_dir):
        targets = (load_baseline(reports_dir) or Baseline(FORMAT, {})).targets
        for name, cases in cases_by_target.items():
            entries = targets.setdefault(name, {})
            if existing is not None:
                for gone in entries.keys() - set(existing):
                    del entries[gone]
            for case in cases:
                if case.verdict != "error" and _error(case) is None:
                    entries[case.scenario] = Entry(case.verdict, sorted(causes(case)))
        body = jsonfile.lines((_encode_target(name, targets[name]) for name in sorted(targets) if targets[name]), 1)
        write_atomically(reports_dir / FILE_NAME, b'{"format":%d,"targets":{%b\n}}\n' % (FORMAT, body))


def _encode_target(name: str, entries: dict[str, Entry]) -> bytes:
    pairs = (jsonfile.encode({scenario: entries[scenario]})[1:-1] for scenario in sorted(entries))
    return b"%b:{%b\n }" % (jsonfile.encode(name), jsonfile.lines(pairs, 2))


def pass_rate(cases: Iterable[CaseResult]) -> float | None:
    """Passed out of judged, from 0 to 1. None when nothing was judged."""
    judged = [case.verdict for case in cases if case.verdict in ("pass", "fail")]
    return judged.count("pass") / len(judged) if judged else None
