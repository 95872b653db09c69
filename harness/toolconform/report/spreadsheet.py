"""`matrix.csv`: one line for each cell, with every count in a column of its own."""

import csv
import io
from collections import Counter

from toolconform.core.escaping import one_line
from toolconform.report.columns import Column
from toolconform.report.matrix import Matrix
from toolconform.report.stats import wilson
from toolconform.report.table import Cell, Head
from toolconform.report.tally import FAILURES, UNJUDGED, Tally
from toolconform.report.wire_table import wire_table

_FIELDS = [
    *("table", "row", "target", "group", "rank", "text", "cases", "passed", "out_of", "rate", "rate_low", "rate_high"),
    *(f"failed_{blame}" for blame in FAILURES),
    *("dropped", *UNJUDGED, "not_run", "flaky"),
    *("unstreamed_passed", "unstreamed_judged", "streamed_passed", "streamed_judged"),
    *("provider", "server", "model", "standin", "quantisation", "dialect", "parameters", "recorded"),
]

Fields = dict[str, str | int]


def render_csv(matrix: Matrix) -> str:
    """Return the text of `matrix.csv`."""
    out = io.StringIO()
    writer = csv.DictWriter(out, _FIELDS, lineterminator="\n", extrasaction="ignore")
    writer.writeheader()
    groups = {column: number for number, group in enumerate(matrix.groups, 1) for column in group.columns}
    targets = {column: _target(column) | {"group": groups.get(column, "")} for column in matrix.columns}
    # A line is of one target, so here the targets of one server do not share a column of faults.
    wire = wire_table(matrix.servers, matrix.server_faults, lambda column: Head(column.target.name))
    for table in (matrix.totals(), *(wire if table.kind == "wire" else table for table in matrix.tables)):
        for row in table.rows:
            is_probe = table.kind == "server" and row.parent
            place: Fields = {"table": "probe" if is_probe else table.kind, "row": _text(row.name)}
            writer.writerows(place | targets[cell.column] | _cell(cell) for cell in row.cells if cell.column)
    return out.getvalue()


def _target(column: Column) -> Fields:
    facts = {name.lower(): value for name, value in column.facts.items()}
    texts = {"target": column.target.name, "standin": column.target.standin, **facts}
    return {"rank": column.rank or "", **{name: _text(value) for name, value in texts.items()}}


def _cell(cell: Cell) -> Fields:
    fields: Fields = {"cases": len(cell.cases)}
    # A spreadsheet would take a ratio such as 3/4 for a date, and its numbers have columns of their own.
    if cell.tally is None or cell.text != str(cell.tally.ratio):
        fields["text"] = _text(", ".join([cell.text, *cell.notes]))
    if cell.tally and cell.column:
        fields |= _counts(cell.tally)
        if cell.column.rate(cell.tally):
            passed, total = cell.tally.ratio
            low, high = wilson(passed, total)
            fields |= {"rate": f"{passed / total:.4f}", "rate_low": f"{low:.4f}", "rate_high": f"{high:.4f}"}
    return fields


def _counts(tally: Tally) -> Fields:
    passed, total = tally.ratio
    fields: Fields = {"passed": passed, "out_of": total, "not_run": tally.not_run, "flaky": len(tally.flaky)}
    fields |= {f"failed_{outcome}": tally.counts[outcome] for outcome in FAILURES}
    fields |= {outcome: tally.counts[outcome] for outcome in ("dropped", *UNJUDGED)}
    if any(scored.modes_differ for scored in tally.cases):
        for mode in ("unstreamed", "streamed"):
            passes = Counter(getattr(scored, mode) for scored in tally.cases)
            fields[f"{mode}_passed"], fields[f"{mode}_judged"] = passes[True], passes[True] + passes[False]
    return fields


def _text(text: str) -> str:
    """Return text that stays text: a spreadsheet runs a cell that opens like a formula, unless it is quoted."""
    text = one_line(text)
    return f"'{text}" if text.startswith(("=", "+", "-", "@")) else text
