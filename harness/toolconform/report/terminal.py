"""The matrix as plain text."""

import textwrap
from collections.abc import Callable

from toolconform.core.escaping import one_line
from toolconform.report import words
from toolconform.report.columns import Column
from toolconform.report.layout import Line, fit, lay_out, width_of
from toolconform.report.matrix import Matrix, Row, Sightings, build_matrix
from toolconform.report.tally import FAILURES, Outcome, Tally
from toolconform.results.model import Results

MIN_WIDTH = 40
MAX_LISTED = 40  # probes, tools or flaky cases; the files have them all

_LETTERS = {name: name[0] for name in words.MEANINGS} | {"undecided": "?"}
_SHORT: dict[Outcome, str] = {"dropped": "drop", "inconclusive": "inc.", "unsupported": "uns."}
_ABSENT = "-"


def terminal_matrix(results: list[Results], width: int) -> str:
    if not results:
        return ""
    width = max(width, MIN_WIDTH)
    matrix = build_matrix(results)
    names = [[one_line(column.target.name) for column in group.columns] for group in matrix.groups]
    tables = [
        (words.MODEL_TABLE, _model_lines(matrix)),
        (words.SERVER_TABLE, _server_lines(matrix)),
        (words.WIRE_TABLE, [[check.code, *map(_sightings, check.cells)] for check in matrix.checks]),
        (words.TOOL_TABLE, _troubled(matrix.tools, _cell, "")),
    ]
    blocks = [_targets(matrix, width)]
    for title, lines in tables:
        if lines:
            blocks.extend(lay_out(title, lines, names, width))
    blocks += [_flaky(matrix, width), _legend(matrix, width)]
    return "\n\n".join("\n".join(line.rstrip() for line in block) for block in blocks if block)


def _targets(matrix: Matrix, width: int) -> list[str]:
    figures = [_headline(column) for column in matrix.columns]
    longest = max(width_of(one_line(column.target.name)) for column in matrix.columns)
    room = min(longest, width - 7 - max(map(len, figures)))
    lines: list[str] = []
    numbered = enumerate(figures, 1)
    for group in matrix.groups:
        title = f"Group {group.mark}: {group.title}" if group.mark else f"{words.TITLE}: {group.title}"
        lines += textwrap.wrap(title, width)
        for column, (number, figure) in zip(group.columns, numbered, strict=False):
            name = one_line(column.target.name)
            if width_of(name) <= room:
                lines.append(f"{f'#{number}':>4} {fit(name, room)}  {figure}")
            else:  # the name is the key to the columns, so it gets the whole line
                lines += [f"{f'#{number}':>4} {fit(name, width - 5)}", f"{'':{max(0, room + 7)}}{figure}"[-width:]]
    return lines + (textwrap.wrap(words.NOT_COMPARABLE, width) if len(matrix.groups) > 1 else [])


def _headline(column: Column) -> str:
    cell = column.model if column.model.cases else column.server
    figure = f"{cell.ratio!s:>7} {cell.ratio.rate()}" if cell.ratio.judged else "nothing judged"
    errors = column.model.counts["error"] + column.server.counts["error"]
    return f"{figure}, {words.counted('error', errors)}" if errors else figure


def _cell(cell: Tally, *, with_not_run: bool = True) -> str:
    beside = [f"{number}{_LETTERS[name]}" for name, number in cell.beside() if with_not_run or name != "not run"]
    return " ".join([_ratio(cell), *beside] if cell.ratio.judged else beside) if cell.cases else _ABSENT


def _ratio(cell: Tally) -> str:
    return f"{cell.ratio}{'*' if cell.modes else ''}" if cell.ratio.judged else _ABSENT


def _probe(cell: Tally) -> str:
    if not cell.cases:
        return _ABSENT
    outcome = cell.cases[0].outcome
    if outcome in FAILURES:
        return f"FAIL{'*' if cell.modes else ''} {'' if outcome == 'server' else _LETTERS[outcome]}".strip()
    return _SHORT.get(outcome, outcome)


def _sightings(cell: Sightings) -> str:
    seen = [f"{len(cases)}{letter}" for cases, letter in ((cell.errors, "E"), (cell.warnings, "W")) if cases]
    return " ".join(seen) or ("." if cell.judged else _ABSENT)


