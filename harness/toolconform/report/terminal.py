"""The matrix and the diagnosis as text for a terminal."""

from typing import NamedTuple

from toolconform.core.escaping import one_line
from toolconform.core.wording import count, some_of
from toolconform.report import words
from toolconform.report.columns import Column
from toolconform.report.diagnosis import FEW_TARGETS, diagnose, diagnose_briefly, first_step
from toolconform.report.layout import GAP, ColouredText, Style, fits, join_cells, lay_out, width_of
from toolconform.report.matrix import Matrix, build_matrix
from toolconform.report.table import Cell, Row, Table, TableId, server_cell, shortfalls, total_cell
from toolconform.results.model import Results
from toolconform.scenario.clients import CLIENTS
from toolconform.targets.providers import PROVIDERS

_FEWEST_LINES = 45  # the brief diagnosis and a few rows of a table
_MOST_ROWS = 20  # of probes or tools that do not pass
_OVERVIEW: tuple[TableId, ...] = ("family", "client", "route")
_DETAILS: tuple[TableId, ...] = ("model", "server", "tool")


class RunReport(NamedTuple):
    """The lines that end a run."""

    body: list[str]
    advice: list[str]  # what to do first


def run_report(stored: list[Results], ran: list[Results], style: Style, room: int | None = None) -> RunReport:
    """Return the matrix of all stored results and the diagnosis of those that ran now, as fully as fits `room` lines.

    It is empty if the run judged nothing, as with a wrong model name, so that the one useful message stands alone.
    """
    if all(case.verdict == "error" for results in ran for case in results.cases):
        return RunReport([], [])
    matrix = build_matrix(stored)
    judged = matrix if ran is stored else build_matrix(ran)
    advice = [*first_step(judged, style), *_unchecked_agents(matrix, style)]
    ranking, flaky = _ranking(matrix, style), _flaky(matrix, style)
    # A gateway's tables are shown only if it ran now, and those of its clients only if no other gateway did.
    gateways = {table.gateway for table in judged.tables.values() if table.gateway}
    has_room = len(gateways) == 1 or style.verbosity > 0
    shown = [
        table
        for table in matrix.tables.values()
        if not table.gateway or (table.gateway in gateways and (table.id == "route" or has_room))
    ]
    overview = [_table(table, style) for table in shown if table.id in _OVERVIEW]
    details = []
    if style.verbosity > 0 or (style.verbosity == 0 and len(matrix.columns) <= FEW_TARGETS):
        details = [_table(table, style) for table in matrix.tables.values() if table.id in _DETAILS]
    whole, short = diagnose(judged, style), diagnose_briefly(judged, style)
    fullest_first = [[*overview, *details, flaky, *whole], [*overview, flaky, *whole], [*overview, flaky, *short]]
    for blocks in fullest_first:
        body = _joined([ranking, *blocks])
        if room is None or style.verbosity > 0 or len(body) + len(advice) <= room:
            return RunReport(body, advice)
    # The faults matter most, so it is the tables that are cut.
    diagnosis = _joined(short)
    tables = _joined([ranking, *overview])[: max(room or 0, _FEWEST_LINES) - len(diagnosis) - len(advice) - 2]
    return RunReport([*tables, "… -v and the report show the rest.", "", *diagnosis], advice)


def _unchecked_agents(matrix: Matrix, style: Style) -> list[str]:
    """Say how to check the coding agents that have no row, as happens when they speak another dialect."""
    table = matrix.tables.get("client")
    if table is None or style.clients:
        return []
    providers = filter(None, (PROVIDERS.get(column.target.provider) for column in matrix.columns))
    offered = {dialect for provider in providers for dialect in provider.paths}
    agents = [client for client in CLIENTS if not client.is_library and client.dialect in offered]
    markers = [agent.marker for agent in agents if not any(row.name.startswith(agent.name) for row in table.rows)]
    if not markers:
        return []
    others = f" (or {', '.join(markers[1:])})" if markers[1:] else ""
    return style.wrap(f"To check a coding agent in its own dialect, add -m {markers[0]}{others}.")


def _joined(blocks: list[list[str]]) -> list[str]:
    """Return the lines of the blocks that have any, with an empty line between each two."""
    return [line for block in blocks if block for line in ("", *block)][1:]


