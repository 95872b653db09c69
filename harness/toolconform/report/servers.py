"""The tables that have a column for each server: stand-in families, and clients."""

from collections import Counter

from toolconform.core.wording import some_of
from toolconform.report import words
from toolconform.report.clients import FEATURES, ClientState, ClientStatus, Problem, client_status
from toolconform.report.columns import Column
from toolconform.report.faults import find_faults
from toolconform.report.table import Cell, Head, Remark, Row, Table, remarks_on, total_cell
from toolconform.report.tally import Level
from toolconform.scenario.clients import CLIENTS, Client

_FAIR_FOR_A_SERVER = 0.95
_WORST_FIRST: tuple[ClientState, ...] = ("breaks", "limited", "works", "unconfirmed")
_CLIENT_LEVELS: dict[ClientState, Level] = {"works": "good", "limited": "warn", "breaks": "bad", "unconfirmed": "none"}


def family_table(standins: list[Column]) -> Table:
    """Return the table of model family by server. Each cell is the round trips of one stand-in target."""
    standins = [column for column in standins if column.scenarios.cases]
    heads = _distinct_heads(standins)
    order = sorted(set(heads.values()), key=lambda head: (head.title.casefold(), head))
    rows = []
    for family in sorted({column.target.standin for column in standins}, key=str.casefold):
        played = {heads[column]: column for column in standins if column.target.standin == family}
        rows.append(Row(family, [_family_cell(played[head]) if head in played else Cell("not run") for head in order]))
    return Table("family", words.FAMILY_TABLE, words.STANDINS, "Stand-in for", order, rows)


def _distinct_heads(standins: list[Column]) -> dict[Column, Head]:
    """Head each target by its server, and add its dialect or name where one family ran there twice."""
    by_server = Counter((column.target.standin, column.server) for column in standins)
    by_dialect = Counter((column.target.standin, column.server, column.target.dialect) for column in standins)
    crowded = {server for (_, server), number in by_server.items() if number > 1}
    heads = {}
    for column in standins:
        target = column.target
        if by_dialect[target.standin, column.server, target.dialect] > 1:
            heads[column] = _server_head(column.server, target.name)
        else:
            heads[column] = _server_head(column.server, target.dialect if column.server in crowded else "")
    return heads


def _server_head(server: str, distinction: str = "") -> Head:
    """Return a heading with the server's name above its version, which keeps the column narrow."""
    name, _, version = server.partition(" ")
    return Head(name, ", ".join(filter(None, (version, distinction))))


def _family_cell(column: Column) -> Cell:
    cell = total_cell(column, column.scenarios)
    # No model errs here, so a share that is fair for a model is poor for a server.
    if cell.level == "poor":
        cell.level = "bad"
    elif cell.level == "fair" and (cell.merit or 0) < _FAIR_FOR_A_SERVER:
        cell.level = "poor"
    faults = find_faults([column])
    cell.problems = remarks_on(faults, column)
    if faults and faults[0].is_serious:
        cell.detail = faults[0].headline
    return cell


def client_table(models: list[Column], standins: list[Column]) -> Table:
    """Return the table of client by server. Under a client's row is one for each family that a stand-in played."""
    by_server = sorted(models + standins, key=lambda column: column.server.casefold())
    heads, rows = client_rows({column: _server_head(column.server) for column in by_server})
    return Table("client", words.CLIENT_TABLE, words.CLIENTS, "Client", heads, rows)


def client_rows(heads: dict[Column, Head]) -> tuple[list[Head], list[Row]]:
    """Return the heads under which a client's probes ran, and the rows. A client's other dialects follow its first."""
    families = sorted({column.target.standin for column in heads}, key=str.casefold)
    cells = {
        (client, family): {dialect: _client_cells(client, dialect, family, heads) for dialect in client.probes}
        for client in CLIENTS
        for family in families
    }
    used = {head for by_dialect in cells.values() for by_server in by_dialect.values() for head in by_server}
    servers = [head for head in dict.fromkeys(heads.values()) if head in used]
    rows = []
    for client in CLIENTS:
        of_models = ""  # the name of the client's first row with real models
        for family in families:
            parent = of_models
            for dialect, by_server in cells[client, family].items():
                if not by_server:
                    continue
                name = client.name if dialect == client.dialect else f"{client.name} over {dialect}"
                name, note = (f"{name} {client.version}, {family} stand-in", "") if family else (name, client.version)
                rows.append(Row(name, [by_server.get(head, Cell("not run")) for head in servers], note, parent))
                parent = parent or name
            of_models = of_models if family else parent
            _note_ways_out(cells[client, family])
    return servers, rows


