"""A table in no format, and the wording of its cells. The terminal, Markdown, CSV and the page all show these."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

from msgspec import Struct

from toolconform.core.codes import Code
from toolconform.core.conversation import Tool
from toolconform.report import words
from toolconform.report.columns import Column
from toolconform.report.faults import Fault, find_faults, is_serious
from toolconform.report.tally import FAILURES, FAIR_SHARE, WORST_FIRST, Level, Outcome, Scored, Tally

TableKind = Literal["total", "family", "client", "route", "model", "server", "wire", "tool"]
OVERVIEW: tuple[TableKind, ...] = ("family", "client", "route")

_FAIR_FOR_A_SERVER = 0.95


class Remark(NamedTuple):
    """One thing that is wrong in a cell."""

    text: str
    action: str = ""  # what to do about it
    example: Scored | None = None  # the case that shows it


class Cell(Struct):
    text: str = "not run"
    level: Level = "none"
    notes: list[str] = []  # a few words each, which qualify the text
    detail: str = ""  # a sentence, for the forms that have room
    problems: list[Remark] = []  # the gravest first; the page shows them when the cell is opened
    column: Column | None = None  # the first, if it is of several targets
    cases: Sequence[Scored] = ()  # those behind it, the worst first
    tally: Tally | None = None
    merit: float | None = None  # for sorting: higher is better, and None is unknown
    mark: str = ""  # stands for the one note without which the text would mislead, where no note has room
    thin: bool = False  # it rests on under half as many cases as another of its row, and so is sorted last

    def __post_init__(self) -> None:
        self.cases = sorted(self.cases, key=lambda scored: WORST_FIRST.index(scored.outcome))

    def __str__(self) -> str:
        return f"{self.text} ({', '.join(self.notes)})" if self.notes else self.text


class Row(Struct):
    name: str  # unique in its table
    cells: list[Cell]
    note: str = ""
    parent: str = ""  # the row that this one stands under, such as a probe's capability
    tool: Tool | None = None

    def __post_init__(self) -> None:
        sizes = [cell.tally.judged + cell.tally.counts["unsupported"] if cell.tally else 0 for cell in self.cells]
        most = max(sizes, default=0)
        for cell, size in zip(self.cells, sizes, strict=True):
            cell.thin = 2 * size < most


class Head(Struct, frozen=True, order=True):
    title: str
    note: str = ""


class Table(Struct):
    kind: TableKind
    title: str
    intro: str
    corner: str  # what the rows are
    heads: list[Head]
    rows: list[Row]
    subject: str = ""  # the family or gateway, where each has a table of this kind

    @property
    def key(self) -> str:
        """What tells the table from all others of the report."""
        return f"{self.kind} {self.subject}".rstrip()


def server_head(column: Column, distinction: str = "") -> Head:
    """Return a heading with the server's name above its version, which keeps the column narrow."""
    name, _, version = column.server.partition(" ")
    return Head(name, words.listed(version, distinction))


def outcome_counts(tally: Tally) -> Counter[str]:
    """Return how many cases each word of `words.OUTCOMES` stands for."""
    counts: Counter[str] = Counter()
    for outcome, word in words.OUTCOMES.items():
        counts[word] += tally.counts[outcome]
    return +counts


def notes_of(numbers: dict[str, int]) -> list[str]:
    """Return each word with its number, as in `["2 server", "1 refused"]`, unless that is 0."""
    return [f"{number:,} {word}" for word, number in numbers.items() if number]


def shortfalls(tally: Tally) -> list[str]:
    """Say what became of the counted cases that did not pass."""
    return notes_of({**outcome_counts(tally), words.OUTCOMES["pass"]: 0, words.OUTCOMES["inapplicable"]: 0})


def tally_cell(column: Column, tally: Tally) -> Cell:
    """Return the cell for several cases: the ratio, with all that qualifies it."""
    cell = Cell(str(tally.ratio), tally.level, column=column, cases=tally.cases, tally=tally)
    passed, total = tally.ratio
    if not total:
        cell.text = words.OUTCOMES["inapplicable"] if tally.cases else "not run"
        return cell
    cell.merit = passed / total
    failing_modes = Counter(sorted(_failing_mode(scored) for scored in tally.cases if scored.modes_differ))
    cell.notes = notes_of({"not counted": column.not_counted(tally)}) + shortfalls(tally)
    cell.notes += notes_of({"flaky": len(tally.flaky), "not run": tally.not_run, **failing_modes})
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


