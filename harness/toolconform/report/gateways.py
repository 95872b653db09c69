"""The tables and faults of gateways that were tested from both ends. Each column here is one route."""

from collections import Counter
from collections.abc import Iterator

from toolconform.core.codes import Code
from toolconform.core.findings import Finding
from toolconform.core.wording import count, some_of
from toolconform.report import words
from toolconform.report.columns import Column
from toolconform.report.faults import MOST_KEYWORDS, Fault, FaultKey, Sighting, generalised
from toolconform.report.servers import client_rows
from toolconform.report.table import Cell, Head, Remark, Row, Table, remarks_on, total_cell
from toolconform.results.model import CaseResult
from toolconform.wire.dialects import MODULES

# These say only that a reply was damaged. Where few cases show one, what is special about each case is the cause.
_DAMAGE = (
    *(Code.CALL_SWALLOWED, Code.CALL_PHANTOM, Code.CALL_ALTERED, Code.CALL_REFUSED, Code.CALL_SPLIT, Code.TEXT_ALTERED),
    *(Code.ARGS_INVALID_JSON, Code.ARGS_VALUE_ALTERED, Code.ARGS_WRONG_TYPE, Code.NAME_HAS_MARKUP),
)
_REFUSALS = (*words.REFUSALS, Code.REQUEST_CRASHES_SERVER, Code.OWN_TURN_REJECTED)
_MOST_SPECIAL_CASES = 3
_UNREACHED = "never reached"
_DIALECTS = sorted(MODULES, key=lambda name: name == "ollama")


def _gateway_of(column: Column) -> str:
    """Return the gateway's name: the start of the target's, with the version if the gateway tells it."""
    name, server = column.target.name.partition("/")[0].partition("@")[0], column.target.server
    if server.casefold().startswith(f"{name.casefold()} "):
        return server
    return f"{name} ({server})" if server else name


def _upstream_of(column: Column) -> str:
    """Return the dialect in which most of the route's requests arrived."""
    dialects = Counter(scored.case.upstream for scored in column.total.cases if scored.case.upstream in MODULES)
    return dialects.most_common(1)[0][0] if dialects else _UNREACHED


class RouteFault(Fault):
    """One cause on one gateway, with every route that shows it."""

    title: str = ""
    routes: str = ""

    @property
    def headline(self) -> str:
        return self.title

    @property
    def extent(self) -> str:
        cases = len({(column, scored.index) for column, scored, _ in self.sightings})
        return f"{words.cases(cases)} on {self.routes}"

    @property
    def is_serious(self) -> bool:
        return self.example.finding.severity == "error"

    @property
    def cure(self) -> str:
        return words.cure_of(self.example.finding)


