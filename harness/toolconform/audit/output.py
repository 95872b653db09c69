"""Shows audited exchanges: one JSON line each, or a summary by host and model."""

import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

import msgspec

from toolconform.audit.exchanges import Audited
from toolconform.core.escaping import one_line, printable
from toolconform.core.findings import Finding
from toolconform.core.wording import count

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


def is_server_error(found: Finding) -> bool:
    """Return whether a finding is an error that is blamed on the server."""
    return found.blame == "server" and found.severity == "error"


@dataclass
class _Topic:
    """One kind of remark about one model: how often it was made, where, and the details of the first."""

    details: tuple[str, ...]
    count: int = 0
    places: list[str] = field(default_factory=list)


@dataclass
class _Group:
    exchanges: int = 0
    calls: int = 0
    topics: dict[tuple[int, str], _Topic] = field(default_factory=dict)  # by rank and title


class Summary:
    """Counts findings by host and model. It keeps only first examples, so it does not grow with the recordings."""

    def __init__(self) -> None:
        self.groups: dict[tuple[str, str, str], _Group] = {}
        self.totals: Counter[str] = Counter()

    def add(self, audited: Audited) -> None:
        reply = audited.reply
        group = self.groups.setdefault((audited.host, audited.model, audited.dialect), _Group())
        group.exchanges += 1
        group.calls += len(reply.calls)
        for rank, title, details in _remarks(audited):
            topic = group.topics.setdefault((rank, title), _Topic(details))
            topic.count += 1
            if len(topic.places) < _PLACES_SHOWN:
                topic.places.append(f"{audited.file} #{audited.position}")
        self.totals["skipped"] += bool(audited.skipped)
        self.totals.update(found.blame if found.severity == "error" else "warning" for found in reply.findings)

    def lines(self, recordings: int) -> Iterator[str]:
        for (host, model, dialect), group in sorted(self.groups.items()):
            counts = f"{count(group.exchanges, 'exchange')}, {count(group.calls, 'call')}"
            name = f"{host or '(no host)'} {model or '(no model)'} ({dialect or 'no dialect'})"
            yield one_line(f"{name}: {counts}{'' if group.topics else ', no findings'}")
            for (_, title), topic in sorted(group.topics.items()):
                more = topic.count - len(topic.places)
                places = f"in {', '.join(topic.places)}{f' and {more} more' if more else ''}"
                yield f"  {one_line(title)}, {count(topic.count, 'time')}"
                yield from (f"    {one_line(detail)}" for detail in (*topic.details, places))
        totals = self.totals
        exchanges = sum(group.exchanges for group in self.groups.values())
        parts = [count(totals[blame], f"{blame} error") for blame in ("server", "model", "undecided")]
        parts.append(count(totals["warning"], "warning"))
        if totals["skipped"]:
            parts.append(f"{totals['skipped']} skipped")
        if self.groups:
            yield ""
        yield f"{count(exchanges, 'model exchange')} in {count(recordings, 'recording')}: {', '.join(parts)}."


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
