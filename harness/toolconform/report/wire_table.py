"""The table of the faults that each server showed, by their codes."""

from collections import defaultdict
from collections.abc import Callable

from toolconform.core.codes import Code
from toolconform.core.wording import count
from toolconform.report import words
from toolconform.report.columns import Column, Play
from toolconform.report.faults import Fault, Sighting, is_serious
from toolconform.report.table import Cell, Head, Row, Table, notes_of, server_cell, server_head
from toolconform.report.tally import JUDGED, Scored

_INTRO = (
    "The cases that showed each fault, over all of a server's targets; one case may show several. "
    "“Not seen” means that they ran without it."
)
# The faults of a wire format that only some dialects have.
_DIALECTS_WITH = {
    Code.RESPONSES_EVENTS_BROKEN: ("openai-responses",),
    Code.NAMESPACE_LOST: ("openai-responses",),
    Code.BLOCK_SEQUENCE_BROKEN: ("anthropic", "bedrock"),
    Code.ARGS_NOT_STRING: ("openai-chat", "openai-responses", "anthropic", "bedrock"),
    Code.ID_UNSTABLE: ("openai-chat", "openai-responses"),
    **dict.fromkeys(
        (Code.INDEX_MISSING, Code.INDEX_NOT_DENSE, Code.INDEX_REUSED, Code.NAME_REPEATED, Code.CALL_SPLIT),
        ("openai-chat",),
    ),
}


def _by_server(column: Column) -> Head:
    # Real models of one provider may be on different servers, unless those tell the same name and version.
    return server_head(column) if column.target.server or column.target.standin else Head(column.target.name)


def wire_table(columns: list[Column], faults: list[Fault], head_of: Callable[[Column], Head] = _by_server) -> Table:
    """Return a row for each finding code that was blamed on a server. Targets with the same head share a column."""
    servers = defaultdict(list)
    for column in sorted(columns, key=lambda column: column.server.casefold()):
        servers[head_of(column)].append(column)
    seen: dict[Code, list[Sighting]] = defaultdict(list)
    for fault in faults:
        seen[fault.key.code] += fault.sightings
    rows = [Row("all faults", [server_cell(*targets) for targets in servers.values()])] if seen else []
    undecided = {head: _undecided(targets) for head, targets in servers.items()}
    for code, sightings in seen.items():
        provoking = {play for sighting in sightings for play in _plays_showing(sighting)}
        cells = []
        for head, targets in servers.items():
            own = [sighting for sighting in sightings if sighting.column in targets]
            tried = {column for column in targets if not provoking.isdisjoint(column.plays_judged)}
            cells.append(_seen_cell(own) if own else _unseen_cell(sightings, targets, tried, undecided[head][code]))
            cells[-1].column = targets[0]
        rows.append(Row(code, cells, code.kind.meaning))
    return Table("wire", "Faults by server", _INTRO, "Finding", list(servers), rows)


def _plays_showing(sighting: Sighting) -> set[Play]:
    case, code = sighting.scored.case, sighting.finding.code
    showing = [one for one in case.attempts if any(found.code == code for turn in one.turns for found in turn.findings)]
    return {(case.scenario, attempt.stream) for attempt in showing or case.attempts}


def _undecided(targets: list[Column]) -> defaultdict[Code, list[Scored]]:
    """Return, by code, the cases in which such a finding was left undecided."""
    cases = defaultdict(list)
    for scored in (scored for column in targets for scored in column.cases):
        for code in {found.code for found in scored.case.findings if found.blame == "undecided"}:
            cases[code].append(scored)
    return cases


def _seen_cell(sightings: list[Sighting]) -> Cell:
    cases = list(dict.fromkeys(each.scored for each in sightings))
    failed = len({each.scored for each in sightings if is_serious(each.finding)})
    warned = len(cases) - failed
    cell = Cell(words.cases(len(cases)), "bad", notes_of({"only with a warning": warned}), cases=cases)
    if not failed:
        cell = Cell(count(warned, "warning"), "warn", cases=cases)
    cell.notes += notes_of({"with stand-ins": len({each.scored for each in sightings if each.column.target.standin})})
    cell.merit = -failed - warned / (warned + 1)  # any number of warnings weighs less than one failure
    return cell


def _unseen_cell(elsewhere: list[Sighting], targets: list[Column], tried: set[Column], suspects: list[Scored]) -> Cell:
    """Return a green cell only if the targets `tried` what shows the fault elsewhere, with every such probe."""
    code = elsewhere[0].finding.code
    if suspects:
        return Cell(f"{len(suspects):,} undecided", cases=suspects)
    able = [column for column in targets if code not in _DIALECTS_WITH or column.target.dialect in _DIALECTS_WITH[code]]
    if not able:
        return Cell("other dialect")
    if tried.isdisjoint(able):
        return Cell()
    needed = {each.scored.case.scenario for each in elsewhere if each.scored.case.probe}
    judged = {scored.case.scenario for column in able for scored in column.probes.cases if scored.outcome in JUDGED}
    # A real model may never write what a stand-in wrote to provoke the fault.
    lacks_standin = any(each.column.target.standin for each in elsewhere) and not any(
        one.target.standin for one in tried
    )
    return Cell("partly run") if needed - judged or lacks_standin else Cell("not seen", "good", merit=0)