def _note_ways_out(by_dialect: dict[str, dict[Head, Cell]]) -> None:
    """Where a client breaks in its first dialect, name another in which it works on that server."""
    first = next(filter(None, by_dialect.values()), {})
    for server, cell in first.items():
        others = {dialect: cells[server].text for dialect, cells in by_dialect.items() if server in cells}
        working = [dialect for dialect, state in others.items() if state in ("works", "limited")]
        if cell.level == "bad" and working:
            cell.notes.append(f"works over {working[0]}")


def _client_cells(client: Client, dialect: str, family: str, heads: dict[Column, Head]) -> dict[Head, Cell]:
    """Return a cell for each server. Where its targets differ, the cell is of the worst, and names it."""
    by_server: dict[Head, dict[Column, ClientStatus]] = {}
    for column, head in heads.items():
        if (column.target.dialect, column.target.standin) != (dialect, family):
            continue
        if status := client_status(client, dialect, [one.case for one in column.probes.cases], column.target.model):
            by_server.setdefault(head, {})[column] = status
    cells = {}
    for server, statuses in by_server.items():
        column, status = min(statuses.items(), key=lambda pair: _rank(pair[1]))
        cells[server] = _client_cell(column, status, by_server)
        if any(other.state != status.state for other in statuses.values()):
            cells[server].notes.append(f"on {column.target.name}")
        _note_real_session(cells[server], client, column, status)
    return cells


def _rank(status: ClientStatus) -> tuple[int, int]:
    """Put the worst news first, and a target that shows nothing either way last."""
    return _WORST_FIRST.index(status.state), len(status.unconfirmed)


def _client_cell(column: Column, status: ClientStatus, by_server: dict[Head, dict[Column, ClientStatus]]) -> Cell:
    cell = Cell(status.state, _CLIENT_LEVELS[status.state], column=column)
    cell.cases = [scored for scored in column.probes.cases if scored.case.scenario in status.scenarios]
    cases = {scored.case.scenario: scored for scored in cell.cases}
    cell.problems = [
        Remark(f"{problem.headline}. {problem.symptom}", _action(problem, status, by_server), cases[problem.scenario])
        for problem in status.problems
    ]
    if status.unconfirmed:
        example = cases.get((status.in_doubt or status.unconfirmed)[0])
        action = "Run these probes, with a stronger model or a stand-in if they were inconclusive."
        remark = Remark(f"Not run, or inconclusive: {', '.join(status.unconfirmed)}.", action, example)
        cell.problems.insert(0 if status.state == "unconfirmed" else len(cell.problems), remark)
    if status.state in ("breaks", "limited"):
        first = status.problems[0]
        cell.notes, cell.detail = [first.headline], words.clipped(f"{first.symptom} {first.cure}".strip())
        cell.notes += [f"works with {status.way_out}"] if status.way_out else []
    elif status.unconfirmed:
        feature = FEATURES[(status.in_doubt or status.unconfirmed)[0]].name
        cell.notes = [feature]
        if status.state == "works":
            cell.level, cell.notes = "fair", [f"unconfirmed: {feature}"]
    return cell


def _action(problem: Problem, status: ClientStatus, by_server: dict[Head, dict[Column, ClientStatus]]) -> str:
    """Return what the client's user can do about a problem, in the dialect that the client speaks."""
    if problem.is_fatal and status.way_out:
        return f"Use the client with `{status.way_out}`."
    if problem.cure:
        return words.plain(problem.cure)

    def is_spared(other: ClientStatus) -> bool:
        return problem.scenario not in (*other.unconfirmed, *(each.scenario for each in other.problems))

    others = [head.title for head, statuses in by_server.items() if all(map(is_spared, statuses.values()))]
    elsewhere = f" It does not happen with {some_of(list(dict.fromkeys(others)), 4)}." if others else ""
    return f"Update the server, or send this case's curl line to its makers.{elsewhere}"


def _note_real_session(cell: Cell, client: Client, column: Column, status: ClientStatus) -> None:
    """Say whether the real client bore the cell out, if the lab ran these versions of both."""
    for session in column.sessions:
        if (session.client, session.version) == (client.marker, client.version) and session.is_ordinary:
            agrees = status.state != "unconfirmed" and session.works == (status.state != "breaks")
            cell.notes.append(
                "real client agrees" if agrees else f"real client {'works' if session.works else 'fails'}"
            )
            ending = "finished its session" if session.works else "failed"
            cell.problems.append(Remark(f"The real client {ending}. {session.detail}".strip()))
