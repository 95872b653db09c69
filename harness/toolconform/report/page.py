"""`index.html`: one file, in which a fixed script draws embedded data. No text from a run is ever markup."""

import base64
import hashlib
import zlib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import msgspec

from toolconform.core.codes import Code
from toolconform.core.findings import EFFECTS
from toolconform.formats.jsonfile import encode
from toolconform.report import badge, words
from toolconform.report.cases import for_page, route_commands, standin_commands
from toolconform.report.columns import Column
from toolconform.report.faults import Fault
from toolconform.report.history import Change
from toolconform.report.matrix import Matrix
from toolconform.report.table import Row, outcome_counts, server_cell

# Past this size the cases are compressed. Below it they stay plain, which git stores and compares far better.
PLAIN_BYTES = 8 * 2**20

_ASSETS = Path(__file__).with_name("assets")
_SCRIPTS = ("base.js", "address.js", "grid.js", "overview.js", "sections.js", "evidence.js", "panel.js", "main.js")

Json = dict[str, object]


def render_page(matrix: Matrix, changes: list[Change] | None) -> bytes:
    """Return the page. The cases follow the script, so that the tables are drawn before those have loaded."""
    script = "\n".join(map(_asset, _SCRIPTS))
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    frame = _asset("page.html").replace("@style@", _asset("page.css")).replace("@digest@", digest)
    before, after = frame.replace("@script@", script).encode().split(b"@matrix@")
    # The script knows a target by its place in the matrix, and a case by its place among all targets' cases.
    cases = [scored for column in matrix.columns for scored in column.cases]
    places = {item: place for items in (matrix.columns, cases) for place, item in enumerate(items)}
    data = _inert(encode(msgspec.to_builtins(_data(matrix) | {"changes": changes}, enc_hook=places.get)))
    return b"".join([before, data, after, *_case_blocks(matrix.columns), b"</body>\n</html>\n"])


def _asset(name: str) -> str:
    return (_ASSETS / name).read_text(encoding="utf-8")


def _inert(data: bytes) -> bytes:
    """Return JSON that cannot close its script element."""
    return data.replace(b"<", b"\\u003c")


def _case_blocks(columns: list[Column]) -> list[bytes]:
    """Return a script element for each target's cases, which the page parses when one of them is first opened."""
    described: dict[bytes, list[str]] = {}
    blocks = [_inert(encode([for_page(one.case, described) for one in column.cases])) for column in columns]
    kind = b"application/json"
    if sum(map(len, blocks)) > PLAIN_BYTES:
        kind = b"application/zlib"
        with ThreadPoolExecutor() as pool:  # zlib lets other threads run
            blocks = list(map(base64.b64encode, pool.map(zlib.compress, blocks)))
    return [b'<script type="%b" id="cases-%d">%b</script>\n' % (kind, at, data) for at, data in enumerate(blocks)]


def _data(matrix: Matrix) -> Json:
    totals = matrix.totals()
    totals.rows.append(Row("server", list(map(server_cell, matrix.columns))))
    return {
        "summary": matrix.summary,
        "notes": matrix.attachments.notes,
        "groups": [group._asdict() for group in matrix.groups],
        "columns": list(map(_column, matrix.columns)),
        "gateways": [
            {"label": one.label, "routes": list(one.upstreams), "files": one.configuration.files}
            for one in matrix.gateways
        ],
        "tables": {table.key: table for table in (totals, *matrix.tables)},
        "faults": list(map(_fault, matrix.faults)),
        "kinds": {
            code: {"meaning": code.kind.meaning, "cure": words.plain(code.kind.cure), "isEffect": code in EFFECTS}
            for code in Code
        },
        "words": {
            "family": words.FAMILY_TABLE,
            "client": words.CLIENT_TABLE,
            "changes": words.CHANGES,
            "noChanges": words.NO_CHANGES,
            "notComparable": words.NOT_COMPARABLE,
            "outcomes": words.OUTCOMES,
            "marks": words.MARKS,
            "key": words.KEY,
        },
        "aboutTheRequest": words.ABOUT_THE_REQUEST,
    }


def _column(column: Column) -> Json:
    commands = route_commands if column.target.upstream else standin_commands
    return msgspec.structs.asdict(column.target) | {
        "details": column.details,
        "server": column.server,
        "commands": commands(column.target) if column.target.standin or column.target.upstream else "",
        "rank": column.rank,
        "rate": column.rate(column.total),
        "counts": outcome_counts(column.total),
        "seconds": column.seconds,
        "facts": column.facts,
        "badge": badge.path_of(column),
        "outcomes": [scored.outcome for scored in column.cases],
        "flaky": column.total.flaky,
    }


def _fault(fault: Fault) -> Json:
    return {
        "id": " ".join(fault.key).strip(),
        "code": fault.key.code,
        "title": fault.title,
        "extent": fault.extent,
        "example": fault.sightings[0].finding.message,
        "breaks": fault.breaks,
        "cure": fault.cure,
        "serious": fault.is_serious,
        "cases": list(dict.fromkeys(sighting.scored for sighting in fault.sightings)),
    }
