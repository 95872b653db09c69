"""`matrix.md`, in GitHub's Markdown."""

import re
from collections.abc import Iterable, Iterator
from urllib.parse import quote

from tabulate import tabulate

from toolconform.core.escaping import one_line, printable, visible_line
from toolconform.core.wording import count, some_of
from toolconform.formats import jsontext
from toolconform.report import words
from toolconform.report.columns import Column
from toolconform.report.faults import Fault, how_many
from toolconform.report.history import Change
from toolconform.report.matrix import Matrix
from toolconform.report.table import OVERVIEW, Cell, Table, server_cell, total_cell
from toolconform.report.tally import Level

# The shapes differ as well as the colours.
_SIGNS: dict[Level, str] = {"good": "✅ ", "warn": "⚠️ ", "fair": "🟡 ", "poor": "🔶 ", "bad": "❌ ", "none": ""}
_WORST_FAULTS = 5
_CASES_NAMED = 10
_MOST_OPEN_ROWS = 40

# Markup anywhere, an underscore that is not inside a word, what GitHub would link, and a line's opening marker.
_MARKUP = re.compile(r"[\\`*\[\]|~$#@]|(?<![^\W_])_|_(?![^\W_])|:(?=//)|(?<=www)\.|^[-+=]", re.IGNORECASE)
_NUMBERED = re.compile(r"^(\d+)([.)] )")
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})


def overview(matrix: Matrix, changes: list[Change] | None) -> Iterator[str]:
    """Yield the first blocks of the file, which stand alone where there is no room for the rest."""
    yield from (f"# {words.TITLE}", f"{escaped(matrix.summary)}.")
    yield from (f"> {escaped(note)}" for note in matrix.attachments.notes)
    for table in matrix.tables:
        if table.key in OVERVIEW:
            yield from (f"## {table.title}", table.intro, _grid(table))
    if matrix.faults:
        yield from ("## The worst server faults", "\n".join(map(_fault, matrix.faults[:_WORST_FAULTS])))
    if changes is not None:
        yield from (f"## {words.CHANGES}", "\n".join(map(_change, changes)) or words.NO_CHANGES)
    if matrix.groups:
        yield "## Targets"
    if len(matrix.groups) > 1:
        yield words.NOT_COMPARABLE
    heads = ["Rank", "Target", "Server", "Passed", "Rate (95% interval)", "Scenarios", "Probes", "Server's score"]
    for group in matrix.groups:
        yield from (f"**{group.title}**", _table(heads, map(_target_row, group.columns)))


def details(matrix: Matrix) -> Iterator[str]:
    """Yield the other blocks. What is long, or is there once for each family or gateway, is folded."""
    if others := matrix.server_faults[_WORST_FAULTS:]:
        yield "## Other server faults"
        yield from _folded(count(len(others), "fault"), "\n".join(map(_fault, others)))
    if of_subjects := [table for table in matrix.tables if table.subject]:
        yield from ("## Clients by family and by gateway", words.CLIENTS)
    for table in of_subjects:
        yield from _folded(table.title, _grid(table))
    for gateway in matrix.gateways:
        yield f"## Gateway: {escaped(gateway.label)}"
        link = quote(gateway.configuration.link)
        configured = f", with [this configuration]({link})" if link else ""
        yield f"{count(len(gateway.upstreams), 'route')} to the scripted upstream{configured}."
        if gateway.faults:
            yield from _folded(how_many(gateway.faults), "\n".join(map(_fault_in_a_line, gateway.faults)))
    for table in matrix.tables:
        if table.kind not in OVERVIEW:
            yield from (f"## {table.title}", table.intro, *_folded_if_long(_grid(table)))
        if table.kind == "tool":
            yield from _folded("Descriptions and schemas", *_definitions(table))
    if flaky := [f"{one.target.name}: {', '.join(one.total.flaky)}" for one in matrix.columns if one.total.flaky]:
        yield from ("## Flaky cases", "\n".join(f"- {escaped(line)}" for line in flaky))
    yield from ("## Where the results came from", *_folded_if_long(_provenance(matrix.columns)), "## Key")
    yield "A cell gives the cases that passed, out of all that apply: ✅ all, 🟡 70% or more, 🔶 30% or more, ❌ fewer."
    yield "\n".join(f"- **{name}**: {meaning}" for name, meaning in words.KEY.items())


def _folded(title: str, *blocks: str) -> list[str]:
    return [f"<details><summary>{one_line(title).translate(_ENTITIES)}</summary>", *blocks, "</details>"]


def _folded_if_long(table: str) -> list[str]:
    rows = table.count("\n") - 1
    return _folded(count(rows, "row"), table) if rows > _MOST_OPEN_ROWS else [table]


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


def _fault_in_a_line(fault: Fault) -> str:
    return f"- **{escaped(visible_line(fault.title))}** {escaped(fault.extent)} (`{fault.key.code}`)."


def _fault(fault: Fault) -> str:
    facts = {"Example": escaped(visible_line(fault.example)), "Breaks": fault.breaks, "Cure": fault.cure}
    return _fault_in_a_line(fault) + "".join(f"\n  - {label}: {text}" for label, text in facts.items() if text)


def _change(change: Change) -> str:
    names = some_of([scored.case.scenario for scored in change.cases], _CASES_NAMED)
    return f"- {escaped(f'{change.column.label}: {change.text}: {names}')}."


def _grid(table: Table) -> str:
    heads = [escaped(f"{head.title} ({head.note})" if head.note else head.title) for head in table.heads]
    parents = {row.parent for row in table.rows}
    rows = []
    for row in table.rows:
        label = f"**{escaped(row.name)}**" if row.name in parents and not row.parent else escaped(row.name)
        if table.kind == "client":
            label += f" {escaped(row.note)}"
        rows.append([label, *(_cell(cell, "" if table.subject else cell.detail) for cell in row.cells)])
    return _table([table.corner, *heads], rows)


def _definitions(table: Table) -> Iterator[str]:
    for row in table.rows:
        if tool := row.tool:
            original = f" (originally {escaped(tool.original_name)})" if tool.original_name else ""
            yield f"**{escaped(row.name)}**{original}: {escaped(tool.description)}"
            if tool.parameters is not None:
                # One line that opens with a brace cannot close the fence.
                yield f"```json\n{printable(jsontext.dump(tool.parameters))}\n```"


def _provenance(columns: list[Column]) -> str:
    rows = [{"Target": column.target.name, **column.facts} for column in columns]
    names = [name for name in rows[0] if any(row[name] for row in rows)]
    return _table(names, ([escaped(row[name]) for name in names] for row in rows))


def _cell(cell: Cell, detail: str = "") -> str:
    return _SIGNS[cell.level] + escaped(f"{cell}. {detail}" if detail else str(cell))


def _table(heads: list[str], rows: Iterable[list[str]]) -> str:
    return tabulate(rows, heads, tablefmt="github", disable_numparse=True)


def escaped(text: str) -> str:
    """Return `text` escaped, so that Markdown shows it as it is."""
    return _NUMBERED.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", one_line(text))).translate(_ENTITIES)
