"""The matrix and the diagnosis as text for a terminal."""

from toolconform.core.escaping import one_line
from toolconform.core.wording import count, some_of
from toolconform.report import words
from toolconform.report.columns import Column
from toolconform.report.diagnosis import FEW_TARGETS, diagnose
from toolconform.report.layout import GAP, Style, Text, join_cells, lay_out, width_of
from toolconform.report.matrix import Matrix, build_matrix
from toolconform.report.table import Cell, Row, Table, TableId, shortfalls, total_cell
from toolconform.results.model import Results

_MOST_ROWS = 40  # of probes or tools that do not pass; the files have them all
_OVERVIEW: tuple[TableId, ...] = ("family", "client")
_DETAILS: tuple[TableId, ...] = ("model", "server", "tool")


def run_report(stored: list[Results], ran: list[Results], style: Style) -> str:
    """Returns the matrix of all stored results, and then the diagnosis of those that ran now.

    It is empty if the run judged nothing, as with a wrong model name, so that the one useful message stands alone.
    """
    if all(case.verdict == "error" for results in ran for case in results.cases):
        return ""
    matrix = build_matrix(stored)
    wanted = _OVERVIEW
    if style.verbosity > 0 or (style.verbosity == 0 and len(matrix.columns) <= FEW_TARGETS):
        wanted += _DETAILS
    blocks = [_ranking(matrix, style)]
    blocks += [_table(table, style) for table in matrix.tables.values() if table.id in wanted]
    blocks.append(_flaky(matrix, style))
    blocks += diagnose(matrix if ran is stored else build_matrix(ran), style)
    return "\n\n".join("\n".join(block) for block in blocks if block)


def _ranking(matrix: Matrix, style: Style) -> list[str]:
    """Returns a line for each real model's target, under the title of its group."""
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
    lines: list[str] = []
    for group in matrix.groups:
        lines += map(style.bold, style.wrap(f"{group.title}. Cases passed:"))
        for column in group.columns:
            notes = Text(", ".join(filter(None, (column.caveat, *shortfalls(column.total)))))
            if len(notes.text) <= spare:
                lines.append(join_cells([*figures[column], notes], [*sizes, spare], style))
                continue
            lines.append(join_cells(figures[column], sizes, style))
            if column.caveat or len(figures) <= FEW_TARGETS or style.verbosity > 0:
                lines += style.wrap(notes.text, " " * (rank + GAP), " " * (rank + GAP))
    return lines


def _figures(column: Column) -> list[Text]:
    cell = total_cell(column, column.total)
    return [
        Text(f"{column.rank or '-':>2}"),
        Text(one_line(column.target.name)),
        Text(one_line(column.target.server)),
        Text(cell.text, cell.level),
        Text(column.rate(column.total).partition(" ")[0], cell.level),
    ]


def _table(table: Table, style: Style) -> list[str]:
    rows, left_out = _rows_to_show(table)
    lines = [[Text(table.corner), *(Text(one_line(head.title)) for head in table.heads)]]
    lines.append([Text(""), *(Text(one_line(head.note)) for head in table.heads)])
    for row in rows:
        label = "  " * bool(row.parent) + one_line(row.name)
        lines.append([Text(label), *(_cell(cell, table, len(table.heads) <= FEW_TARGETS) for cell in row.cells)])
    title = f"{table.title} {words.REMINDERS.get(table.id, '')}"
    return [*map(style.bold, style.wrap(title)), *(lay_out(lines, style) if rows else ()), *left_out]


def _rows_to_show(table: Table) -> tuple[list[Row], list[str]]:
    """Leaves out the probes and tools that pass wherever they ran, and returns a line on what is missing."""
    singles = [row for row in table.rows if row.parent or row.tool]
    troubled = [row for row in singles if any(cell.merit not in (None, 1) for cell in row.cells)]
    hidden = {id(row) for row in singles} - {id(row) for row in troubled[:_MOST_ROWS]}
    lines = []
    if len(troubled) > _MOST_ROWS:
        lines.append(f"{len(troubled) - _MOST_ROWS:,} more do not pass: see the report.")
    if table.id == "tool" and len(singles) > len(troubled):
        lines.append(f"{len(singles) - len(troubled):,} of {count(len(singles), 'tool')} pass wherever they ran.")
    return [row for row in table.rows if id(row) not in hidden], lines


def _cell(cell: Cell, table: Table, has_room: bool) -> Text:
    notes = ", ".join(cell.notes) if has_room and table.id != "client" else ""
    return Text(one_line(f"{cell.text} ({notes})" if notes else cell.text), cell.level)


def _flaky(matrix: Matrix, style: Style) -> list[str]:
    lines = []
    for column in matrix.columns:
        if flaky := [scored.case.scenario for scored in column.total.cases if scored.flaky]:
            lines += style.wrap(f"Flaky on {column.target.name}: {some_of(flaky)}.", rest="  ")
    return lines
