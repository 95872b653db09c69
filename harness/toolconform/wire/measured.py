"""Gives a stream's faults the severity that real clients gave them.

`scripts/lab/clients measure` makes each small change to a healthy stream, serves it to each real reader, and writes
what happened to `measurements/`. With each change it notes its signs: the gap that it leaves, and what our own reader
says of it. One rule then holds for every dialect. A stream that shows a change's signs breaks the readers that the
change broke, and a finding that such changes explain is an error if and only if some reader broke.
"""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.core.findings import Finding, finding
from toolconform.core.wording import some_of
from toolconform.wire.assembly import broke_off
from toolconform.wire.framing import decode
from toolconform.wire.gaps import ANY_EVENT, Gap, StreamSearch, UnreadableStream
from toolconform.wire.reply import Reply

FOLDER = Path(__file__).with_name("measurements")
Outcome = Literal["fails", "loses-calls", "loses-text"]
ReplyPart = Literal["calls", "text", "reasoning"]

_WORST_FIRST: dict[Outcome, str] = {
    "fails": "The session ends in an error with",
    "loses-calls": "Calls are lost or garbled, and nothing raises, with",
    "loses-text": "The text is lost with",
}
_HARMLESS = "None of the clients that were measured minds it."
_PARTICULARS = re.compile(r'\d+|"[^"]*"?|(?<=call to )\S+')


class Change(Struct, frozen=True, omit_defaults=True):
    """One change to a healthy stream, and what it did."""

    name: str
    broke: dict[str, Outcome] = {}  # by reader
    not_run: tuple[str, ...] = ()  # the readers that were not given it
    gap: Gap | None = None
    remarks: tuple[str, ...] = ()  # as `remarks_on` gives them
    needs: tuple[ReplyPart, ...] = ()  # a reply without these has nothing for it to change


class Measurements(Struct):
    readers: dict[str, str]  # the name and version of each, by its key. A client's key is its marker
    changes: list[Change]


@cache
def _telling_changes(dialect: str) -> tuple[dict[str, str], list[Change]]:
    """Return the readers, and the changes that have signs. A harmless one counts if it can excuse another."""
    file = FOLDER / f"{dialect}.json"
    if not file.exists():  # no real client of the lab speaks Bedrock's dialect
        return {}, []
    table = msgspec.json.decode(file.read_bytes(), type=Measurements)
    fields = {each.gap.field for each in table.changes if each.gap and (each.broke or each.remarks)}
    telling = []
    for change in table.changes:
        can_excuse = change.gap and change.gap.event == ANY_EVENT and change.gap.field in fields
        if change.remarks or (change.gap and change.broke) or can_excuse:
            telling.append(change)
    return table.readers, telling


def remarks_on(reply: Reply) -> set[str]:
    """Return each fault that our reader met, as its code and its message without numbers, names and quotations."""
    return {f"{code}: {_PARTICULARS.sub('…', message)}" for code, message in reply.remarks}


def parts_of(reply: Reply) -> set[ReplyPart]:
    """Return what a reply holds. Calls without arguments do not count, since their streams may rightly be shorter."""
    has_part: dict[ReplyPart, object] = {
        "calls": any(call.arguments for call in reply.calls),
        "text": reply.text.strip(),
        "reasoning": reply.reasoning.strip(),
    }
    return {part for part, is_there in has_part.items() if is_there}


def weigh_stream(dialect: str, body: bytes, reply: Reply) -> None:
    """Settle the severity of a whole stream's findings, and add one for what breaks a client and no check reports."""
    has_events = dialect == "ollama" or b"data:" in body
    if reply.is_openly_cut or broke_off(reply) or not has_events:
        return  # only streams that end well were measured
    readers, changes = _telling_changes(dialect)
    remarks = remarks_on(reply)
    try:
        shown = _shown_changes(changes, StreamSearch(body), remarks, parts_of(reply))
    except UnreadableStream:
        return
    unreported = [change for change in shown if change.broke]
    for place, found in enumerate(reply.findings):
        own = {remark for remark in remarks if remark.startswith(f"{found.code}: ")}
        causes = [change for change in shown if own.intersection(change.remarks)]
        if not own or own.difference(*(change.remarks for change in causes)) or found.blame != "server":
            continue  # something else is wrong too, which may break any client
        if found.severity == "error" or not any(change.broke for change in causes):
            reply.findings[place] = _with_effects(found, causes, readers)
            unreported = [change for change in unreported if change not in causes]
    if certain := [sure for change in unreported if (sure := _as_far_as_certain(change, shown)).broke]:
        signs: dict[str, str] = {}  # one for a field, however many kinds of event lack it
        for change in certain:
            words = str(change.gap or change.remarks[0].partition(": ")[2].rstrip("."))
            signs.setdefault((change.gap and change.gap.field) or words, words[0].lower() + words[1:])
        message = f"In the stream, {some_of(list(signs.values()), 3)}."
        first_event = decode(body[body.find(b"{") :].partition(b"\n")[0]).strip()
        found = finding(Code.STREAM_BREAKS_CLIENT, message, first_event)
        reply.findings.append(_with_effects(found, certain, readers))


def _as_far_as_certain(change: Change, shown: list[Change]) -> Change:
    """Keep only the readers that broke on every change that has the same signs."""
    alike = [other for other in shown if (other.gap, other.remarks) == (change.gap, change.remarks)]
    broke = {reader: outcome for reader, outcome in change.broke.items() if all(reader in each.broke for each in alike)}
    return replace(change, broke=broke)


def _shown_changes(
    changes: list[Change], search: StreamSearch, remarks: set[str], parts: set[ReplyPart]
) -> list[Change]:
    """Return the changes whose signs a stream shows. A field that all events lack is one change, and not many."""
    shown: list[Change] = []
    everywhere: list[tuple[Change, Gap]] = []
    for change in changes:
        if change.gap is None:
            if remarks.issuperset(change.remarks):
                shown.append(change)
        elif parts.issuperset(change.needs):
            if change.gap.event == ANY_EVENT:
                everywhere.append((change, change.gap))
            elif search.has(change.gap):
                shown.append(change)
    for change, gap in everywhere if shown or remarks else ():
        if search.has(gap):
            shown = [change, *(each for each in shown if not _is_part_of(each.gap, gap))]
    # A gap is the surer sign. Remarks alone count only where no gap accounts for them.
    accounted = {remark for change in shown if change.gap for remark in change.remarks}
    return [change for change in shown if change.gap or not accounted.issuperset(change.remarks)]


def _is_part_of(gap: Gap | None, whole: Gap) -> bool:
    return gap is not None and (gap.field, gap.lacks) == (whole.field, whole.lacks)


def _with_effects(found: Finding, causes: Iterable[Change], readers: dict[str, str]) -> Finding:
    outcomes = {pair for change in causes for pair in change.broke.items()}
    broken: list[str] = []
    sentences = []
    for outcome, opening in _WORST_FIRST.items():
        if new := [reader for reader in readers if (reader, outcome) in outcomes and reader not in broken]:
            broken += new
            sentences.append(f"{opening} {', '.join(readers[reader] for reader in new)}.")
    severity = "error" if broken else "warning"
    return replace(found, severity=severity, breaks=" ".join(sentences) or _HARMLESS, broken_clients=tuple(broken))
