"""`<reports>/history.json`: the outcomes that were last published, and which of them had changed.

A change is kept until its case is asked again or changes again. So publishing the same results twice gives
the same files, and a run that is filtered or resumed does not erase the changes of its other cases.
"""

from collections import defaultdict
from pathlib import Path
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.formats import jsonfile
from toolconform.formats.files import write_atomically
from toolconform.report import words
from toolconform.report.columns import Column
from toolconform.report.tally import FAILURES, Outcome, Scored
from toolconform.results.causes import Cause, causes, losses
from toolconform.results.changes import Standing, change_since, standing_of
from toolconform.results.model import MAX_BYTES, CaseResult, seconds_of

FILE_NAME = "history.json"

_FORMAT = 1
_CURE = "Restore it from git, or delete it to forget what changed."

Direction = Literal["broke", "worse", "untested", "rejudged", "changed", "fixed"]
_VERBS: dict[Direction, str] = {
    "broke": "stopped passing",
    "worse": "failed in a new way",
    "untested": "went untested",
    "rejudged": "got another outcome from the same replies, under newer rules",
    "changed": "changed outcome without getting worse",
    "fixed": "began to pass",
}


class Published(Struct, array_like=True, omit_defaults=True, gc=False):
    """What was published about one case."""

    outcome: Outcome
    version: str
    recorded: str
    server: str
    seconds: float = 0  # of its replies, which tells two runs of one day apart
    streams: tuple[bool, ...] = ()  # the modes that the outcome is about
    standing: Standing | None = None  # None where an earlier edition published it


class Entry(Struct, array_like=True, omit_defaults=True, gc=False):
    latest: Published
    previous: Published | None = None


class History(Struct):
    format: int
    targets: dict[str, dict[str, Entry]]


class Change(Struct):
    """The cases of one target whose outcome has changed in one way since they were last published."""

    column: Column
    direction: Direction
    cases: list[Scored]
    text: str


def update_history(reports_dir: Path, columns: list[Column]) -> list[Change] | None:
    """Store the outcomes of `columns` and return the changes. None means that no case has an earlier run."""
    path = reports_dir / FILE_NAME
    stored = jsonfile.read(path, History, _FORMAT, _CURE, MAX_BYTES).targets if path.exists() else {}
    # What these results lack stays, since they may be those of one shard.
    targets = stored | {column.target.name: _entries(column, stored.get(column.target.name, {})) for column in columns}
    write_atomically(path, jsonfile.encode_by_target(_FORMAT, targets))
    changes = [change for column in columns for change in _changes(column, targets[column.target.name])]
    if not changes and not any(entry.previous for entries in targets.values() for entry in entries.values()):
        return None
    return sorted(changes, key=lambda change: (list(_VERBS).index(change.direction), -len(change.cases)))


def _entries(column: Column, stored: dict[str, Entry]) -> dict[str, Entry]:
    entries = dict(stored)
    for scored in column.cases:
        if scored.outcome == "error":
            continue  # There is no new verdict, so the last one stays.
        scenario, now = scored.case.scenario, _published(scored, column.target.server)
        entry = stored.get(scenario)
        if entry is None:
            if scored.outcome != "inapplicable":
                entries[scenario] = Entry(now)
        elif _is_news(entry.latest, now):
            entries[scenario] = Entry(now, entry.latest)
        else:
            entries[scenario] = Entry(replace(now, server=entry.latest.server), entry.previous)
    return entries


def _published(scored: Scored, server: str) -> Published:
    case = scored.case
    streams = sorted({attempt.stream for attempt in case.attempts if attempt.verdict == case.verdict})
    standing = replace(standing_of(case), file="")
    return Published(scored.outcome, case.version, case.recorded, server, seconds_of(case), tuple(streams), standing)


def _is_news(latest: Published, now: Published) -> bool:
    """Return whether the case was asked again, edited or judged otherwise since it was last published."""
    return replace(latest, server=now.server, standing=latest.standing or now.standing) != now


def _changes(column: Column, entries: dict[str, Entry]) -> list[Change]:
    moved: dict[Direction, dict[Scored, Published]] = defaultdict(dict)
    for scored in column.cases:
        entry = entries.get(scored.case.scenario)
        if entry and (scored.outcome == "error" or scored.case.later_error):
            moved["untested"][scored] = entry.latest
        elif entry and entry.previous and (direction := _direction(entry.previous, scored)):
            moved[direction][scored] = entry.previous
    changes = []
    for direction, cases in moved.items():
        before = next(iter(cases.values()))
        text, since = f"{words.cases(len(cases))} {_VERBS[direction]}", words.listed(before.recorded, before.server)
        if since and direction != "rejudged":
            text += f" since {since}"
        changes.append(Change(column, direction, list(cases), text))
    return changes


def _direction(before: Published, scored: Scored) -> Direction | None:
    case = scored.case
    standing = before.standing or _migrated(before, case)
    match change_since(standing, case, has_same_replies=before.seconds == seconds_of(case)).kind:
        case "worse":
            return "broke" if before.outcome == "pass" else "worse"
        case "untested" | "unasked":
            return "untested"
        case "fixed":
            return "fixed"
        case ("changed" | "rejudged") as kind if before.outcome != scored.outcome:
            return kind
    return None


def _migrated(before: Published, case: CaseResult) -> Standing:
    """Return the standing behind an outcome that was published with no causes: those of `case` that agree with it."""
    if before.outcome in FAILURES:
        blamed_server = before.outcome in ("server", "both")
        known = [cause for cause in causes(case) if blamed_server or cause.blame != "server"]
        return Standing("fail", known, list(losses(case)))
    if before.outcome == "pass":
        return Standing("pass", [], [cause for cause in losses(case) if cause.code != Code.INPUT_DROPPED])
    if before.outcome == "dropped":
        return Standing("pass", [], list(losses(case)) or [Cause(Code.INPUT_DROPPED, "server")])
    return Standing("unsupported", [], list(losses(case)))