def _ranking(matrix: Matrix, style: Style) -> list[str]:
    """Return a line for each real model's target, under the title of its group."""
    figures = {column: _figures(column) for group in matrix.groups for column in group.columns}
    if not figures:
        return []
    rank, name, server, ratio, rate = (
        max(width_of(cell.text) for cell in cells) for cells in zip(*figures.values(), strict=True)
    )
    room = style.room - rank - ratio - rate - 4 * GAP
    server = min(server, max(room - name, room // 3))
    sizes = [rank, min(name, room - server), server, ratio, rate]
    spare = room - sizes[1] - server - GAP
    notes = {column: ", ".join(filter(None, (column.caveat, *shortfalls(column.total)))) for column in figures}
    if style.verbosity > 0:
        notes = {column: f"{note}; server {server_cell(column).text}".lstrip("; ") for column, note in notes.items()}
    # All or none, since a line without a note beside others with one would seem to have no failures.
    notes_fit = max(map(len, notes.values())) <= spare
    lines: list[str] = []
    for group in matrix.groups:
        lines += map(style.bold, style.wrap(f"{group.title}. Cases passed:"))
        for column in group.columns:
            if notes_fit:
                lines.append(join_cells([*figures[column], ColouredText(notes[column])], [*sizes, spare], style))
                continue
            lines.append(join_cells(figures[column], sizes, style))
            if column.caveat or len(figures) <= FEW_TARGETS or style.verbosity > 0:
                lines += style.wrap(notes[column], " " * (rank + GAP), " " * (rank + GAP))
    return lines


def _figures(column: Column) -> list[ColouredText]:
    cell = total_cell(column, column.total)
    return [
        ColouredText(f"{column.rank or '-':>2}"),
        ColouredText(one_line(column.target.name)),
        ColouredText(one_line(column.target.server)),
        ColouredText(cell.text, cell.level),
        ColouredText(column.rate(column.total).partition(" ")[0], cell.level),
    ]


def _table(table: Table, style: Style) -> list[str]:
    """Return a table whose cells say as much as fits the terminal's width."""
    rows, left_out = _rows_to_show(table, style)
    if not rows and not left_out:
        return []
    heads = [[ColouredText(table.corner), *(ColouredText(one_line(head.title)) for head in table.heads)]]
    heads.append([ColouredText(""), *(ColouredText(one_line(head.note)) for head in table.heads)])
    # A stand-in's first note is of the cases that did not count, without which its figure can mislead.
    barest = _with_first_note if table.id == "family" else _bare
    for wording in (_with_detail, _with_notes, _with_first_note, barest):
        body = [
            [_label(table, row), *(ColouredText(one_line(wording(one)), one.level) for one in row.cells)]
            for row in rows
        ]
        if fits(heads + body, style):
            break
    title = one_line(f"{table.title} {words.REMINDERS.get(table.id, '')}")
    return [*map(style.bold, style.wrap(title)), *(lay_out(heads + body, style) if rows else ()), *left_out]


def _label(table: Table, row: Row) -> ColouredText:
    name = f"{row.name} {row.note}" if table.id == "client" else row.name
    return ColouredText("  " * bool(row.parent) + one_line(name))


def _with_detail(cell: Cell) -> str:
    return f"{_with_notes(cell)} {cell.detail}"


def _with_notes(cell: Cell) -> str:
    return f"{cell.text} ({', '.join(cell.notes)})" if cell.notes else cell.text


def _with_first_note(cell: Cell) -> str:
    more = ", …" if len(cell.notes) > 1 else ""
    return f"{cell.text} ({cell.notes[0]}{more})" if cell.notes else cell.text


def _bare(cell: Cell) -> str:
    return cell.text


def _rows_to_show(table: Table, style: Style) -> tuple[list[Row], list[str]]:
    """Return the rows that are worth the room, and lines about those that are left out."""
    if table.id == "client":
        settled = [row for row in table.rows if not row.parent and any(cell.level != "none" for cell in row.cells)]
        wanted = [row for row in table.rows if row in settled or row.name.startswith(style.clients)]
        return table.rows if style.verbosity > 0 else wanted, []
    singles = [row for row in table.rows if row.parent or row.tool]
    troubled = [row for row in singles if any(cell.merit not in (None, 1) for cell in row.cells)]
    listed = troubled if style.verbosity > 0 else troubled[:_MOST_ROWS]
    hidden = {id(row) for row in singles} - {id(row) for row in listed}
    lines = []
    if len(troubled) > len(listed):
        lines.append(f"{len(troubled) - len(listed):,} more do not pass, which -v shows.")
    if table.id == "tool" and len(singles) > len(troubled):
        lines.append(f"{len(singles) - len(troubled):,} of {count(len(singles), 'tool')} pass wherever they ran.")
    return [row for row in table.rows if id(row) not in hidden], lines


def _flaky(matrix: Matrix, style: Style) -> list[str]:
    lines = []
    for column in matrix.columns:
        if flaky := [scored.case.scenario for scored in column.total.cases if scored.flaky]:
            lines += style.wrap(f"Flaky on {column.target.name}: {some_of(flaky)}.", rest="  ")
    return lines
