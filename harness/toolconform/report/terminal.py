"""The matrix and the diagnosis as text for a terminal."""

from typing import NamedTuple

from toolconform.core.escaping import one_line
from toolconform.core.wording import count, some_of
from toolconform.report import words
from toolconform.report.columns import Column
from toolconform.report.diagnosis import FEW_TARGETS, diagnose, first_step
from toolconform.report.layout import GAP, ColouredText, Style, fits, join_cells, lay_out, sizes_of
from toolconform.report.matrix import Matrix
from toolconform.report.table import OVERVIEW, Cell, Row, Table, server_cell, shortfalls, total_cell
from toolconform.results.model import CaseResult, Results
from toolconform.scenario.clients import CLIENTS
from toolconform.targets.providers import PROVIDERS

_FEWEST_LINES = 45  # the brief diagnosis and a few rows of a table
_MOST_SUBJECTS = 2
_MOST_ROWS = 20  # of probes or tools that do not pass
_DETAILS = ("model", "server", "tool")
# What a table's title must say, since there is no room for its introduction.
_REMINDERS = {
    "route": "(the upstream is scripted)",
    "family": "(stand-ins, not real models)",
    "client": "(its requests are copied; it is not run)",
}


class RunReport(NamedTuple):
    """The lines that end a run."""

    body: list[str]
    advice: list[str]  # what to do first


def run_report(
    matrix: Matrix, ran: list[Results], style: Style, room: int | None = None, *, is_green: bool = False
) -> RunReport:
    """Return the matrix of all stored results and the diagnosis of those that ran now, as fully as fits `room` lines.

    It is empty if the run judged nothing, as with a wrong model name, so that the one useful message stands alone.
    """
    if all(case.verdict == "error" for results in ran for case in results.cases):
        return RunReport([], [])
    judged = matrix if _by_name(ran) == _by_name(matrix.results) else Matrix(ran)
    advice = [*([] if is_green else first_step(judged, style)), *_unchecked_agents(matrix, style)]
    ranking = _ranking(matrix, style)
    flaky = [f"Flaky on {one.target.name}: {some_of(one.total.flaky)}." for one in matrix.columns if one.total.flaky]
    flaky = [line for text in flaky for line in style.wrap(text, rest="  ")]
    # The clients' table of a family or gateway is shown if it ran now, and only beside a few others.
    subjects = {table.subject for table in judged.tables if table.subject}
    if len(subjects) > _MOST_SUBJECTS and not style.is_verbose:
        subjects.clear()
    shown = [table for table in matrix.tables if table.subject in ("", *subjects)]
    overview = [_table(table, style) for table in shown if table.kind in OVERVIEW]
    has_details = style.is_verbose or (style.verbosity == 0 and len(matrix.columns) <= FEW_TARGETS)
    details = [_table(table, style) for table in shown if table.kind in _DETAILS and has_details]
    whole, short = diagnose(judged, style, in_full=True), diagnose(judged, style, in_full=False)
    fullest_first = [[*overview, *details, flaky, *whole], [*overview, flaky, *whole], [*overview, flaky, *short]]
    for blocks in fullest_first:
        body = _joined([ranking, *blocks])
        if room is None or style.is_verbose or len(body) + len(advice) <= room:
            return RunReport(body, advice)
    # The faults matter most, so it is the tables that are cut.
    diagnosis = _joined(short)
    tables = _joined([ranking, *overview])[: max(room or 0, _FEWEST_LINES) - len(diagnosis) - len(advice) - 2]
    return RunReport([*tables, "… -v and the report show the rest.", "", *diagnosis], advice)


def _by_name(all_results: list[Results]) -> dict[tuple[str, str], CaseResult]:
    return {(results.target.name, case.scenario): case for results in all_results for case in results.cases}


def _unchecked_agents(matrix: Matrix, style: Style) -> list[str]:
    """Say how to check the coding agents that have no row, as happens when they speak another dialect."""
    tables = [table for table in matrix.tables if table.kind == "client"]
    names = [row.name for table in tables for row in table.rows]
    if not names or style.clients or not matrix.servers:
        return []
    providers = filter(None, (PROVIDERS.get(column.target.provider) for column in matrix.columns))
    offered = {dialect for provider in providers for dialect in provider.paths}
    agents = [client for client in CLIENTS if not client.is_library and client.dialect in offered]
    markers = [agent.marker for agent in agents if not any(name.startswith(agent.name) for name in names)]
    if not markers:
        return []
    others = f" (or {', '.join(markers[1:])})" if markers[1:] else ""
    return style.wrap(f"To check a coding agent in its own dialect, add -m {markers[0]}{others}.")