class Gateway:
    """The routes of one gateway."""

    def __init__(self, name: str, routes: list[Column]) -> None:
        self.name = name
        upstreams = {column: _upstream_of(column) for column in routes}
        order = (*_DIALECTS, _UNREACHED)
        self._upstreams = {column: end for end in order for column in routes if upstreams[column] == end}
        cells = Counter((column.target.dialect, upstream) for column, upstream in self._upstreams.items())
        crowded = {upstream for (_, upstream), number in cells.items() if number > 1}
        # Where several routes lead to one dialect, each gets a column of its own.
        self._heads = {
            column: Head(
                upstream, column.target.name.partition("@")[0].removesuffix("+upstream") if upstream in crowded else ""
            )
            for column, upstream in self._upstreams.items()
        }
        self.faults = self._find_faults()

    def tables(self) -> Iterator[Table]:
        """Yield the grid of client dialect by upstream dialect, and the table of clients by upstream dialect."""
        heads = list(dict.fromkeys(self._heads.values()))
        rows = []
        for dialect in _DIALECTS:
            routes = {head: column for column, head in self._heads.items() if column.target.dialect == dialect}
            if routes:
                rows.append(
                    Row(dialect, [self._cell(routes[head]) if head in routes else Cell("not run") for head in heads])
                )
        yield Table(
            "route", f"{self.name}: {words.ROUTE_TABLE}", words.ROUTES, "Client → upstream", heads, rows, self.name
        )
        title = f"{self.name}: {words.ROUTE_CLIENTS}"
        yield Table("client", title, words.CLIENTS, "Client", *client_rows(self._heads), self.name)

    def _cell(self, column: Column) -> Cell:
        cell = total_cell(column, column.total)
        own = [fault for fault in self.faults if any(sighting.column is column for sighting in fault.sightings)]
        notes = (found for scored in column.total.cases for found in scored.case.findings)
        losses = sorted({found.message for found in notes if found.code == Code.LOSS_UNAVOIDABLE})
        serious = sum(fault.is_serious for fault in own)
        sizes = {count(serious, "fault"): serious, f"{len(losses)} unavoidable": len(losses)}
        others = [note for note in cell.notes if not note.endswith(("server", "streamed"))]
        cell.notes = [*(note for note, size in sizes.items() if size), *others]
        cell.problems = remarks_on(own, column) + [Remark(f"Unavoidable: {loss}.") for loss in losses]
        return cell

    def _find_faults(self) -> list[Fault]:
        causes: dict[tuple[str, str], list[Sighting]] = {}
        for column in self._upstreams:
            seen = [
                Sighting(column, scored, found)
                for scored in column.total.cases
                for found in scored.case.findings
                if found.blame == "server"
            ]
            spread = Counter(
                code for code, _ in {(found.code, scored.index) for _, scored, found in seen if not found.topic}
            )
            first_refused: dict[str, str] = {}
            for sighting in seen:
                if sighting.finding.code in _REFUSALS:
                    # An error's words differ from route to route, so the first case that shows them stands for them.
                    error = generalised(words.clipped("".join(sighting.finding.evidence[:1])), sighting.scored.case)
                    example = first_refused.setdefault(error, sighting.scored.case.scenario)
                    causes.setdefault((f"the request of {example} is refused", ""), []).append(sighting)
                    continue
                is_special = spread[sighting.finding.code] <= _MOST_SPECIAL_CASES
                cause = _cause(sighting.finding, sighting.scored.case, is_special=is_special)
                causes.setdefault(cause, []).append(sighting)
        # Keywords that are lost on the same routes are lost by one piece of code.
        merged: dict[tuple[str, str, bool], list[Sighting]] = {}
        details: dict[tuple[str, str, bool], list[str]] = {}
        for (topic, detail), seen in causes.items():
            key = topic, self._routes(seen), any(each.finding.severity == "error" for each in seen)
            merged.setdefault(key, []).extend(seen)
            details.setdefault(key, []).append(detail)
        faults: list[Fault] = []
        for key, seen in merged.items():
            seen.sort(key=lambda each: (each.finding.severity != "error", len(each.scored.case.findings)))
            title = _title(key[0], some_of(sorted(filter(None, details[key])), MOST_KEYWORDS), seen[0].finding)
            identity = FaultKey(seen[0].finding.code, f"{self.name}: {title}")
            faults.append(RouteFault(identity, seen, title=title, routes=f"{self.name}, {key[1]}"))
        return sorted(faults, key=lambda fault: (not fault.is_serious, -len(fault.sightings), fault.key))

    def _routes(self, seen: list[Sighting]) -> str:
        """Name routes in few words, as in `any → gemini; anthropic → bedrock, ollama`."""
        hit = {(each.column.target.dialect, self._upstreams[each.column]) for each in seen}
        all_clients, all_upstreams = {one.target.dialect for one in self._upstreams}, set(self._upstreams.values())
        by_clients: dict[frozenset[str], set[str]] = {}
        for upstream in sorted({upstream for _, upstream in hit}):
            by_clients.setdefault(frozenset(client for client, end in hit if end == upstream), set()).add(upstream)

        def named(some: frozenset[str] | set[str], every: set[str]) -> str:
            others = sorted(every - some)
            if len(some) > len(others) + 1 and len(others) <= 1:
                return " but ".join(["any", *others])
            return ", ".join(sorted(some))

        return "; ".join(
            f"{named(clients, all_clients)} → {named(ends, all_upstreams)}" for clients, ends in by_clients.items()
        )


def _cause(found: Finding, case: CaseResult, *, is_special: bool) -> tuple[str, str]:
    """Return what makes a finding one with others, and the schema keyword if it is about one."""
    if found.topic:
        return found.topic, found.path.rpartition("/")[2].rpartition("#")[2] if found.topic.startswith("schema") else ""
    if found.code in _DAMAGE and is_special:
        return f"the reply of {case.scenario} is damaged", ""
    return found.code, ""


def _title(topic: str, keywords: str, example: Finding) -> str:
    if topic == example.code:  # the meaning of `call-refused` is about an engine's parser
        return words.sentence(example.message.capitalize()) if topic == Code.CALL_REFUSED else example.code.kind.meaning
    if example.code in _REFUSALS:
        topic += f": {words.clipped(''.join(example.evidence[:1]))}"
    elif not example.topic:
        topic += f": {example.message}"
    return words.sentence(topic[:1].upper() + topic[1:] + (f": {keywords}" if keywords else ""))


def gateways_of(routes: list[Column]) -> list[Gateway]:
    """Sort routes by their gateway."""
    grouped: dict[str, list[Column]] = {}
    for column in routes:
        grouped.setdefault(_gateway_of(column), []).append(column)
    return [Gateway(name, grouped[name]) for name in sorted(grouped, key=str.casefold)]
