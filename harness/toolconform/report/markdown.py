"""`matrix.md`, in GitHub's Markdown."""

import re
from collections.abc import Iterable, Iterator

from tabulate import tabulate

from toolconform.core.escaping import one_line, printable
from toolconform.formats import jsontext
from toolconform.report import words
from toolconform.report.columns import Column
from toolconform.report.matrix import Matrix, Sightings
from toolconform.report.tally import Tally

# The shapes differ as well as the colours.
_SIGNS = {"good": "✅ ", "warn": "⚠️ ", "fair": "🟡 ", "poor": "🔶 ", "bad": "❌ ", "none": ""}

# Markup anywhere, an underscore that is not inside a word, what GitHub would link, and a line's opening marker.
_MARKUP = re.compile(r"[\\`*\[\]|~$#@]|(?<![^\W_])_|_(?![^\W_])|:(?=//)|(?<=www)\.|^[-+=]", re.IGNORECASE)
_NUMBERED = re.compile(r"^(\d+)([.)] )")
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})


def _text(text: str) -> str:
    return _NUMBERED.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", one_line(text))).translate(_ENTITIES)


def overview(matrix: Matrix, notes: list[str]) -> str:
    blocks = [f"# {words.TITLE}", f"{_text(matrix.summary)}.", *(f"> {_text(note)}" for note in notes)]
    if len(matrix.groups) > 1:
        blocks.append(words.NOT_COMPARABLE)
    for group in matrix.groups:
        shared = group.columns[0].shared is not None
        heads = ["Rank", "Target", "Scenarios passed", "Rate (95% interval)", "Server probes passed"]
        rows = [
            [str(column.rank or "-"), _text(column.target.name), _cell(column.model), column.model.ratio.rate()]
            + [_cell(column.server)]
            + ([_cell(column.shared)] if column.shared else [])
            for column in group.columns
        ]
        title = f"Group {group.mark}: {group.title}" if group.mark else group.title.capitalize()
        blocks += [f"**{title}**", _table(heads + ["Scenarios that all ran"] * shared, rows)]
    return "\n\n".join(blocks) + "\n"


def details(matrix: Matrix) -> str:
    return "".join(f"\n{block}\n" for block in _details(matrix))


def _details(matrix: Matrix) -> Iterator[str]:
    heads = [
        _text(column.target.name) + (f" ({group.mark})" if group.mark else "")
        for group in matrix.groups
        for column in group.columns
    ]
    if matrix.capabilities:
        rows = [[_text(row.name), *map(_cell, row.cells)] for row in matrix.capabilities]
        yield f"## {words.MODEL_TABLE}"
        yield _table(["Capability", *heads], [*rows, ["**All**", *(_cell(one.model) for one in matrix.columns)]])
    yield f"## {words.SERVER_TABLE}"
    if matrix.probes:
        rows = []
        for row in matrix.probes:
            rows.append([f"**{_text(row.name)}**", *map(_cell, row.cells)])
            rows += [[_text(part.name), *map(_probe, part.cells)] for part in row.parts]
        yield _table(["Probe", *heads], rows)
    yield f"### {words.WIRE_TABLE}"
    if matrix.checks:
        yield "The number of cases in which the server was blamed for each finding."
        rows = [[_text(check.code), *map(_sightings, check.cells), check.meaning] for check in matrix.checks]
        yield _table(["Finding", *heads, "Meaning"], rows)
    else:
        yield "No finding was blamed on a server."
    if matrix.tools:
        yield from _tools(matrix, heads)
    flaky = [(column, [one.case.scenario for one in column.cases if one.flaky]) for column in matrix.columns]
    if any(scenarios for _, scenarios in flaky):
        yield "## Flaky cases"
        yield "\n".join(f"- {_text(one.target.name)}: {_text(', '.join(ids))}" for one, ids in flaky if ids)
    yield "## Where the results came from"
    yield _provenance(matrix.columns)
    yield "## Key"
    yield "A cell gives passed out of judged: ✅ all, 🟡 70% or more, 🔶 30% or more, ❌ fewer, ⚠️ only warnings."
    yield "\n".join(f"- **{name}**: {meaning}" for name, meaning in words.MEANINGS.items())


def _tools(matrix: Matrix, heads: list[str]) -> Iterator[str]:
    yield f"## {words.TOOL_TABLE}"
    yield _table(["Tool", *heads], [[_text(row.name), *map(_cell, row.cells)] for row in matrix.tools])
    yield "<details><summary>Descriptions and schemas</summary>"
    for tool in (row.tool for row in matrix.tools if row.tool):
        original = f" (originally {_text(tool.original_name)})" if tool.original_name else ""
        yield f"**{_text(tool.name)}**{original}: {_text(tool.description)}"
        if tool.parameters is not None:
            # One line that opens with a brace cannot close the fence.
            yield f"```json\n{printable(jsontext.dump(tool.parameters))}\n```"
    yield "</details>"


def _provenance(columns: list[Column]) -> str:
    known = list(dict.fromkeys(name for column in columns for name in column.facts))
    names = [name for name in known if any(column.facts.get(name) for column in columns)]
    rows = [[one.target.name, *(one.facts.get(name, "") for name in names)] for one in columns]
    return _table(["Target", *names], [list(map(_text, row)) for row in rows])


def _qualified(main: str, notes: Iterable[str]) -> str:
    joined = ", ".join(notes)
    return f"{main} ({joined})" if main and joined else main or joined


def _cell(cell: Tally) -> str:
    if not cell.cases:
        return "not run"
    ratio = f"{_SIGNS[cell.level]}{cell.ratio}" if cell.ratio.judged else ""
    return _qualified(ratio, words.beside(cell) + words.by_mode(cell))


def _probe(cell: Tally) -> str:
    word, notes = words.single(cell)
    return _qualified(_SIGNS[cell.level] + word, notes)


def _sightings(cell: Sightings) -> str:
    return _SIGNS[cell.level] + (", ".join(cell.words()) or "nothing judged")


def _table(heads: list[str], rows: list[list[str]]) -> str:
    return tabulate(rows, heads, tablefmt="github", disable_numparse=True)
