"""The tables of agent clients: one for real models, one for each stand-in family, and one for each gateway."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from toolconform.core.wording import count, some_of
from toolconform.report import words
from toolconform.report.attachments import RealSession
from toolconform.report.clients import FEATURES, ClientState, ClientStatus, Problem, client_status
from toolconform.report.columns import Column
from toolconform.report.table import Cell, Head, Remark, Row, Table, server_head
from toolconform.report.tally import Level
from toolconform.scenario.clients import CLIENTS, Client

# The worst news comes first, and a target that shows nothing either way last.
_LEVELS: dict[ClientState, Level] = {"breaks": "bad", "limited": "warn", "works": "good", "unconfirmed": "none"}

Statuses = dict[Head, dict[Column, ClientStatus]]


def tables_by_family(columns: list[Column], sessions: Sequence[RealSession]) -> list[Table]:
    """Return the tables of client by server. That of real models names the families with which a client breaks."""
    heads: dict[str, dict[Column, Head]] = defaultdict(dict)
    for column in sorted(columns, key=lambda column: column.server.casefold()):
        heads[column.target.standin][column] = server_head(column)
    real = client_table(words.CLIENT_TABLE, "", heads.pop("", {}), sessions)
    families = [
        client_table(f"Will my agent work with the {name} stand-in?", f"{name} stand-in", heads[name], sessions)
        for name in sorted(heads, key=str.casefold)
    ]
    broken: dict[tuple[str, Head], dict[str, Remark]] = defaultdict(dict)
    for table in families:
        for place, cell in _places(table):
            if cell.text == "breaks":
                broken[place][table.subject] = cell.problems[0]
    for place, cell in _places(real):
        if (reasons := broken[place]) and cell.column and cell.text != "breaks":
            cell.notes.insert(0, f"but breaks with {count(len(reasons), 'stand-in')}")
            cell.problems += [why._replace(text=f"With the {name}, {why.text}") for name, why in reasons.items()]
            cell.level, cell.mark = "warn", "*"
    return [real, *families]


def _places(table: Table) -> Iterator[tuple[tuple[str, Head], Cell]]:
    for row in table.rows:
        yield from (((row.name, head), cell) for head, cell in zip(table.heads, row.cells, strict=True))


def client_table(title: str, subject: str, heads: dict[Column, Head], sessions: Sequence[RealSession]) -> Table:
    """Return the table of the clients whose probes these targets ran. A client's other dialects follow its first."""
    cells = {
        client: {dialect: _cells(client, dialect, heads, sessions) for dialect in client.probes} for client in CLIENTS
    }
    used = {head for by_dialect in cells.values() for by_head in by_dialect.values() for head in by_head}
    shown = [head for head in dict.fromkeys(heads.values()) if head in used]
    rows = []
    for client, by_dialect in cells.items():
        parent = ""
        for dialect in filter(by_dialect.get, by_dialect):
            name = client.name if dialect == client.dialect else f"{client.name} over {dialect}"
            rows.append(Row(name, [by_dialect[dialect].get(head, Cell()) for head in shown], client.version, parent))
            parent = parent or name
        _note_ways_out(by_dialect)
    return Table("client", title, words.CLIENTS, "Client", shown, rows, subject)


def _note_ways_out(by_dialect: dict[str, dict[Head, Cell]]) -> None:
    """Where a client breaks in its first dialect, name another in which it works on that server."""
    for head, cell in next(filter(None, by_dialect.values()), {}).items():
        working = [name for name, cells in by_dialect.items() if cells.get(head, cell).text in ("works", "limited")]
        if cell.text == "breaks" and working:
            cell.notes.append(f"works over {working[0]}")


def _cells(
    client: Client, dialect: str, heads: dict[Column, Head], sessions: Sequence[RealSession]
) -> dict[Head, Cell]:
    """Return a cell for each head. Where its targets differ, the cell is of the worst, and names it."""
    by_head: Statuses = defaultdict(dict)
    for column in (column for column in heads if column.target.dialect == dialect):
        probes = (column.probes_by_id[name].case for name in client.probes[dialect].ids if name in column.probes_by_id)
        if status := client_status(client, dialect, probes, column.target.model):
            by_head[heads[column]][column] = status
    cells = {}
    for head, statuses in by_head.items():
        column, status = min(statuses.items(), key=lambda pair: _rank(pair[1]))
        cell = cells[head] = _cell(column, status, by_head)
        if any(other.state != status.state for other in statuses.values()):
            cell.notes.append(f"on {column.target.name}")
        # A session says nothing of another version of either side.
        pair = column.target.name, column.target.server, client.marker, client.version
        for session in sessions:
            if (session.target, session.server, session.client, session.version) == pair and not session.setting:
                _note_real_session(cell, status, session)
    return cells


def _rank(status: ClientStatus) -> tuple[int, int]:
    return list(_LEVELS).index(status.state), len(status.unconfirmed)


def _cell(column: Column, status: ClientStatus, by_head: Statuses) -> Cell:
    cases = {name: scored for name, scored in column.probes_by_id.items() if name in status.scenarios}
    cell = Cell(status.state, _LEVELS[status.state], column=column, cases=list(cases.values()))
    cell.problems = [
        Remark(f"{problem.headline}. {problem.symptom}", _action(problem, status, by_head), cases[problem.scenario])
        for problem in status.problems
    ]
    if status.unconfirmed:
        probe = (status.in_doubt or status.unconfirmed)[0]
        action = "Run these probes, with a stronger model or a stand-in if they were inconclusive."
        remark = Remark(f"Not run, or inconclusive: {', '.join(status.unconfirmed)}.", action, cases.get(probe))
        # A fault that ends no session may still have kept the probe from its end.
        obstacles = [problem.summary for problem in status.problems if problem.scenario == probe]
        is_first = status.state == "unconfirmed" and not obstacles
        cell.problems.insert(0 if is_first else len(cell.problems), remark)
        cell.notes = obstacles or [FEATURES[probe].name]
        if status.state == "works":
            cell.level, cell.notes = "fair", [f"unconfirmed: {FEATURES[probe].name}"]
    if status.state in ("breaks", "limited"):
        first = status.problems[0]
        cell.notes, cell.detail = [first.headline], words.clipped(f"{first.symptom} {first.cure}".strip())
        cell.notes += [f"works with {status.way_out}"] if status.way_out else []
    return cell


def _action(problem: Problem, status: ClientStatus, by_head: Statuses) -> str:
    """Return what the client's user can do about a problem, in the dialect that the client speaks."""
    if problem.is_fatal and status.way_out:
        return f"Use the client with `{status.way_out}`."
    if problem.cure:
        return words.plain(problem.cure)

    def is_spared(other: ClientStatus) -> bool:
        return problem.scenario not in (*other.unconfirmed, *(each.scenario for each in other.problems))

    others = [head.title for head, statuses in by_head.items() if all(map(is_spared, statuses.values()))]
    elsewhere = f" It does not happen with {some_of(list(dict.fromkeys(others)), 4)}." if others else ""
    return f"Update the server, or send this case's curl line to its makers.{elsewhere}"


def _note_real_session(cell: Cell, status: ClientStatus, session: RealSession) -> None:
    """Say whether the real client bore the cell out."""
    agrees = status.state != "unconfirmed" and session.works == (status.state != "breaks")
    cell.notes.append("real client agrees" if agrees else f"real client {'works' if session.works else 'fails'}")
    ending = "finished its session" if session.works else "failed"
    cell.problems.append(Remark(f"The real client {ending}. {session.detail}".strip()))
