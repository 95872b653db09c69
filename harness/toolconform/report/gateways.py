"""The tables and faults of gateways that were tested from both ends. Each column here is one route."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from toolconform.core.codes import Code
from toolconform.core.findings import Finding
from toolconform.core.wording import some_of
from toolconform.report import words
from toolconform.report.attachments import Attachments, Configuration, RealSession
from toolconform.report.client_tables import client_table
from toolconform.report.columns import Column
from toolconform.report.faults import Fault, FaultKey, Sighting, clarity, generalised
from toolconform.report.table import Cell, Head, Remark, Row, Table, notes_of, remarks_on, scripted_cell
from toolconform.results.model import CaseResult
from toolconform.wire.dialects import MODULES

# These say only that a reply was damaged. Where few cases show one, what is special about each case is the cause.
_DAMAGE = (
    *(Code.CALL_SWALLOWED, Code.CALL_PHANTOM, Code.CALL_ALTERED, Code.CALL_REFUSED, Code.CALL_SPLIT, Code.TEXT_ALTERED),
    *(Code.ARGS_INVALID_JSON, Code.ARGS_VALUE_ALTERED, Code.ARGS_WRONG_TYPE, Code.NAME_HAS_MARKUP),
)
_MOST_SPECIAL_CASES = 3
_REFUSALS = (*words.REFUSALS, Code.REQUEST_CRASHES_SERVER, Code.OWN_TURN_REJECTED)
_UNREACHED = "never reached"
_DIALECTS = [*sorted(MODULES, key=lambda name: name == "ollama"), _UNREACHED]


class Gateway:
    """The routes of one gateway, with its faults. A fault is one cause, with every route that shows it."""

    def __init__(self, name: str, server: str, routes: list[Column], attachments: Attachments) -> None:
        self.name = name  # the start of its targets' names
        self.configuration = attachments.configurations.get(name, Configuration())
        self.label = f"{name} ({server})" if server else name
        if server.casefold().startswith(f"{name.casefold()} "):
            self.label = server
        upstreams = {column: _upstream_of(column) for column in routes}
        self.upstreams = dict(sorted(upstreams.items(), key=lambda route: _DIALECTS.index(route[1])))
        self.faults = self._find_faults()

    def client_table(self, sessions: Sequence[RealSession]) -> Table:
        """Return the table of client by route."""
        heads = {route: Head(_route_of(route).removeprefix(f"{self.name}/")) for route in self.upstreams}
        title = f"{self.label}: will my agent work on each route?"
        return client_table(title, f"{self.label} (scripted upstream)", heads, sessions)

    def cell(self, route: Column) -> Cell:
        """Return a route's figure, with its faults and its unavoidable losses."""
        cell = scripted_cell(route, route.total)
        own = [fault for fault in self.faults if any(sighting.column is route for sighting in fault.sightings)]
        losses = unavoidable_losses([route])
        hits = [{one.scored for one in fault.sightings if one.column is route} for fault in own if fault.is_serious]
        widest = max(map(len, hits), default=0)
        faults = words.counts({"fault": len(hits)})
        if len(hits) > 1 and 2 * widest > len(set().union(*hits)) > _MOST_SPECIAL_CASES:
            faults.append(f"one of them in {words.cases(widest)}")  # or a low figure would seem to have many causes
        others = [note for note in cell.notes if not note.endswith(("server", "streamed"))]
        cell.notes = [*faults, *notes_of({"unavoidable": len(losses)}), *others]
        cell.problems = remarks_on(own, [route]) + [Remark(f"Unavoidable: {loss}.") for loss in losses]
        return cell

    def _find_faults(self) -> list[Fault]:
        causes = defaultdict(list)
        for route in self.upstreams:
            seen = [
                Sighting(route, scored, found)
                for scored in route.cases
                for found in scored.case.findings
                if found.blame == "server"
            ]
            spread = Counter(code for code, _ in {(found.code, scored) for _, scored, found in seen if not found.topic})
            first_refused: dict[str, str] = {}
            for sighting in seen:
                case, found = sighting.scored.case, sighting.finding
                cause = _cause(found, case, is_special=spread[found.code] <= _MOST_SPECIAL_CASES)
                if found.code in _REFUSALS:
                    # An error's words differ from route to route, so the first case that shows them stands for them.
                    example = first_refused.setdefault(generalised(_error_of(found), case), case.scenario)
                    cause = f"a request is refused in the case {example}", ""
                causes[cause].append(sighting)
        # Keywords that are lost on the same routes are lost by one piece of code.
        merged: dict[tuple[str, str, bool], dict[str, list[Sighting]]] = defaultdict(dict)
        for (topic, keyword), seen in causes.items():
            merged[topic, self._routes(seen), any(each.finding.severity == "error" for each in seen)][keyword] = seen
        faults = []
        for (topic, routes, is_serious), by_keyword in merged.items():
            seen = sorted((each for own in by_keyword.values() for each in own), key=clarity)
            found = seen[0].finding
            headline = _headline(topic, words.listed(*sorted(by_keyword)), found)
            extent = f"{words.cases(len({each.scored for each in seen}))} on {self.label}, {routes}"
            key = FaultKey(found.code, f"{self.label}: {headline}")
            faults.append(Fault(key, seen, headline, extent, words.cure_of(found), is_serious))
        return sorted(faults, key=lambda fault: (not fault.is_serious, -len(fault.sightings), fault.key))

    def _routes(self, seen: list[Sighting]) -> str:
        """Name routes in few words, as in `any → gemini; anthropic → bedrock, ollama`."""
        hit = {(each.column.target.dialect, self.upstreams[each.column]) for each in seen}
        by_clients = defaultdict(set)
        for upstream in sorted({upstream for _, upstream in hit}):
            by_clients[frozenset(client for client, end in hit if end == upstream)].add(upstream)
        clients, upstreams = {route.target.dialect for route in self.upstreams}, set(self.upstreams.values())
        return "; ".join(
            f"{_named(set(some), clients)} → {_named(ends, upstreams)}" for some, ends in by_clients.items()
        )


