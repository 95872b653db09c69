"""`index.html`: one file, in which a fixed script draws embedded data. No text from a run is ever markup."""

import base64
import hashlib
import zlib
from pathlib import Path
from typing import Any

from toolconform.core.codes import Code
from toolconform.formats.jsonfile import encode
from toolconform.report import badge, words
from toolconform.report.columns import Column
from toolconform.report.matrix import Check, Matrix, Row, Sightings
from toolconform.report.stats import percent, wilson
from toolconform.report.tally import FAILURES, Tally

# Past this size the cases are compressed. Below it they stay plain, which git stores and compares far better.
PLAIN_BYTES = 8 * 2**20

_ASSETS = Path(__file__).with_name("assets")
_SCRIPTS = ("base.js", "tables.js", "details.js", "main.js")

Json = dict[str, Any]


def render_page(matrix: Matrix, notes: list[str]) -> bytes:
    script = "\n".join(map(_asset, _SCRIPTS))
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    frame = _asset("page.html").replace("@style@", _asset("page.css")).replace("@digest@", digest)
    before, after = frame.replace("@script@", script).encode().split(b"@matrix@")
    # The cases follow the script, so the tables are drawn before they have loaded. Each is parsed when first opened.
    cases = [encode([scored.case for scored in column.cases]) for column in matrix.columns]
    if sum(map(len, cases)) > PLAIN_BYTES:
        kind, cases = b"application/zlib", [base64.b64encode(zlib.compress(data, 3)) for data in cases]
    else:
        kind, cases = b"application/json", list(map(_inert, cases))
    blocks = [b'<script type="%b" id="cases-%d">%b</script>\n' % (kind, at, data) for at, data in enumerate(cases)]
    return b"".join([before, _inert(encode(_data(matrix, notes))), after, *blocks, b"</body>\n</html>\n"])


def _asset(name: str) -> str:
    return (_ASSETS / name).read_text(encoding="utf-8")


def _inert(data: bytes) -> bytes:
    return data.replace(b"<", b"\\u003c")


def _data(matrix: Matrix, notes: list[str]) -> Json:
    return {
        "summary": matrix.summary,
        "notes": notes,
        "groups": [{"mark": group.mark, "title": group.title} for group in matrix.groups],
        "columns": [_column(one, number) for number, group in enumerate(matrix.groups) for one in group.columns],
        "model": list(map(_row, matrix.capabilities)),
        "server": list(map(_row, matrix.probes)),
        "wire": list(map(_check, matrix.checks)),
        "tool": list(map(_row, matrix.tools)),
        "titles": {
            "model": words.MODEL_TABLE,
            "server": words.SERVER_TABLE,
            "wire": words.WIRE_TABLE,
            "tool": words.TOOL_TABLE,
        },
        "notComparable": words.NOT_COMPARABLE,
        "meanings": words.MEANINGS,
        "findings": {code: code.kind.meaning for code in Code},
    }


def _column(column: Column, group: int) -> Json:
    return {
        "name": column.target.name,
        "group": group,
        "rank": column.rank,
        "seconds": column.seconds,
        "repeats": column.repeats,
        "facts": {name: value for name, value in column.facts.items() if value},
        "badge": badge.path_of(column),
        "model": _cell(column.model),
        "server": _cell(column.server),
        "shared": column.shared and _cell(column.shared),
        "outcomes": [scored.outcome for scored in column.cases],
        "flaky": [scored.index for scored in column.cases if scored.flaky],
    }


def _row(row: Row) -> Json:
    parts = [{"name": part.name, "cells": list(map(_probe, part.cells))} for part in row.parts]
    return {"name": row.name, "cells": list(map(_cell, row.cells)), "parts": parts, "tool": row.tool}


def _cell(cell: Tally) -> Json:
    passed, judged = cell.ratio.passed, cell.ratio.judged
    failed = [scored.case for scored in cell.cases if scored.outcome in FAILURES]
    blames = {found.blame for case in failed for found in case.findings if found.severity == "error"}
    return {
        "level": cell.level,
        "text": str(cell.ratio) if judged else "" if cell.cases else "not run",
        "notes": words.beside(cell) if cell.cases else [],
        "modes": _modes(cell),
        "thin": 2 * judged < len(cell.cases) + cell.not_run,
        "counts": {"pass": passed, **dict(cell.beside())},
        "rate": [percent(rate) for rate in (passed / judged, *wilson(passed, judged))] if judged else None,
        "blames": sorted(blames | {"server"} if cell.counts["dropped"] else blames),
        "cases": [scored.index for scored in cell.cases],
    }


def _modes(cell: Tally) -> list[str]:
    return ["only if streamed"] if cell.modes and cell.modes[0].passed == cell.ratio.judged else words.by_mode(cell)


def _probe(cell: Tally) -> Json:
    word, notes = words.single(cell)
    return _cell(cell) | {"text": word, "notes": notes, "modes": [], "counts": None, "rate": None}


def _check(check: Check) -> Json:
    return {"name": check.code, "cells": list(map(_sightings, check.cells))}


def _sightings(cell: Sightings) -> Json:
    text, *notes = cell.words() or ["nothing judged"]
    cases = [scored.index for scored in cell.errors + cell.warnings]
    return {"level": cell.level, "text": text, "notes": notes, "blames": ["server"] if cases else [], "cases": cases}
