"""The matrix as plain text. Columns that do not fit side by side continue in another block."""

import textwrap
from collections.abc import Callable, Iterator

from wcwidth import wcswidth

from toolconform.report import words
from toolconform.report.columns import Column
from toolconform.report.matrix import Matrix, Row, Sightings, build_matrix
from toolconform.report.tally import Tally
from toolconform.results.model import Results
from toolconform.terminal import one_line

MIN_WIDTH = 40
MAX_LISTED = 40  # probes, tools or flaky cases; the files have them all

_LETTERS = {name: name[0] for name in words.MEANINGS} | {"undecided": "?"}
_ABSENT = "-"

Line = list[str]  # a label, then one cell a column


def terminal_matrix(results: list[Results], width: int) -> str:
    if not results:
        return ""
    width = max(width, MIN_WIDTH)
    matrix = build_matrix(results)
    tables = [
        (words.MODEL_TABLE, _model_lines(matrix)),
        (words.SERVER_TABLE, _server_lines(matrix)),
        (words.TOOL_TABLE, _troubled(matrix.tools, _cell, "")),
    ]
    blocks = [_targets(matrix, width)]
    for title, lines in tables:
        if lines:
            blocks.extend(_table(title, lines, matrix.columns, width))
    blocks += [_flaky(matrix, width), _legend(matrix, width)]
    return "\n\n".join("\n".join(line.rstrip() for line in block) for block in blocks if block)


def _targets(matrix: Matrix, width: int) -> list[str]:
    figures = [_headline(column) for column in matrix.columns]
    longest = max(_width(one_line(column.target.name)) for column in matrix.columns)
    room = min(longest, width - 7 - max(map(len, figures)))
    lines: list[str] = []
    numbered = enumerate(figures, 1)
    for group in matrix.groups:
        title = f"Group {group.mark}: {group.title}" if group.mark else f"{words.TITLE}: {group.title}"
        lines += textwrap.wrap(title, width)
        for column, (number, figure) in zip(group.columns, numbered, strict=False):
            name = one_line(column.target.name)
            if _width(name) <= room:
                lines.append(f"{f'#{number}':>4} {_fit(name, room)}  {figure}")
            else:  # the name is the key to the columns, so it gets the whole line
                lines += [f"{f'#{number}':>4} {_fit(name, width - 5)}", f"{'':{max(0, room + 7)}}{figure}"[-width:]]
    return lines + (textwrap.wrap(words.NOT_COMPARABLE, width) if len(matrix.groups) > 1 else [])


def _headline(column: Column) -> str:
    cell = column.model if column.model.cases else column.server
    figure = f"{cell.ratio!s:>7} {cell.ratio.rate()}" if cell.ratio.judged else "nothing judged"
    errors = column.model.counts["error"] + column.server.counts["error"]
    return f"{figure}, {words.counted('error', errors)}" if errors else figure


def _cell(cell: Tally) -> str:
    if not cell.cases:
        return _ABSENT
    ratio = f"{cell.ratio}{'*' if cell.modes else ''}" if cell.ratio.judged else ""
    return f"{ratio} {''.join(f'{number}{_LETTERS[name]}' for name, number in cell.beside())}".strip()


def _probe(cell: Tally) -> str:
    if not cell.cases:
        return _ABSENT
    word, _ = words.single(cell)
    if word == "fail":
        return f"FAIL{'*' if cell.modes else ''} {_LETTERS[cell.cases[0].outcome]}"
    return {"inconclusive": "inconcl.", "unsupported": "unsupp."}.get(word, word)


def _sightings(cell: Sightings) -> str:
    seen = [f"{len(cases)} {word}" for cases, word in ((cell.errors, "err"), (cell.warnings, "warn")) if cases]
    return " ".join(seen) or ("." if cell.judged else _ABSENT)