def _named(some: set[str], every: set[str]) -> str:
    others = every - some
    if len(some) > len(others) + 1 and len(others) <= 1:
        return " but ".join(["any", *others])
    return some_of(sorted(some))


def _route_of(column: Column) -> str:
    return column.target.name.partition("@")[0].removesuffix("+upstream")


def _upstream_of(column: Column) -> str:
    """Return the dialect in which most of the route's requests arrived."""
    dialects = Counter(scored.case.upstream for scored in column.cases if scored.case.upstream in MODULES)
    return dialects.most_common(1)[0][0] if dialects else _UNREACHED


def _error_of(refusal: Finding) -> str:
    return words.clipped("".join(refusal.evidence[:1]))


def _cause(found: Finding, case: CaseResult, *, is_special: bool) -> tuple[str, str]:
    """Return what makes a finding one with others, and the schema keyword if it is about one."""
    if found.topic.startswith("schema"):
        return found.topic, found.path.rpartition("/")[2].rpartition("#")[2]
    if not found.topic and found.code in _DAMAGE and is_special:
        return f"a reply is damaged in the case {case.scenario}", ""
    return found.topic or found.code, ""


def _headline(topic: str, keywords: str, example: Finding) -> str:
    if topic == example.code:  # the meanings of these two are about an engine's parser, or name no field
        is_vague = example.code in (Code.CALL_REFUSED, Code.STREAM_BREAKS_CLIENT)
        return words.sentence(example.message) if is_vague else example.code.kind.meaning
    if example.code in (*_REFUSALS, Code.VENDOR_WOULD_REFUSE):
        topic += f": {_error_of(example)}"
    elif not example.topic:
        topic += f": {example.message}"
    return words.sentence(f"{topic}: {keywords}" if keywords else topic)


def unavoidable_losses(routes: list[Column]) -> list[str]:
    """Return what these routes lose only because a dialect has no place for it."""
    findings = (found for route in routes for scored in route.cases for found in scored.case.findings)
    return sorted({found.message for found in findings if found.code == Code.LOSS_UNAVOIDABLE})


def gateways_of(routes: list[Column], attachments: Attachments) -> list[Gateway]:
    """Sort routes by their gateway, and by its version if it tells one."""
    grouped = defaultdict(list)
    for route in routes:
        grouped[route.target.name.partition("/")[0].partition("@")[0], route.target.server].append(route)
    gateways = [Gateway(*key, own, attachments) for key, own in grouped.items()]
    return sorted(gateways, key=lambda gateway: gateway.label.casefold())


def route_table(gateways: list[Gateway]) -> Table:
    """Return each gateway's grid of client dialect by upstream dialect, one below the other."""
    used = {upstream for gateway in gateways for upstream in gateway.upstreams.values()}
    upstreams = [dialect for dialect in _DIALECTS if dialect in used]
    cells: dict[str, dict[str, Cell]] = defaultdict(dict)
    seen: Counter[tuple[str, str]] = Counter()
    for gateway in gateways:
        for route in sorted(gateway.upstreams, key=lambda route: _DIALECTS.index(route.target.dialect)):
            name, upstream, cell = (
                f"{gateway.name} {route.target.dialect}",
                gateway.upstreams[route],
                gateway.cell(route),
            )
            seen[name, upstream] += 1
            if seen[name, upstream] > 1:  # another route between the same two dialects gets a row of its own
                first = cells[name][upstream]
                if first.column and seen[name, upstream] == 2:
                    first.notes.insert(0, _route_of(first.column))
                name += f" ({seen[name, upstream]})"
                cell.notes.insert(0, _route_of(route))
            cells[name][upstream] = cell
    rows = [Row(name, [row.get(upstream, Cell()) for upstream in upstreams]) for name, row in cells.items()]
    return Table("route", words.GATEWAYS, words.ROUTES, "Gateway, client", list(map(Head, upstreams)), rows)
