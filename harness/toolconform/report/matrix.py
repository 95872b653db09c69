"""Works out every table and figure of the report once, so that each renderer only shows them."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from statistics import mode

from toolconform.formats import jsontext
from toolconform.report import words
from toolconform.report.attachments import Attachments
from toolconform.report.client_tables import tables_by_family
from toolconform.report.columns import Column, build_columns, date_range, group_columns
from toolconform.report.faults import find_faults
from toolconform.report.gateways import gateways_of, route_table
from toolconform.report.table import (
    Cell,
    Head,
    Row,
    Table,
    probe_cell,
    remarks_on,
    scripted_cell,
    server_head,
    tally_cell,
    total_cell,
)
from toolconform.report.tally import FAILURES, Scored, Tally
from toolconform.report.wire_table import wire_table
from toolconform.results.model import CaseResult, Results


class Matrix:
    """Everything that the forms of the report show. Stand-ins and gateways' routes are kept apart, and never ranked."""

    def __init__(self, results: list[Results], attachments: Attachments | None = None) -> None:
        self.attachments = attachments or Attachments()
        sessions = self.attachments.sessions
        self.results = results = sorted(results, key=lambda one: one.target.name)
        real = [one for one in results if not (one.target.standin or one.target.upstream)]
        self.groups = group_columns(build_columns(real))
        models = [column for group in self.groups for column in group.columns]
        standins = build_columns([one for one in results if one.target.standin])
        # Each dialect has its own cases, so what one route ran is not measured against the others.
        routes = [Column(one) for one in results if one.target.upstream]
        self.gateways = gateways_of(routes, self.attachments)
        self.servers = models + standins
        self.columns = self.servers + routes
        self.server_faults = find_faults(self.servers)
        of_gateways = [fault for gateway in self.gateways for fault in gateway.faults]
        self.faults = self.server_faults + sorted(of_gateways, key=lambda fault: not fault.is_serious)
        tables = [
            _family_table([column for column in standins if column.scenarios.cases]),
            *tables_by_family(self.servers, sessions),
            route_table(self.gateways),
            *(gateway.client_table(sessions) for gateway in self.gateways),
            _model_table([column for column in models if column.scenarios.cases]),
            _probe_table([column for column in models if column.probes.cases]),
            wire_table(self.servers, self.server_faults),
            _tool_table([column for column in self.columns if any(scored.case.about for scored in column.cases)]),
        ]
        self.tables = [table for table in tables if table.rows]  # in the order in which they are shown
        cases = [scored for column in self.columns for scored in column.cases]
        kinds = {"target": len(models), "stand-in target": len(standins), "scripted route": len(routes)}
        dates = date_range(cases)
        self.summary = words.listed(*words.counts({**kinds, "case": len(cases)}), dates and f"recorded {dates}")

    def totals(self) -> Table:
        """Return each target's figure over all its cases, its scenarios and its probes."""
        rows = [
            Row("all cases", [total_cell(column, column.total) for column in self.columns]),
            Row("scenarios", [total_cell(column, column.scenarios) for column in self.columns]),
            Row("probes", [total_cell(column, column.probes) for column in self.columns]),
        ]
        return Table("total", "Targets", "", "", _heads(self.columns), rows)


def _heads(columns: list[Column]) -> list[Head]:
    return [Head(column.target.name, column.details) for column in columns]


def _family_table(standins: list[Column]) -> Table:
    """Return the table of model family by server. Each cell is the round trips of one stand-in target."""
    by_server = Counter((column.target.standin, column.server) for column in standins)
    by_dialect = Counter((column.target.standin, column.server, column.target.dialect) for column in standins)
    crowded = {server for (_, server), number in by_server.items() if number > 1}
    cells: dict[str, dict[Head, Cell]] = defaultdict(dict)
    for column in standins:
        # Where one family ran twice on a server, the dialect or the name tells its targets apart.
        target = column.target
        distinction = target.dialect if column.server in crowded else ""
        if by_dialect[target.standin, column.server, target.dialect] > 1:
            distinction = target.name
        cells[target.standin][server_head(column, distinction)] = _family_cell(column)
    heads = sorted({head for row in cells.values() for head in row}, key=lambda head: (head.title.casefold(), head))
    rows = [Row(name, [cells[name].get(head, Cell()) for head in heads]) for name in sorted(cells, key=str.casefold)]
    return Table("family", words.FAMILY_TABLE, words.STANDINS, "Stand-in for", heads, rows)


def _family_cell(column: Column) -> Cell:
    cell = scripted_cell(column, column.scenarios)
    faults = find_faults([column])
    cell.problems = remarks_on(faults, [column])
    # The caption explains the figure, so it is of the fault that costs most of the cases counted there.
    failed = {scored for scored in column.scenarios.cases if scored.outcome in FAILURES}
    causes = [fault.headline for fault in faults if fault.is_serious for one in fault.sightings if one.scored in failed]
    cell.detail = mode(causes) if causes else ""
    return cell


def _split(cases: Sequence[Sequence[Scored]], name_of: Callable[[CaseResult], str]) -> dict[str, list[Tally]]:
    """Sort each target's cases into named rows, and return the rows in order with a tally for each target."""
    rows: dict[str, list[list[Scored]]] = defaultdict(lambda: [[] for _ in cases])
    for number, own in enumerate(cases):
        for scored in own:
            rows[name_of(scored.case)][number].append(scored)
    tallies = {}
    for name in sorted(rows):
        size = len({scored.case.scenario for cell in rows[name] for scored in cell})
        tallies[name] = [Tally(cell, size) for cell in rows[name]]
    return tallies


def _model_table(columns: list[Column]) -> Table:
    capabilities = _split([column.scenarios.cases for column in columns], lambda case: case.capability)
    rows = [Row(name, list(map(tally_cell, columns, tallies))) for name, tallies in capabilities.items()]
    intro = "Scenarios passed, and who is to blame for the rest."
    return Table("model", "What can each model do?", intro, "Capability", _heads(columns), rows)


def _probe_table(columns: list[Column]) -> Table:
    rows = []
    for capability, tallies in _split([one.probes.cases for one in columns], lambda case: case.capability).items():
        rows.append(Row(capability, list(map(tally_cell, columns, tallies))))
        for probe, singles in _split([each.cases for each in tallies], lambda case: case.scenario).items():
            rows.append(Row(probe, list(map(probe_cell, columns, singles)), parent=capability))
    intro = "A probe tests the server alone, however weak its model is."
    return Table("server", "Does the server pass the whole request on?", intro, "Probe", _heads(columns), rows)


def _tool_table(columns: list[Column]) -> Table:
    """Return a row for each definition of a tool, so that two tools of one name stay apart."""
    rows = []
    seen: Counter[str] = Counter()
    about = [[scored for scored in column.cases if scored.case.about] for column in columns]
    for tallies in _split(about, _definition).values():
        tool = next(scored.case.about for each in tallies for scored in each.cases if scored.case.about)
        seen[tool.name] += 1
        name = f"{tool.name} (definition {seen[tool.name]})" if seen[tool.name] > 1 else tool.name
        rows.append(Row(name, list(map(tally_cell, columns, tallies)), tool.description, tool=tool))
    return Table("tool", "Tool by tool", "The cases about each tool.", "Tool", _heads(columns), rows)


def _definition(case: CaseResult) -> str:
    tool = case.about
    return jsontext.dump([tool.name, tool.description, tool.parameters]) if tool else ""
