"""`index.html`: one file, in which a fixed script draws embedded data. No text from a run is ever markup."""

import base64
import hashlib
import zlib
from pathlib import Path

from toolconform.core.codes import Code
from toolconform.core.findings import EFFECTS
from toolconform.formats.jsonfile import encode
from toolconform.report import badge, words
from toolconform.report.cases import for_page, standin_commands
from toolconform.report.columns import Column
from toolconform.report.faults import Fault
from toolconform.report.history import Change
from toolconform.report.matrix import Matrix
from toolconform.report.table import Cell, Row, Table, outcome_counts
from toolconform.report.tally import WORST_FIRST

# Past this size the cases are compressed. Below it they stay plain, which git stores and compares far better.
PLAIN_BYTES = 8 * 2**20

_ASSETS = Path(__file__).with_name("assets")
_SCRIPTS = ("base.js", "address.js", "grid.js", "overview.js", "sections.js", "evidence.js", "panel.js", "main.js")

Json = dict[str, object]
Places = dict[Column, int]  # the script knows a target by its place in the matrix


def render_page(matrix: Matrix, notes: list[str], changes: list[Change] | None) -> bytes:
    """Return the page. The cases follow the script, so that the tables are drawn before those have loaded."""
    script = "\n".join(map(_asset, _SCRIPTS))
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    frame = _asset("page.html").replace("@style@", _asset("page.css")).replace("@digest@", digest)
    before, after = frame.replace("@script@", script).encode().split(b"@matrix@")
    data = _inert(encode(_data(matrix, notes, changes)))
    return b"".join([before, data, after, *_case_blocks(matrix.columns), b"</body>\n</html>\n"])


def _asset(name: str) -> str:
    return (_ASSETS / name).read_text(encoding="utf-8")


def _inert(data: bytes) -> bytes:
    """Return JSON that cannot close its script element."""
    return data.replace(b"<", b"\\u003c")


def _case_blocks(columns: list[Column]) -> list[bytes]:
    """Return a script element for each target's cases, which the page parses when one of them is first opened."""
    described: dict[bytes, list[str]] = {}
    blocks = [_inert(encode([for_page(one.case, described) for one in column.total.cases])) for column in columns]
    kind = b"application/json"
    if sum(map(len, blocks)) > PLAIN_BYTES:
        kind = b"application/zlib"
        blocks = [base64.b64encode(zlib.compress(data, 3)) for data in blocks]
    return [b'<script type="%b" id="cases-%d">%b</script>\n' % (kind, at, data) for at, data in enumerate(blocks)]


def _data(matrix: Matrix, notes: list[str], changes: list[Change] | None) -> Json:
    places = {column: place for place, column in enumerate(matrix.columns)}
    return {
        "summary": matrix.summary,
        "notes": notes,
        "groups": [{"title": one.title, "columns": [places[each] for each in one.columns]} for one in matrix.groups],
        "columns": list(map(_column, matrix.columns)),
        "tables": {table.key: _table(table, places) for table in (matrix.totals, *matrix.tables.values())},
        "faults": [_fault(fault, places) for fault in matrix.faults],
        "changes": None if changes is None else [_change(change, places) for change in changes],
        "kinds": {code: _kind(code) for code in Code},
        "words": {
            "family": words.FAMILY_TABLE,
            "client": words.CLIENT_TABLE,
            "gateways": words.GATEWAYS,
            "changes": words.CHANGES,
            "noChanges": words.NO_CHANGES,
            "notComparable": words.NOT_COMPARABLE,
            "outcomes": words.OUTCOMES,
            "key": words.KEY,
        },
        "aboutTheRequest": words.ABOUT_THE_REQUEST,
    }


def _column(column: Column) -> Json:
    return {
        "name": column.target.name,
        "details": column.details,
        "server": column.server,
        "provider": column.target.provider,
        "standin": column.target.standin,
        "commands": standin_commands(column.target) if column.target.standin else "",
        "upstream": column.target.upstream,
        "rank": column.rank,
        "rate": column.rate(column.total),
        "caveat": column.caveat,
        "counts": outcome_counts(column.total),
        "seconds": column.seconds,
        "facts": column.facts,
        "badge": badge.path_of(column),
        "outcomes": [scored.outcome for scored in column.total.cases],
        "flaky": [scored.index for scored in column.total.cases if scored.flaky],
    }


def _table(table: Table, places: Places) -> Json:
    return {
        "id": table.key,
        "kind": table.id,
        "gateway": table.gateway,
        "title": table.title,
        "intro": table.intro,
        "corner": table.corner,
        "heads": [head._asdict() for head in table.heads],
        "rows": [
            {
                "name": row.name,
                "note": row.note,
                "parent": row.parent,
                "cells": _cells(row, places),
            }
            for row in table.rows
        ],
    }


def _cells(row: Row, places: Places) -> list[Json]:
    """Return the cells. In sorting, those that rest on under half as many cases as another follow all the rest."""
    sizes = [cell.tally.judged + cell.tally.counts["unsupported"] if cell.tally else 0 for cell in row.cells]
    most = max(sizes, default=0)
    return [_cell(cell, places) | {"thin": 2 * size < most} for cell, size in zip(row.cells, sizes, strict=True)]


def _cell(cell: Cell, places: Places) -> Json:
    examples = [problem.example for problem in cell.problems if problem.example]
    cases = [*examples, *sorted(cell.cases, key=lambda scored: WORST_FIRST.index(scored.outcome))]
    return {
        "text": cell.text,
        "level": cell.level,
        "notes": cell.notes,
        "detail": cell.detail,
        "problems": [(text, action, example and example.case.scenario) for text, action, example in cell.problems],
        "merit": cell.merit,
        "column": places[cell.column] if cell.column else None,
        "cases": list(dict.fromkeys(scored.index for scored in cases)),
    }


def _fault(fault: Fault, places: Places) -> Json:
    return {
        "id": " ".join(fault.key).strip(),
        "code": fault.key.code,
        "headline": fault.headline,
        "extent": fault.extent,
        "example": fault.example.finding.message,
        "breaks": words.plain(fault.example.finding.effect),
        "cure": words.plain(fault.cure),
        "serious": fault.is_serious,
        "cases": [(places[column], scored.index) for column, scored, _ in fault.sightings],
    }


def _change(change: Change, places: Places) -> Json:
    return {
        "column": places[change.column],
        "direction": change.direction,
        "text": change.sentence(),
        "cases": [scored.index for scored in change.cases],
    }


def _kind(code: Code) -> Json:
    kind = code.kind
    return {"meaning": kind.meaning, "cure": words.plain(kind.cure), "isEffect": code in EFFECTS}
