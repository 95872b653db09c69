"""A table in no format, and the wording of its cells. The terminal, Markdown, CSV and the page all show these."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple

from msgspec import Struct

from toolconform.core.codes import Code
from toolconform.core.conversation import Tool
from toolconform.report import words
from toolconform.report.columns import Column
from toolconform.report.faults import Fault, faults_in, is_serious
from toolconform.report.tally import FAILURES, Level, Outcome, Scored, Tally

TableId = Literal["total", "family", "client", "route", "model", "server", "wire", "tool"]

_FAIR_SHARE_LOST = 0.3  # as a ratio is fair from 70% on


class Remark(NamedTuple):
    """One thing that is wrong in a cell."""

    text: str
    action: str = ""  # what to do about it
    example: Scored | None = None  # the case that shows it


class Cell(Struct):
    text: str
    level: Level = "none"
    notes: list[str] = []  # a few words each, which qualify the text
    detail: str = ""  # a sentence, for the forms that have room
    problems: list[Remark] = []  # the gravest first; the page shows them when the cell is opened
    column: Column | None = None
    cases: Sequence[Scored] = ()  # those behind it
    tally: Tally | None = None
    merit: float | None = None  # for sorting: higher is better, and None is unknown


class Row(Struct):
    name: str  # unique in its table
    cells: list[Cell]
    note: str = ""
    parent: str = ""  # the row that this one stands under, such as a probe's capability
    tool: Tool | None = None


class Head(NamedTuple):
    title: str
    note: str = ""


class Table(Struct):
    id: TableId
    title: str
    intro: str
    corner: str  # what the rows are
    heads: list[Head]
    rows: list[Row]
    gateway: str = ""  # set on the tables of which each gateway has its own

    @property
    def key(self) -> str:
        """What tells the table from all others of the report."""
        return f"{self.id} {self.gateway}".rstrip()


def outcome_counts(tally: Tally, left_out: Collection[Outcome] = ()) -> Counter[str]:
    """Return how many cases each word of `words.OUTCOMES` stands for."""
    counts: Counter[str] = Counter()
    for outcome, word in words.OUTCOMES.items():
        if outcome not in left_out:
            counts[word] += tally.counts[outcome]
    return +counts


def shortfalls(tally: Tally) -> list[str]:
    """Say what became of the counted cases that did not pass, as in `["2 server", "1 refused"]`."""
    counts = outcome_counts(tally, left_out=("pass", "inapplicable"))
    return [f"{number:,} {word}" for word, number in counts.items()]


def tally_cell(column: Column, tally: Tally) -> Cell:
    """Return the cell for several cases: the ratio, with all that qualifies it."""
    cell = Cell(str(tally.ratio), tally.level, column=column, cases=tally.cases, tally=tally)
    passed, total = tally.ratio
    if not total:
        cell.text = words.OUTCOMES["inapplicable"] if tally.cases else "not run"
        return cell
    cell.merit = passed / total
    cell.notes = shortfalls(tally)
    if left_out := column.not_counted(tally):
        cell.notes.insert(0, left_out)
    if tally.flaky:
        cell.notes.append(f"{tally.flaky:,} flaky")
    if tally.not_run:
        cell.notes.append(f"{tally.not_run:,} not run")
    if tally.modes:
        failing_modes = Counter(_failing_mode(scored) for scored in tally.cases if scored.modes_differ)
        cell.notes += [f"{number:,} {mode}" for mode, number in sorted(failing_modes.items())]
    # Passing a small part of a row does not show that the row would pass.
    if tally.not_run > len(tally.cases) and cell.level in ("good", "fair"):
        cell.level = "none"
    return cell


def total_cell(column: Column, tally: Tally) -> Cell:
    """Return the cell for one of a target's totals, which is never green unless a call came through."""
    cell = tally_cell(column, tally)
    if column.caveat and tally.cases:
        cell.notes.insert(0, column.caveat)
        cell.merit = None
        if cell.level in ("good", "fair"):
            cell.level = "none"
    return cell


def server_cell(column: Column) -> Cell:
    """Return the score of a target's server: the cases that its faults cost, in either mode."""
    total = column.total
    lost = [scored for scored in total.cases if any(map(is_serious, faults_in(scored.case).values()))]
    cell = Cell(f"failed {len(lost):,} of {total.ratio.total:,}", column=column, cases=lost or total.cases)
    unknown: tuple[Outcome, ...] = ("undecided", "inconclusive", "error")
    doubts = [f"{total.counts[name]:,} {words.OUTCOMES[name]}" for name in unknown if total.counts[name]]
    cell.notes = list(filter(None, (column.caveat, *doubts, column.not_counted(total))))
    if lost:
        is_fair = len(lost) <= _FAIR_SHARE_LOST * total.ratio.total and not column.caveat
        cell.level = "fair" if is_fair else "bad"
    elif not doubts and total_cell(column, total).level != "none" and not column.caveat:
        cell.level = "good"
    if not column.caveat:
        cell.merit = 1 - len(lost) / (total.ratio.total or 1)
    return cell


def remarks_on(faults: list[Fault], column: Column) -> list[Remark]:
    """Return in words those of the faults that the target shows."""
    remarks = []
    for fault in faults:
        if cases := {each.scored.index: each.scored for each in fault.sightings if each.column is column}:
            text = f"{'' if fault.is_serious else 'Warning: '}{fault.headline} ({words.cases(len(cases))})"
            action = "" if column.target.upstream else words.plain(fault.cure)  # only its makers can cure a gateway
            remarks.append(Remark(text, action, next(iter(cases.values()))))
    return remarks


def probe_cell(column: Column, tally: Tally) -> Cell:
    """Return the cell for one probe: a word, with all that qualifies it."""
    cell = tally_cell(column, tally)
    cell.notes = []
    if not tally.cases:
        return cell
    scored = tally.cases[0]
    if scored.outcome == "pass":
        cell.text = "pass"
        if any(found.code == Code.PROBE_INCONCLUSIVE for found in scored.case.findings):
            cell.level, cell.notes = "fair", ["partly inconclusive"]
        elif scored.case.findings:
            cell.notes = ["with a warning"]
    elif scored.outcome in (*FAILURES, "dropped"):
        cell.text, cell.notes = _failure_word(scored), _failure_notes(scored)
    else:
        cell.text = words.OUTCOMES[scored.outcome]
    return cell


def _failing_mode(scored: Scored) -> str:
    return "only if unstreamed" if scored.streamed else "only if streamed"


def _failure_word(scored: Scored) -> str:
    if any(found.code in words.REFUSALS for found in scored.case.findings):
        return words.OUTCOMES["unsupported"]
    losses = [found for found in scored.case.findings if found.code == Code.INPUT_DROPPED]
    if not losses:
        return "fail"
    keywords = dict.fromkeys(filter(None, map(words.lost_keyword, losses)))
    return f"{', '.join(keywords)} lost".lstrip()


def _failure_notes(scored: Scored) -> list[str]:
    notes = []
    if scored.outcome not in ("server", "dropped"):
        notes.append(words.OUTCOMES[scored.outcome])
    if scored.modes_differ:
        notes.append(_failing_mode(scored))
    if scored.flaky:
        notes.append("flaky")
    return notes
