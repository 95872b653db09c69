"""The matrix, in no format: every figure is worked out here once, and each renderer only shows it."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from toolconform.core.codes import Code
from toolconform.core.conversation import Tool
from toolconform.core.findings import EFFECTS
from toolconform.core.wording import count
from toolconform.report.columns import Column, Group, date_range, group_columns
from toolconform.report.tally import JUDGED, Level, Scored, Tally, tally
from toolconform.results.model import CaseResult, Results


class Row(Struct):
    name: str
    cells: list[Tally]  # one a column
    parts: list["Row"] = []  # the probes of a capability
    tool: Tool | None = None


class Sightings(Struct):
    """The cases of one target in which the server was blamed for one kind of finding."""

    errors: list[Scored]
    warnings: list[Scored]  # those with no error of the kind
    judged: int

    @property
    def level(self) -> Level:
        return "bad" if self.errors else "warn" if self.warnings else "good" if self.judged else "none"

    def words(self) -> list[str]:
        seen = [
            count(len(cases), noun) for cases, noun in ((self.errors, "error"), (self.warnings, "warning")) if cases
        ]
        return seen or (["not seen"] if self.judged else [])


class Check(Struct):
    code: Code
    meaning: str
    cells: list[Sightings]


class Matrix(Struct):
    summary: str
    groups: list[Group]
    columns: list[Column]  # those of the groups, in order
    capabilities: list[Row]
    probes: list[Row]
    checks: list[Check]
    tools: list[Row]


def build_matrix(results: list[Results]) -> Matrix:
    groups = group_columns(results)
    columns = [column for group in groups for column in group.columns]
    capabilities = _rows([column.model.cases for column in columns], lambda case: case.capability)
    probes = _rows([column.server.cases for column in columns], lambda case: case.capability)
    for row in probes:
        row.parts = _rows([cell.cases for cell in row.cells], lambda case: case.scenario)
    about = [[scored for scored in column.cases if scored.case.about] for column in columns]
    tools = _rows(about, lambda case: case.about.name if case.about else "")
    for row in tools:
        row.tool = next(scored.case.about for cell in row.cells for scored in cell.cases)
    return Matrix(_summary(results), groups, columns, capabilities, probes, _checks(columns), tools)


def _summary(results: list[Results]) -> str:
    cases = [case for one in results for case in one.cases]
    dates = date_range([case.recorded for case in cases])
    sizes = f"{count(len(results), 'target')}, {count(len({case.scenario for case in cases}), 'scenario')}"
    return f"{sizes}, recorded {dates}" if dates else sizes


def _rows(columns: Sequence[Sequence[Scored]], name_of: Callable[[CaseResult], str]) -> list[Row]:
    sorted_in: dict[str, list[list[Scored]]] = {}
    for number, cases in enumerate(columns):
        for scored in cases:
            name = name_of(scored.case)
            if name not in sorted_in:
                sorted_in[name] = [[] for _ in columns]
            sorted_in[name][number].append(scored)
    rows = []
    for name, cells in sorted(sorted_in.items()):
        scenarios = len({scored.case.scenario for cell in cells for scored in cell})
        rows.append(Row(name, [tally(cell, scenarios) for cell in cells]))
    return rows


def _checks(columns: list[Column]) -> list[Check]:
    judged = [sum(scored.outcome in JUDGED for scored in column.cases) for column in columns]
    cells: dict[Code, list[Sightings]] = {}
    for number, column in enumerate(columns):
        for scored in column.cases:
            faults = (found for found in scored.case.findings if found.code not in EFFECTS)
            seen = {(found.code, found.severity) for found in faults if found.blame == "server"}
            for code, severity in seen:
                if code not in cells:
                    cells[code] = [Sightings([], [], size) for size in judged]
                if severity == "error":
                    cells[code][number].errors.append(scored)
                elif (code, "error") not in seen:
                    cells[code][number].warnings.append(scored)
    errors_first = sorted(cells, key=lambda code: (not any(cell.errors for cell in cells[code]), code))
    return [Check(code, code.kind.meaning, cells[code]) for code in errors_first]
