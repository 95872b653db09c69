"""`matrix.csv`: one line for each cell, with every count in a column of its own."""

import csv
import io
from collections.abc import Iterator

from toolconform.core.escaping import one_line
from toolconform.report.matrix import Matrix
from toolconform.report.stats import wilson
from toolconform.report.tally import FAILURES, JUDGED, UNJUDGED, Tally

_FIELDS = [
    *("table", "row", "target", "group", "passed", "judged", "rate", "rate_low", "rate_high"),
    *(f"failed_{blame}" for blame in FAILURES),
    *("dropped", *UNJUDGED, "not_run", "flaky"),
    *("unstreamed_passed", "unstreamed_judged", "streamed_passed", "streamed_judged", "wire_errors", "wire_warnings"),
    *("provider", "server", "model", "quantisation", "dialect", "parameters", "recorded"),
]

Figures = dict[str, str | int]


def render_csv(matrix: Matrix) -> str:
    out = io.StringIO()
    writer = csv.DictWriter(out, _FIELDS, lineterminator="\n")
    writer.writeheader()
    targets = [
        {"target": _text(column.target.name), "group": group.mark}
        | {name.lower(): _text(value) for name, value in column.facts.items() if name.lower() in _FIELDS}
        for group in matrix.groups
        for column in group.columns
    ]
    for table, name, cells in _rows(matrix):
        place = {"table": table, "row": _text(name)}
        writer.writerows({**place, **target, **cell} for target, cell in zip(targets, cells, strict=True))
    return out.getvalue()


def _rows(matrix: Matrix) -> Iterator[tuple[str, str, list[Figures]]]:
    yield "total", "scenarios", [_figures(column.model) for column in matrix.columns]
    yield "total", "probes", [_figures(column.server) for column in matrix.columns]
    probes = [part for row in matrix.probes for part in row.parts]
    tables = {"model": matrix.capabilities, "server": matrix.probes, "probe": probes, "tool": matrix.tools}
    for table, rows in tables.items():
        for row in rows:
            yield table, row.name, list(map(_figures, row.cells))
    for check in matrix.checks:
        cells: list[Figures] = [
            {"judged": cell.judged, "wire_errors": len(cell.errors), "wire_warnings": len(cell.warnings)}
            for cell in check.cells
        ]
        yield "wire", check.code, cells


def _figures(cell: Tally) -> Figures:
    passed, judged = cell.ratio.passed, cell.ratio.judged
    figures: Figures = {"passed": passed, "judged": judged, "not_run": cell.not_run, "flaky": cell.flaky}
    for outcome in JUDGED[1:] + UNJUDGED:
        figures[f"failed_{outcome}" if outcome in FAILURES else outcome] = cell.counts.get(outcome, 0)
    if judged:
        low, high = wilson(passed, judged)
        figures.update(rate=f"{passed / judged:.4f}", rate_low=f"{low:.4f}", rate_high=f"{high:.4f}")
    for mode, ratio in zip(("unstreamed", "streamed"), cell.modes or (), strict=False):
        figures[f"{mode}_passed"], figures[f"{mode}_judged"] = ratio.passed, ratio.judged
    return figures


def _text(text: str) -> str:
    """A spreadsheet runs a cell that opens like a formula, unless an apostrophe comes first."""
    text = one_line(text)
    return f"'{text}" if text.startswith(("=", "+", "-", "@")) else text