def _model_lines(matrix: Matrix) -> list[Line]:
    if not matrix.capabilities:
        return []
    totals = [column.model for column in matrix.columns]
    # Where most of the suite did not run, the total below says so better than a count in every cell.
    ran_most = [total.not_run < len(total.cases) for total in totals]
    lines = [
        [row.name, *(_cell(cell, with_not_run=most) for cell, most in zip(row.cells, ran_most, strict=True))]
        for row in matrix.capabilities
    ]
    lines += [[], ["passed", *(str(cell.ratio) if cell.ratio.judged else _ABSENT for cell in totals)]]
    if any(cell.modes for cell in totals):
        for index, mode in enumerate(("  unstreamed", "  streamed")):
            lines.append([mode, *(str(cell.modes[index]) if cell.modes else "" for cell in totals)])
    if any(column.repeats > 1 for column in matrix.columns):
        lines.append(["  every time", *(str(one.model.ratio) if one.repeats > 1 else "" for one in matrix.columns)])
        lines.append(["  of attempts", *(one.facts.get("Attempts passed", "") for one in matrix.columns)])
    if any(column.shared for column in matrix.columns):
        lines.append(["  of those all ran", *(str(one.shared.ratio) if one.shared else "" for one in matrix.columns)])
    counts = [dict(cell.beside()) for cell in totals]
    for name in words.MEANINGS:
        if any(name in own for own in counts):
            label = f"failed: {name}" if words.MEANINGS[name].startswith("failed") else name
            lines.append([label, *(str(own.get(name, "")) for own in counts)])
    return lines


def _server_lines(matrix: Matrix) -> list[Line]:
    lines = []
    for row in matrix.probes:
        lines += [[row.name, *map(_ratio, row.cells)], *_troubled(row.parts, _probe, "  ")]
    return lines


def _troubled(rows: list[Row], show: Callable[[Tally], str], indent: str) -> list[Line]:
    """The rows in which something did not pass, and a count of the rest."""
    troubled = [row for row in rows if any(cell.ratio.passed < len(cell.cases) for cell in row.cells)]
    lines = [[indent + row.name, *map(show, row.cells)] for row in troubled[:MAX_LISTED]]
    if len(troubled) > MAX_LISTED:
        lines.append([f"{indent}and {len(troubled) - MAX_LISTED} more that do not pass: see index.html"])
    if len(rows) > len(troubled) and not indent:
        lines.append([f"{len(rows) - len(troubled)} of {len(rows)} pass wherever they ran"])
    return lines


def _flaky(matrix: Matrix, width: int) -> list[str]:
    flaky = [
        fit(f"  #{number} {one_line(scored.case.scenario)}", width)
        for number, column in enumerate(matrix.columns, 1)
        for scored in column.cases
        if scored.flaky
    ]
    rest = [f"  and {len(flaky) - MAX_LISTED} more"] if len(flaky) > MAX_LISTED else []
    return ["Flaky cases", *flaky[:MAX_LISTED], *rest] if flaky else []


def _legend(matrix: Matrix, width: int) -> list[str]:
    counted = [column.model for column in matrix.columns] + [cell for row in matrix.tools for cell in row.cells]
    probed = [column.server for column in matrix.columns]
    used = {name for cell in counted for name, _ in cell.beside()}
    used |= {name for cell in probed for name in FAILURES if name != "server" and cell.counts[name]}
    short = [(letter, name) for name, letter in _LETTERS.items() if name in used]
    short += [(word, name) for name, word in _SHORT.items() if any(cell.counts[name] for cell in probed)]
    key = ", ".join(f"{word}={name.replace(' ', '-')}" for word, name in short)
    text = "Cells are passed/judged; percentages have their 95% interval."
    text += f" Key: {key}." if key else ""
    text += " A * marks where streamed and unstreamed differ." if any(cell.modes for cell in counted + probed) else ""
    text += " Wire checks count the cases with an error (E) or a warning (W); a dot is none." if matrix.checks else ""
    return textwrap.wrap(text, width, break_on_hyphens=False)
