"""Works out every table and figure of the report once, so that each renderer only shows them."""

from collections import Counter
from collections.abc import Callable, Sequence

from msgspec import Struct

from toolconform.core.codes import Code
from toolconform.core.wording import count
from toolconform.formats import jsontext
from toolconform.report import words
from toolconform.report.columns import Column, Group, build_columns, date_range, group_columns
from toolconform.report.faults import Fault, find_faults, is_serious
from toolconform.report.gateways import gateways_of
from toolconform.report.servers import client_table, family_table
from toolconform.report.sessions import RealSession
from toolconform.report.table import Cell, Head, Row, Table, probe_cell, remarks_on, server_cell, tally_cell, total_cell
from toolconform.report.tally import JUDGED, Scored, Tally, tally
from toolconform.results.model import CaseResult, Results

# The faults of a wire format that only some dialects have.
_DIALECTS_WITH = {
    Code.RESPONSES_EVENTS_BROKEN: ("openai-responses",),
    Code.BLOCK_SEQUENCE_BROKEN: ("anthropic", "bedrock"),
    Code.ARGS_NOT_STRING: ("openai-chat", "openai-responses", "anthropic", "bedrock"),
    Code.ID_UNSTABLE: ("openai-chat", "openai-responses"),
    **dict.fromkeys(
        (Code.INDEX_MISSING, Code.INDEX_NOT_DENSE, Code.INDEX_REUSED, Code.NAME_REPEATED, Code.CALL_SPLIT),
        ("openai-chat",),
    ),
}


class Matrix(Struct):
    """Everything that the forms of the report show."""

    summary: str
    groups: list[Group]  # of real models
    columns: list[Column]  # those of the groups in order, then the stand-ins, then gateways' routes
    totals: Table  # with a cell for each of `columns`
    tables: dict[str, Table]  # by key, those that have rows, in the order in which they are shown
    faults: list[Fault]


def build_matrix(results: list[Results], sessions: Sequence[RealSession] = ()) -> Matrix:
    """Return the matrix of `results`. Stand-ins and gateways' routes are kept apart, and are never ranked."""
    groups = group_columns(build_columns([one for one in results if not (one.target.standin or one.target.upstream)]))
    models = [column for group in groups for column in group.columns]
    standins = build_columns([one for one in results if one.target.standin])
    # Each dialect has its own cases, so what one route ran is not measured against the others.
    routes = [
        build_columns([one])[0] for one in sorted(results, key=lambda one: one.target.name) if one.target.upstream
    ]
    gateways = gateways_of(routes)
    columns = models + standins + routes
    for column in columns:
        target = column.target
        column.sessions = [one for one in sessions if (one.target, one.server) == (target.name, target.server)]
    faults = find_faults(models + standins)
    totals = _totals(columns)
    tables = [
        family_table(standins),
        client_table(models, standins),
        *(table for gateway in gateways for table in gateway.tables()),
        _model_table(models),
        _probe_table(models),
        _wire_table(models + standins, faults, totals.rows[-1].cells),
        _tool_table(columns),
    ]
    shown = {table.key: table for table in tables if table.rows}
    faults += sorted(
        (fault for gateway in gateways for fault in gateway.faults), key=lambda fault: not fault.is_serious
    )
    return Matrix(_summary(models, standins, routes), groups, columns, totals, shown, faults)


def _summary(models: list[Column], standins: list[Column], routes: list[Column]) -> str:
    cases = [scored.case for column in models + standins + routes for scored in column.total.cases]
    sizes = (
        (len(models), "target"),
        (len(standins), "stand-in target"),
        (len(routes), "scripted route"),
        (len(cases), "case"),
    )
    text = ", ".join(count(size, noun) for size, noun in sizes if size)
    dates = date_range(case.recorded for case in cases)
    return f"{text}, recorded {dates}" if dates else text


def _heads(columns: list[Column]) -> list[Head]:
    return [Head(column.target.name, column.details) for column in columns]


def _totals(columns: list[Column]) -> Table:
    rows = [
        Row("all cases", [total_cell(column, column.total) for column in columns]),
        Row("scenarios", [total_cell(column, column.scenarios) for column in columns]),
        Row("probes", [total_cell(column, column.probes) for column in columns]),
        Row("server", list(map(_score, columns))),
    ]
    return Table("total", "Targets", "", "", _heads(columns), rows)


def _score(column: Column) -> Cell:
    cell = server_cell(column)
    if not column.target.upstream:  # a route's faults are told in its gateway's grid
        cell.problems = remarks_on(find_faults([column]), column)
    return cell


def _split(cases: Sequence[Sequence[Scored]], name_of: Callable[[CaseResult], str]) -> dict[str, list[Tally]]:
    """Sort each target's cases into named rows, and return the rows in order with a tally for each target."""
    rows: dict[str, list[list[Scored]]] = {}
    for number, own in enumerate(cases):
        for scored in own:
            name = name_of(scored.case)
            if name not in rows:
                rows[name] = [[] for _ in cases]
            rows[name][number].append(scored)
    tallies = {}
    for name in sorted(rows):
        size = len({scored.case.scenario for cell in rows[name] for scored in cell})
        tallies[name] = [tally(cell, size) for cell in rows[name]]
    return tallies


def _model_table(models: list[Column]) -> Table:
    columns = [column for column in models if column.scenarios.cases]
    capabilities = _split([column.scenarios.cases for column in columns], lambda case: case.capability)
    rows = [Row(name, list(map(tally_cell, columns, tallies))) for name, tallies in capabilities.items()]
    intro = "Scenarios passed, and who is to blame for the rest."
    return Table("model", words.MODEL_TABLE, intro, "Capability", _heads(columns), rows)