def scripted_cell(column: Column, tally: Tally) -> Cell:
    """Return the total of a stand-in or a route. No model errs there, so a share that is fair for a model is poor."""
    cell = total_cell(column, tally)
    if cell.level == "poor":
        cell.level = "bad"
    elif cell.level == "fair" and (cell.merit or 0) < _FAIR_FOR_A_SERVER:
        cell.level = "poor"
    if not_counted := column.not_counted(tally):
        cell.mark = f" +{not_counted}"
    return cell


def server_cell(*columns: Column) -> Cell:
    """Return the score of these targets' server: the cases that its faults cost, in either mode."""
    total = Tally([scored for column in columns for scored in column.cases])
    faults = find_faults(columns)
    hit = {each.scored for fault in faults for each in fault.sightings if is_serious(each.finding)}
    lost = [scored for scored in total.cases if scored in hit]
    cell = Cell(f"failed {len(lost):,} of {total.ratio.total:,}", column=columns[0], cases=lost or total.cases)
    unknown: tuple[Outcome, ...] = ("undecided", "inconclusive", "error")
    doubts = notes_of({words.OUTCOMES[outcome]: total.counts[outcome] for outcome in unknown})
    caveat = columns[0].caveat if all(column.caveat for column in columns) else ""
    not_counted = notes_of({"not counted": sum(column.not_counted(column.total) for column in columns)})
    cell.notes = list(filter(None, (caveat, *doubts, *not_counted)))
    share_spared = 1 - len(lost) / (total.ratio.total or 1)
    if lost:
        cell.level = "fair" if share_spared >= FAIR_SHARE and not caveat else "bad"
    elif not doubts and all(not one.caveat and tally_cell(one, one.total).level != "none" for one in columns):
        cell.level = "good"
    cell.merit = None if caveat else share_spared
    if not columns[0].target.upstream:  # a route's faults are told in its gateway's grid
        cell.problems = remarks_on(faults, columns)
    return cell


def remarks_on(faults: list[Fault], columns: Sequence[Column]) -> list[Remark]:
    """Return in words those of the faults that the targets show."""
    remarks = []
    for fault in faults:
        if cases := [each.scored for each in fault.sightings if each.column in columns]:
            action = "" if columns[0].target.upstream else fault.cure  # only its makers can cure a gateway
            remarks.append(Remark(f"{fault.title} ({words.cases(len(set(cases)))})", action, cases[0]))
    return remarks


def probe_cell(column: Column, tally: Tally) -> Cell:
    """Return the cell for one probe: a word, with all that qualifies it."""
    cell = tally_cell(column, tally)
    cell.notes = []
    if not tally.cases:
        return cell
    [scored] = tally.cases
    if scored.outcome == "pass":
        cell.text = "pass"
        if any(found.code == Code.PROBE_INCONCLUSIVE for found in scored.case.findings):
            cell.level, cell.notes = "fair", ["partly inconclusive"]
        elif scored.case.findings:
            cell.notes = ["with a warning"]
    elif scored.outcome in (*FAILURES, "dropped"):
        cell.text = _failure_word(scored)
        if scored.outcome not in ("server", "dropped"):
            cell.notes.append(words.OUTCOMES[scored.outcome])
        if scored.modes_differ:
            cell.notes.append(_failing_mode(scored))
        if scored.flaky:
            cell.notes.append("flaky")
    else:
        cell.text = words.OUTCOMES[scored.outcome]
    return cell


def _failing_mode(scored: Scored) -> str:
    return "only if unstreamed" if scored.streamed else "only if streamed"


def _failure_word(scored: Scored) -> str:
    if any(found.code in words.REFUSALS for found in scored.case.findings):
        return words.OUTCOMES["unsupported"]
    losses = [words.lost_keyword(found) for found in scored.case.findings if found.code == Code.INPUT_DROPPED]
    return f"{words.listed(*dict.fromkeys(losses))} lost".lstrip() if losses else "fail"
