"""`<reports>/history.json`: the outcomes that were last published, and which of them had changed.

A change is kept until its case is asked again or changes again. So publishing the same results twice gives
the same files, and a run that is filtered or resumed does not erase the changes of its other cases.
"""

from pathlib import Path
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from toolconform.formats import jsonfile
from toolconform.formats.files import write_atomically
from toolconform.report import words
from toolconform.report.columns import Column
from toolconform.report.tally import Outcome, Scored
from toolconform.results.model import MAX_BYTES

FILE_NAME = "history.json"

_FORMAT = 1
_CURE = "Restore it from git, or delete it to forget what changed."

Direction = Literal["broke", "changed", "fixed"]
_VERBS: dict[Direction, str] = {"broke": "stopped passing", "changed": "failed in a new way", "fixed": "began to pass"}


class Published(Struct, array_like=True, gc=False):
    """What was published about one case."""

    outcome: Outcome
    version: str
    recorded: str
    server: str
    seconds: float = 0  # of its replies, which tells two runs of one day apart
    streams: tuple[bool, ...] = ()  # the modes that the outcome is about


class Entry(Struct, array_like=True, omit_defaults=True, gc=False):
    latest: Published
    previous: Published | None = None


class History(Struct):
    format: int
    targets: dict[str, dict[str, Entry]]


class Change(NamedTuple):
    """The cases of one target whose outcome has changed in one way since they were last published."""

    column: Column
    direction: Direction
    cases: list[Scored]
    before: Published  # of the first case

    def sentence(self) -> str:
        since = ", ".join(filter(None, (self.before.recorded, self.before.server)))
        return f"{words.cases(len(self.cases))} {_VERBS[self.direction]}" + (f" since {since}" if since else "")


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
        now = _published(scored, column.target.server)
        if scored.outcome in ("error", "inapplicable"):
            pass  # There is no new verdict, so the last one stays.
        elif entry is None or not _is_comparable(entry.latest, now):
            entry = Entry(now)
        elif replace(entry.latest, server=now.server) != now:
            entry = Entry(now, entry.latest)
        if entry:
            entries[case.scenario] = entry
    return entries


def _published(scored: Scored, server: str) -> Published:
    case = scored.case
    seconds = round(sum(turn.seconds or 0 for attempt in case.attempts for turn in attempt.turns), 3)
    streams = sorted({attempt.stream for attempt in case.attempts if attempt.verdict == case.verdict})
    return Published(scored.outcome, case.version, case.recorded, server, seconds, tuple(streams))


def _is_comparable(before: Published, now: Published) -> bool:
    """Return False for an edited scenario, and for outcomes in different modes: `--stream off` mends no stream."""
    return before.version == now.version and {before.streams, now.streams} != {(False,), (True,)}


def _changes(column: Column, entries: dict[str, Entry]) -> list[Change]:
    changes: dict[str, Change] = {}
    for scored in column.total.cases:
        entry = entries.get(scored.case.scenario)
        if entry is None or entry.previous is None or entry.latest.outcome != scored.outcome:
            continue
        if scored.outcome == entry.previous.outcome:
            continue
        direction: Direction = "broke" if entry.previous.outcome == "pass" else "changed"
        if scored.outcome == "pass":
            direction = "fixed"
        changes.setdefault(direction, Change(column, direction, [], entry.previous)).cases.append(scored)
    return list(changes.values())
