"""`matrix.md`, in GitHub's Markdown."""

import re
from collections.abc import Iterator

from tabulate import tabulate

from toolconform.core.escaping import one_line, printable, visible_line
from toolconform.core.wording import some_of
from toolconform.formats import jsontext
from toolconform.report import words
from toolconform.report.columns import Column
from toolconform.report.faults import Fault
from toolconform.report.history import Change
from toolconform.report.matrix import Matrix
from toolconform.report.table import Cell, Row, Table, TableId, server_cell, total_cell
from toolconform.report.tally import Level

# The shapes differ as well as the colours.
_SIGNS: dict[Level, str] = {"good": "✅ ", "warn": "⚠️ ", "fair": "🟡 ", "poor": "🔶 ", "bad": "❌ ", "none": ""}
_OVERVIEW: tuple[TableId, ...] = ("family", "client")
_WORST_FAULTS = 5

# Markup anywhere, an underscore that is not inside a word, what GitHub would link, and a line's opening marker.
_MARKUP = re.compile(r"[\\`*\[\]|~$#@]|(?<![^\W_])_|_(?![^\W_])|:(?=//)|(?<=www)\.|^[-+=]", re.IGNORECASE)
_NUMBERED = re.compile(r"^(\d+)([.)] )")
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})


def overview(matrix: Matrix, notes: list[str], changes: list[Change] | None) -> str:
    """Return the first part of the file, which stands alone where there is no room for the rest."""
    blocks = [f"# {words.TITLE}", f"{escaped(matrix.summary)}.", *(f"> {escaped(note)}" for note in notes)]
    for table in matrix.tables.values():
        if _is_in_overview(table):
            blocks += _section(table)
    if matrix.faults:
        blocks += ["## The worst server faults", _fault_list(matrix.faults[:_WORST_FAULTS])]
    if changes is not None:
        blocks += [f"## {words.CHANGES}", "\n".join(map(_change, changes)) or words.NO_CHANGES]
    blocks += _ranking(matrix)
    return "\n\n".join(blocks) + "\n"


def _is_in_overview(table: Table) -> bool:
    return table.id == "route" or table.key in _OVERVIEW


def details(matrix: Matrix) -> str:
    """Return the rest of the file."""
    return "".join(f"\n{block}\n" for block in _details(matrix))


def _details(matrix: Matrix) -> Iterator[str]:
    if others := matrix.faults[_WORST_FAULTS:]:
        yield "## Other server faults"
        yield _fault_list(others)
    for table in matrix.tables.values():
        if not _is_in_overview(table):
            yield from _section(table)
    if "tool" in matrix.tables:
        yield from _definitions(matrix.tables["tool"].rows)
    flaky = {column: [one.case.scenario for one in column.total.cases if one.flaky] for column in matrix.columns}
    if any(flaky.values()):
        yield "## Flaky cases"
        yield "\n".join(f"- {escaped(one.target.name)}: {escaped(', '.join(ids))}" for one, ids in flaky.items() if ids)
    yield "## Where the results came from"
    yield _provenance(matrix.columns)
    yield "## Key"
    yield "A cell gives the cases that passed, out of all that apply: ✅ all, 🟡 70% or more, 🔶 30% or more, ❌ fewer."
    yield "\n".join(f"- **{name}**: {meaning}" for name, meaning in words.KEY.items())


def _ranking(matrix: Matrix) -> Iterator[str]:
    if matrix.groups:
        yield "## Targets"
    if len(matrix.groups) > 1:
        yield words.NOT_COMPARABLE
    for group in matrix.groups:
        yield f"**{group.title}**"
        heads = ["Rank", "Target", "Server", "Passed", "Rate (95% interval)", "Scenarios", "Probes", "Server's score"]
        yield _table(heads, list(map(_target_row, group.columns)))


def _target_row(column: Column) -> list[str]:
    return [
        str(column.rank or "-"),
        escaped(column.target.name),
        escaped(column.server),
        _cell(total_cell(column, column.total)),
        column.rate(column.total),
        total_cell(column, column.scenarios).text,
        total_cell(column, column.probes).text,
        _cell(server_cell(column)),
    ]


def _fault_list(faults: list[Fault]) -> str:
    items = []
    for fault in faults:
        _, scored, found = fault.example
        warning = "" if fault.is_serious else "Warning: "
        items += [
            f"- **{warning}{escaped(visible_line(fault.headline))}** {escaped(fault.extent)} (`{fault.key.code}`).",
            f"  - Example: {escaped(visible_line(f'{scored.case.scenario}: {found.message}'))}",
            f"  - Breaks: {words.plain(found.effect)}",
            f"  - Cure: {words.plain(fault.cure)}",
        ]
    return "\n".join(items)


def _change(change: Change) -> str:
    names = some_of([scored.case.scenario for scored in change.cases], 10)
    return f"- {escaped(f'{change.column.label}: {change.sentence()}: {names}')}."


def _section(table: Table) -> list[str]:
    heads = [escaped(f"{head.title} ({head.note})" if head.note else head.title) for head in table.heads]
    parents = {row.parent for row in table.rows}
    rows = []
    for row in table.rows:
        is_heading = row.name in parents and not row.parent
        label = f"**{escaped(row.name)}**" if is_heading else escaped(row.name)
        if table.id == "client":
            label += f" {escaped(row.note)}"
        rows.append([label, *map(_cell, row.cells)])
    return [
        f"## {escaped(table.title) if table.gateway else table.title}",
        table.intro,
        _table([table.corner, *heads], rows),
    ]


def _definitions(rows: list[Row]) -> Iterator[str]:
    yield "<details><summary>Descriptions and schemas</summary>"
    for row in rows:
        if tool := row.tool:
            original = f" (originally {escaped(tool.original_name)})" if tool.original_name else ""
            yield f"**{escaped(row.name)}**{original}: {escaped(tool.description)}"
            if tool.parameters is not None:
                # One line that opens with a brace cannot close the fence.
                yield f"```json\n{printable(jsontext.dump(tool.parameters))}\n```"
    yield "</details>"


def _provenance(columns: list[Column]) -> str:
    known = list(dict.fromkeys(name for column in columns for name in column.facts))
    names = [name for name in known if any(column.facts.get(name) for column in columns)]
    rows = [[one.target.name, *(one.facts.get(name, "") for name in names)] for one in columns]
    return _table(["Target", *names], [list(map(escaped, row)) for row in rows])


def _cell(cell: Cell) -> str:
    text = f"{cell.text} ({', '.join(cell.notes)})" if cell.notes else cell.text
    return _SIGNS[cell.level] + escaped(f"{text}. {cell.detail}" if cell.detail else text)


def _table(heads: list[str], rows: list[list[str]]) -> str:
    return tabulate(rows, heads, tablefmt="github", disable_numparse=True)


def escaped(text: str) -> str:
    """Return `text` escaped, so that Markdown shows it as it is."""
    return _NUMBERED.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", one_line(text))).translate(_ENTITIES)
