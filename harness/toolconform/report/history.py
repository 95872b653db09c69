"""`<reports>/history.json`: the outcomes that were last published, and which of them had changed.

A change is kept until its case is recorded on a later day or changes again. So publishing the same results twice gives
the same files, and a run that is filtered or resumed does not erase the changes of its other cases.
"""

from pathlib import Path
from typing import Literal, NamedTuple

from msgspec import Struct

from toolconform.formats import jsonfile
from toolconform.formats.files import write_atomically
from toolconform.report import words
from toolconform.report.columns import Column
from toolconform.report.tally import Outcome, Scored
from toolconform.results.model import MAX_BYTES

FILE_NAME = "history.json"

_FORMAT = 1
_CURE = "Restore it from git, or delete it to forget what changed."


class Published(Struct, array_like=True, gc=False):
    """What was published about one case."""

    outcome: Outcome
    version: str
    recorded: str
    server: str


class Entry(Struct, array_like=True, omit_defaults=True, gc=False):
    latest: Published
    previous: Published | None = None


class History(Struct):
    format: int
    targets: dict[str, dict[str, Entry]]


class Change(NamedTuple):
    """The cases of one target that broke, or were fixed, since they were last published."""

    column: Column
    direction: Literal["broke", "fixed"]
    cases: list[Scored]
    before: Published  # of the first case

    def sentence(self) -> str:
        verb = "stopped passing" if self.direction == "broke" else "began to pass"
        since = ", ".join(filter(None, (self.before.recorded, self.before.server)))
        return f"{words.cases(len(self.cases))} {verb}" + (f" since {since}" if since else "")


def update_history(reports_dir: Path, columns: list[Column]) -> list[Change] | None:
    """Store the outcomes of `columns` and return the changes. None means that no case has an earlier run."""
    path = reports_dir / FILE_NAME
    stored = jsonfile.read(path, History, _FORMAT, _CURE, MAX_BYTES).targets if path.exists() else {}
    targets = {column.target.name: _entries(column, stored.get(column.target.name, {})) for column in columns}
    write_atomically(path, jsonfile.encode_by_target(_FORMAT, targets))
    if not any(entry.previous for entries in targets.values() for entry in entries.values()):
        return None
    changes = [change for column in columns for change in _changes(column, targets[column.target.name])]
    return sorted(changes, key=lambda change: (change.direction, -len(change.cases)))


def _entries(column: Column, stored: dict[str, Entry]) -> dict[str, Entry]:
    entries = {}
    for scored in column.total.cases:
        case, entry = scored.case, stored.get(scored.case.scenario)
        now = Published(scored.outcome, case.version, case.recorded, column.target.server)
        if scored.outcome in ("error", "inapplicable"):
            pass  # There is no new verdict, so the last one stays.
        elif entry is None or entry.latest.version != now.version:
            entry = Entry(now)
        elif (entry.latest.outcome, entry.latest.recorded) != (now.outcome, now.recorded):
            entry = Entry(now, entry.latest)
        if entry:
            entries[case.scenario] = entry
    return entries


def _changes(column: Column, entries: dict[str, Entry]) -> list[Change]:
    changes: dict[str, Change] = {}
    for scored in column.total.cases:
        entry = entries.get(scored.case.scenario)
        if entry is None or entry.previous is None or entry.latest.outcome != scored.outcome:
            continue
        passes = scored.outcome == "pass"
        if passes != (entry.previous.outcome == "pass"):
            change = Change(column, "fixed" if passes else "broke", [], entry.previous)
            changes.setdefault(change.direction, change).cases.append(scored)
    return list(changes.values())