def _model_lines(matrix: Matrix) -> list[Line]:
    if not matrix.capabilities:
        return []
    totals = [column.model for column in matrix.columns]
    lines = [[row.name, *map(_cell, row.cells)] for row in matrix.capabilities]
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
        lines += [[row.name, *map(_cell, row.cells)], *_troubled(row.parts, _probe, "  ")]
    if matrix.checks:
        lines += [[], [words.WIRE_TABLE.lower()]] if lines else []
        lines += [[f"  {check.code}", *map(_sightings, check.cells)] for check in matrix.checks]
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


def _table(title: str, lines: list[Line], columns: list[Column], width: int) -> Iterator[list[str]]:
    lines = [[_label(line[0]), *line[1:]] if line else line for line in lines]
    full = [line for line in lines if len(line) > 1]
    if not full:
        yield [title, *(_fit(line[0], width) for line in lines)]
        return
    sizes = [max(3, *(len(line[number]) for line in full)) for number in range(1, len(columns) + 1)]
    longest = max(_width(line[0]) for line in full)
    label_size = min(longest, max(width * 3 // 8, width - sum(sizes) - 2 * len(sizes)))
    heads = [one_line(column.target.name) for column in columns]
    named = [max(size, _width(head)) for size, head in zip(sizes, heads, strict=True)]
    if label_size + sum(named) + 2 * len(named) <= width:
        sizes = named
    else:
        heads = [f"#{number}" for number in range(1, len(columns) + 1)]
    for block in _blocks(sizes, width - label_size):
        rule = ["-" * label_size, *("-" * size for size in sizes)]
        shown = [title if block[0] == 0 else f"{title}, continued"]
        for line in (["", *heads], rule, *lines):
            if len(line) == 1:
                shown.append(_fit(line[0], width))
            elif not line or any(line[number + 1] for number in block):
                cells = [_fit((line or rule)[number + 1], sizes[number]) for number in block]
                shown.append(_fit("  ".join([_fit((line or rule)[0], label_size), *cells]), width))
        yield shown


def _blocks(sizes: list[int], room: int) -> Iterator[list[int]]:
    block: list[int] = []
    for number, size in enumerate(sizes):
        if block and sum(sizes[shown] + 2 for shown in block) + size + 2 > room:
            yield block
            block = []
        block.append(number)
    yield block


def _flaky(matrix: Matrix, width: int) -> list[str]:
    flaky = [
        _fit(f"  #{number} {one_line(scored.case.scenario)}", width)
        for number, column in enumerate(matrix.columns, 1)
        for scored in column.cases
        if scored.flaky
    ]
    rest = [f"  and {len(flaky) - MAX_LISTED} more"] if len(flaky) > MAX_LISTED else []
    return ["Flaky cases", *flaky[:MAX_LISTED], *rest] if flaky else []


def _legend(matrix: Matrix, width: int) -> list[str]:
    totals = [cell for column in matrix.columns for cell in (column.model, column.server)]
    used = {name for cell in totals for name, _ in cell.beside()}
    letters = ", ".join(f"{letter}={name}" for name, letter in _LETTERS.items() if name in used)
    text = "Cells are passed/judged; percentages have their 95% interval."
    text += f" Beside them: {letters.replace('not run', 'not_run')}." if letters else ""
    text += " A * marks where streamed and unstreamed differ." if any(cell.modes for cell in totals) else ""
    text += " Wire checks count cases; a dot means not seen." if matrix.checks else ""
    return [line.replace("not_run", "not run") for line in textwrap.wrap(text, width)]


def _label(text: str) -> str:
    return ("  " if text.startswith("  ") else "") + one_line(text)


def _width(text: str) -> int:
    return len(text) if text.isascii() else wcswidth(text)


def _fit(text: str, size: int) -> str:
    """Padded, or cut in the middle, since names tend to differ at their ends."""
    keep = size - 2
    whole = text
    while _width(text) > size:
        text = f"{whole[: (keep + 1) // 2]}..{whole[len(whole) - keep // 2 :]}"
        keep -= 1
    return text + " " * (size - _width(text))