def _joined(blocks: list[list[str]]) -> list[str]:
    """Return the lines of the blocks that have any, with an empty line between each two."""
    return [line for block in blocks if block for line in ("", *block)][1:]


def _ranking(matrix: Matrix, style: Style) -> list[str]:
    """Return a line for each real model's target, under the title of its group."""
    figures = {column: _figures(column, style) for group in matrix.groups for column in group.columns}
    sizes = sizes_of(figures.values())
    # The notes stand beside all figures or none, since a line without them would seem to have no failures.
    notes_fit = fits(sizes, style)
    while not fits(sizes[:-1], style):
        sizes[sizes.index(max(sizes[:-1]))] -= 1
    lines = []
    for group in matrix.groups:
        lines += style.heading(f"{group.title}. Cases passed:")
        for column in group.columns:
            *cells, notes = figures[column]
            lines.append(
                join_cells(figures[column], sizes, style) if notes_fit else join_cells(cells, sizes[:-1], style)
            )
            if not notes_fit and (column.caveat or len(figures) <= FEW_TARGETS or style.is_verbose):
                lines += style.wrap(notes.text, " " * (sizes[0] + GAP), " " * (sizes[0] + GAP))
    return lines


def _figures(column: Column, style: Style) -> list[ColouredText]:
    cell = total_cell(column, column.total)
    notes = words.listed(column.caveat, *shortfalls(column.total))
    return [
        ColouredText(f"{column.rank or '-':>2}"),
        ColouredText(one_line(column.target.name)),
        ColouredText(one_line(column.target.server)),
        ColouredText(cell.text, cell.level),
        ColouredText(column.rate(column.total).partition(" ")[0], cell.level),
        ColouredText(f"{notes}; server {server_cell(column).text}".lstrip("; ") if style.is_verbose else notes),
    ]


def _table(table: Table, style: Style) -> list[str]:
    """Return a table whose cells say as much as fits the terminal's width."""
    rows, left_out = _rows_to_show(table, style)
    if not rows and not left_out:
        return []
    titles = [table.corner, *(head.title for head in table.heads)]
    labels = [
        "  " * bool(row.parent) + one_line(f"{row.name} {row.note}" if table.kind == "client" else row.name)
        for row in rows
    ]
    if table.kind == "route":
        titles, labels = ([text.replace("openai-", "") for text in texts] for texts in (titles, labels))
    notes = ["", *(head.note for head in table.heads)]
    heads = [[ColouredText(one_line(text)) for text in line] for line in (titles, notes)]
    for wording in (_with_detail, str, _with_first_note, _bare):
        body = [
            [ColouredText(label), *(ColouredText(one_line(wording(cell)), cell.level) for cell in row.cells)]
            for label, row in zip(labels, rows, strict=True)
        ]
        if fits(sizes_of(heads + body), style):
            break
    if wording is _bare and any(cell.mark for row in rows for cell in row.cells):
        left_out.append(words.MARKS[table.kind])
    title = style.heading(f"{table.title} {_REMINDERS.get(table.kind, '')}")
    return [*title, *(lay_out(heads + body, style) if rows else ()), *left_out]


def _with_detail(cell: Cell) -> str:
    return f"{cell} {cell.detail}"


def _with_first_note(cell: Cell) -> str:
    more = ", …" if len(cell.notes) > 1 else ""
    return f"{cell.text} ({cell.notes[0]}{more})" if cell.notes else cell.text


def _bare(cell: Cell) -> str:
    if cell.tally and cell.column and cell.column.target.standin and cell.column.caveat:
        return cell.column.caveat  # the figure alone would mislead
    return cell.text + cell.mark


def _rows_to_show(table: Table, style: Style) -> tuple[list[Row], list[str]]:
    """Return the rows that are worth the room, and lines about those that are left out."""
    if table.kind == "client":
        settled = [row for row in table.rows if not row.parent and any(cell.level != "none" for cell in row.cells)]
        wanted = [row for row in table.rows if row in settled or row.name.startswith(style.clients)]
        return table.rows if style.is_verbose else wanted, []
    singles = [row for row in table.rows if row.parent or row.tool]
    troubled = [row for row in singles if any(cell.merit not in (None, 1) for cell in row.cells)]
    listed = troubled if style.is_verbose else troubled[:_MOST_ROWS]
    hidden = {id(row) for row in singles} - {id(row) for row in listed}
    lines = []
    if len(troubled) > len(listed):
        lines.append(f"{len(troubled) - len(listed):,} more do not pass, which -v shows.")
    if table.kind == "tool" and len(singles) > len(troubled):
        lines.append(f"{len(singles) - len(troubled):,} of {count(len(singles), 'tool')} pass wherever they ran.")
    return [row for row in table.rows if id(row) not in hidden], lines
