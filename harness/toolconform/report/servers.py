"""The tables that have a column for each server: stand-in families, and clients."""

from collections import Counter

from toolconform.report import words
from toolconform.report.clients import FEATURES, ClientState, ClientStatus, client_status
from toolconform.report.columns import Column
from toolconform.report.faults import find_faults
from toolconform.report.table import Cell, Head, Row, Table, total_cell
from toolconform.report.tally import Level
from toolconform.scenario.clients import CLIENTS, Client

_FAIR_FOR_A_SERVER = 0.95
_WORST_FIRST: tuple[ClientState, ...] = ("breaks", "limited", "works", "unconfirmed")
_CLIENT_LEVELS: dict[ClientState, Level] = {"works": "good", "limited": "warn", "breaks": "bad", "unconfirmed": "none"}


def family_table(standins: list[Column]) -> Table:
    """Return the table of model family by server. Each cell is one stand-in target."""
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
    cell = total_cell(column, column.total)
    # No model errs here, so a share that is fair for a model is poor for a server.
    if cell.level == "poor":
        cell.level = "bad"
    elif cell.level == "fair" and (cell.merit or 0) < _FAIR_FOR_A_SERVER:
        cell.level = "poor"
    faults = find_faults([column])
    if faults and faults[0].is_serious:
        cell.detail = faults[0].headline
    return cell


def client_table(models: list[Column]) -> Table:
    """Return the table of client by server."""
    by_server = sorted(models, key=lambda column: column.server.casefold())
    heads, rows = client_rows({column: _server_head(column.server) for column in by_server})
    return Table("client", words.CLIENT_TABLE, words.CLIENTS, "Client", heads, rows)


def client_rows(heads: dict[Column, Head]) -> tuple[list[Head], list[Row]]:
    """Return the heads under which a client's probes ran, and the rows. A client's other dialects follow its first."""
    cells = {
        (client, dialect): _client_cells(client, dialect, heads) for client in CLIENTS for dialect in client.probes
    }
    servers = [head for head in dict.fromkeys(heads.values()) if any(head in each for each in cells.values())]
    rows = []
    for client in CLIENTS:
        parent = ""
        for dialect in client.probes:
            if by_server := cells[client, dialect]:
                name = client.name if dialect == client.dialect else f"{client.name} over {dialect}"
                shown = [by_server.get(server, Cell("not run")) for server in servers]
                rows.append(Row(name, shown, client.version, parent))
                parent = parent or name
        _note_ways_out({dialect: cells[client, dialect] for dialect in client.probes})
    return servers, rows


def _note_ways_out(by_dialect: dict[str, dict[Head, Cell]]) -> None:
    """Where a client breaks in its first dialect, name another in which it works on that server."""
    first = next(filter(None, by_dialect.values()), {})
    for server, cell in first.items():
        others = {dialect: cells[server].level for dialect, cells in by_dialect.items() if server in cells}
        working = [dialect for dialect, level in others.items() if level in ("good", "fair")]
        if cell.level == "bad" and working:
            cell.notes.append(f"works over {working[0]}")


def _client_cells(client: Client, dialect: str, heads: dict[Column, Head]) -> dict[Head, Cell]:
    """Return a cell for each server. Where its targets differ, the cell is of the worst, and names it."""
    by_server: dict[Head, dict[Column, ClientStatus]] = {}
    for column, head in heads.items():
        if column.target.dialect != dialect:
            continue
        if status := client_status(client, dialect, [scored.case for scored in column.probes.cases]):
            by_server.setdefault(head, {})[column] = status
    cells = {}
    for server, statuses in by_server.items():
        column, status = min(statuses.items(), key=lambda pair: _rank(pair[1]))
        cells[server] = _client_cell(column, status)
        if any(other.state != status.state for other in statuses.values()):
            cells[server].notes.append(f"on {column.target.name}")
    return cells


def _rank(status: ClientStatus) -> tuple[int, int]:
    """Put the worst news first, and a target that shows nothing either way last."""
    return _WORST_FIRST.index(status.state), len(status.unconfirmed)


def _client_cell(column: Column, status: ClientStatus) -> Cell:
    cell = Cell(status.state, _CLIENT_LEVELS[status.state], column=column)
    cell.cases = [scored for scored in column.probes.cases if scored.case.scenario in status.scenarios]
    cell.problems = [f"{problem.summary}. {problem.symptom}" for problem in status.problems]
    if status.unconfirmed:
        cell.problems.append(f"Not run, or inconclusive: {', '.join(status.unconfirmed)}.")
    if status.state in ("breaks", "limited"):
        cell.notes, cell.detail = [status.problems[0].summary], words.clipped(status.problems[0].symptom)
    elif status.unconfirmed:
        feature = FEATURES[status.unconfirmed[0]].name
        cell.notes = [feature]
        if status.state == "works":
            cell.level, cell.notes = "fair", [f"unconfirmed: {feature}"]
    return cell