def _probe_table(models: list[Column]) -> Table:
    columns = [column for column in models if column.probes.cases]
    rows = []
    for capability, tallies in _split([one.probes.cases for one in columns], lambda case: case.capability).items():
        rows.append(Row(capability, list(map(tally_cell, columns, tallies))))
        for probe, singles in _split([each.cases for each in tallies], lambda case: case.scenario).items():
            rows.append(Row(probe, list(map(probe_cell, columns, singles)), parent=capability))
    intro = "A probe tests the server alone, however weak its model is."
    return Table("server", words.PROBE_TABLE, intro, "Probe", _heads(columns), rows)


def _wire_table(columns: list[Column], faults: list[Fault], scores: list[Cell]) -> Table:
    """Return a row for each finding code that was blamed on a server, under the servers' scores."""
    columns = sorted(columns, key=lambda column: column.server.casefold())
    seen: dict[Code, dict[Column, dict[int, bool]]] = {}  # by case index, whether the finding is serious
    provoked_by: dict[Code, set[tuple[str, bool]]] = {}
    for fault in faults:
        code = fault.key.code
        for column, scored, found in fault.sightings:
            own = seen.setdefault(code, {}).setdefault(column, {})
            own[scored.index] = own.get(scored.index, False) or is_serious(found)
            provoked_by.setdefault(code, set()).update(_attempts_showing(scored.case, code))
    probes = {scored.case.scenario for column in columns for scored in column.probes.cases}
    judged = {column: _attempts_judged(column) for column in columns} if seen else {}
    undecided = {column: _undecided_cases(column) for column in columns} if seen else {}
    score_of = {cell.column: cell for cell in scores}
    rows = [Row("all faults", [score_of[column] for column in columns])] if seen else []
    for code, hits in seen.items():
        needed = probes & {scenario for scenario, _ in provoked_by[code]}
        with_standins = Counter(one.target.server for one in hits if one.target.standin for _ in hits[one])
        cells = []
        for column in columns:
            target = column.target
            if column in hits:
                cells.append(_seen_cell(column, hits[column]))
            elif suspects := undecided[column].get(code):
                cells.append(Cell(f"{len(suspects):,} undecided", column=column, cases=suspects))
            elif code in _DIALECTS_WITH and target.dialect not in _DIALECTS_WITH[code]:
                cells.append(Cell("other dialect", column=column))
            elif target.server and not target.standin and with_standins[target.server]:
                cells.append(Cell(f"{with_standins[target.server]:,} with stand-ins", "warn", column=column))
            else:
                cells.append(_unseen_cell(column, judged[column] & provoked_by[code], needed))
        rows.append(Row(code, cells, code.kind.meaning))
    intro = "The cases that showed each fault; one may show several. “Not seen” means that they ran without it."
    return Table("wire", words.WIRE_TABLE, intro, "Finding", _heads(columns), rows)


def _attempts_showing(case: CaseResult, code: Code) -> set[tuple[str, bool]]:
    """Return the scenario with each mode in which it showed the code."""
    showing = [one for one in case.attempts if any(found.code == code for turn in one.turns for found in turn.findings)]
    return {(case.scenario, attempt.stream) for attempt in showing or case.attempts}


def _attempts_judged(column: Column) -> set[tuple[str, bool]]:
    return {
        (scored.case.scenario, attempt.stream)
        for scored in column.total.cases
        for attempt in scored.case.attempts
        if attempt.verdict in ("pass", "fail")
    }


def _undecided_cases(column: Column) -> dict[Code, list[Scored]]:
    cases: dict[Code, list[Scored]] = {}
    for scored in column.total.cases:
        for code in {found.code for found in scored.case.findings if found.blame == "undecided"}:
            cases.setdefault(code, []).append(scored)
    return cases


def _unseen_cell(column: Column, tried: set[tuple[str, bool]], needed_probes: set[str]) -> Cell:
    """Return a green cell only for a target that ran what shows the fault elsewhere, with every such probe."""
    if not tried:
        return Cell("not run", column=column)
    if not needed_probes <= {scored.case.scenario for scored in column.probes.cases if scored.outcome in JUDGED}:
        return Cell("partly run", column=column)
    return Cell("not seen", "good", column=column, merit=0)


def _seen_cell(column: Column, hits: dict[int, bool]) -> Cell:
    serious = sum(hits.values())
    warned = len(hits) - serious
    cell = Cell(words.cases(serious), "bad", column=column, cases=[column.total.cases[index] for index in hits])
    cell.merit = -serious - warned / (warned + 1)  # any number of warnings weighs less than one failure
    if not serious:
        cell.text, cell.level = count(warned, "warning"), "warn"
    elif warned:
        cell.notes = [count(warned, "warning")]
    return cell


def _tool_table(all_columns: list[Column]) -> Table:
    """Return a row for each definition of a tool, so that two tools of one name stay apart."""
    about = {column: [scored for scored in column.total.cases if scored.case.about] for column in all_columns}
    columns = [column for column in all_columns if about[column]]
    rows = []
    seen: Counter[str] = Counter()
    for tallies in _split([about[column] for column in columns], _definition).values():
        tool = next(scored.case.about for each in tallies for scored in each.cases if scored.case.about)
        seen[tool.name] += 1
        name = f"{tool.name} (definition {seen[tool.name]})" if seen[tool.name] > 1 else tool.name
        rows.append(Row(name, list(map(tally_cell, columns, tallies)), tool.description, tool=tool))
    return Table("tool", words.TOOL_TABLE, "The cases about each tool.", "Tool", _heads(columns), rows)


def _definition(case: CaseResult) -> str:
    tool = case.about
    return jsontext.dump([tool.name, tool.description, tool.parameters]) if tool else ""
