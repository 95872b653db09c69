"""Shows audited exchanges: one JSON line each, or a summary by host and model."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

import msgspec

from toolconform.audit.exchanges import Audited
from toolconform.core.escaping import one_line, printable
from toolconform.core.findings import is_server_error
from toolconform.core.wording import count

_Server = tuple[str, str, str]  # a host, a model and a dialect
_PLACES_SHOWN = 3
_MESSAGE_LIMIT = 300


def json_line(audited: Audited) -> str:
    """Return the exchange as one line of JSON that is safe to print in a CI log."""
    reply = audited.reply
    line = json.dumps(
        {
            "file": str(audited.file),
            "index": audited.position,
            "dialect": audited.dialect,
            "host": audited.host,
            "model": audited.model,
            "status": audited.status or None,
            "calls": [{"name": call.name, "arguments": call.arguments} for call in reply.calls],
            "text": reply.text,
            "findings": [msgspec.structs.asdict(found) for found in reply.findings],
            "failure": reply.failure and {"kind": reply.failure.kind, "message": reply.failure.message},
            "skipped": audited.skipped or None,
        }
    )
    return printable(line)


@dataclass
class _Topic:
    """One kind of remark about one model: how often it was made, where, and the details of the first."""

    details: tuple[str, ...]
    count: int = 0
    places: list[str] = field(default_factory=list)


class Summary:
    """Counts findings by host, model and dialect. It keeps only first examples, so it does not grow with the logs."""

    def __init__(self) -> None:
        self.exchanges: Counter[_Server] = Counter()
        self._calls: Counter[_Server] = Counter()
        self._topics: dict[_Server, dict[tuple[int, str], _Topic]] = defaultdict(dict)  # by rank and title
        self.totals: Counter[str] = Counter()  # errors by their blame, warnings, and skipped exchanges

    def add(self, audited: Audited) -> None:
        server = audited.host, audited.model, audited.dialect
        self.exchanges[server] += 1
        self._calls[server] += len(audited.reply.calls)
        for rank, title, details in _remarks(audited):
            topic = self._topics[server].setdefault((rank, title), _Topic(details))
            topic.count += 1
            if len(topic.places) < _PLACES_SHOWN:
                topic.places.append(f"{audited.file} #{audited.position}")
        self.totals["skipped"] += bool(audited.skipped)
        self.totals.update(found.blame if found.severity == "error" else "warning" for found in audited.reply.findings)

    def lines(self, recordings: int) -> Iterator[str]:
        for server, exchanges in sorted(self.exchanges.items()):
            host, model, dialect = server
            counts = f"{count(exchanges, 'exchange')}, {count(self._calls[server], 'call')}"
            name = f"{host or '(no host)'} {model or '(no model)'} ({dialect or 'no dialect'})"
            yield one_line(f"{name}: {counts}{'' if self._topics[server] else ', no findings'}")
            for (_, title), topic in sorted(self._topics[server].items()):
                more = topic.count - len(topic.places)
                places = f"in {', '.join(topic.places)}{f' and {more} more' if more else ''}"
                yield f"  {one_line(title)}, {count(topic.count, 'time')}"
                yield from (f"    {one_line(detail)}" for detail in (*topic.details, places))
        parts = [count(self.totals[blame], f"{blame} error") for blame in ("server", "model", "undecided")]
        parts.append(count(self.totals["warning"], "warning"))
        if self.totals["skipped"]:
            parts.append(f"{self.totals['skipped']} skipped")
        if self.exchanges:
            yield ""
        total = count(self.exchanges.total(), "model exchange")
        yield f"{total} in {count(recordings, 'recording')}: {', '.join(parts)}."


def _remarks(audited: Audited) -> Iterator[tuple[int, str, tuple[str, ...]]]:
    """Yield what there is to say of an exchange: a rank that puts the worst first, a title and details."""
    reply = audited.reply
    for found in reply.findings:
        if is_server_error(found):
            rank = 0
        elif found.severity == "error":
            rank = 1
        else:
            rank = 2
        evidence = (f"> {item}" for item in found.evidence)
        yield rank, f"{found.code} [{found.blame} {found.severity}]", (found.message, *evidence)
    if reply.failure and audited.status >= 300:
        yield 3, f"HTTP {audited.status} ({reply.failure.kind})", (f"> {reply.failure.message[:_MESSAGE_LIMIT]}",)
    if audited.skipped:
        yield 4, f"skipped: {audited.skipped}", ()
