"""Works out how each mutation shows in a stream, and writes that beside its outcomes as the package's data."""

import json
import re
from functools import cache

import msgspec
from msgspec.structs import replace
from mutations import HEALTHY, REQUEST, Mutation, events_in, kinds_of, mutations_of, stream_of

from toolconform.core.conversation import Call
from toolconform.formats import jsonfile
from toolconform.wire.dialects import DIALECTS
from toolconform.wire.gaps import ANY_EVENT, Gap, StreamSearch, values_at
from toolconform.wire.measured import FOLDER, Change, remarks_on
from toolconform.wire.reading import read_unweighed
from toolconform.wire.reply import Reply

_WITHOUT = {
    "calls": replace(HEALTHY, calls=()),
    "text": replace(HEALTHY, text=""),
    "reasoning": replace(HEALTHY, reasoning=""),
}
# What any of these healthy streams lacks is no gap.
SCRIPTS = (
    HEALTHY,
    *_WITHOUT.values(),
    replace(HEALTHY, text="", reasoning="", calls=HEALTHY.calls[:1]),
    replace(HEALTHY, reasoning="", calls=()),
    replace(HEALTHY, reasoning="", redacted_reasoning="c2VjcmV0"),
    replace(HEALTHY, calls=(Call("read_file", {}),)),
    replace(HEALTHY, chunking="together"),
)


def _read(dialect: str, chunks: list[bytes]) -> Reply:
    return read_unweighed(DIALECTS[dialect], REQUEST, b"".join(chunks))


def loses_content(dialect: str, mutation: Mutation) -> bool:
    """Return whether the text or a call is gone from the stream, so that no reader could get it."""
    reply = _read(dialect, mutation.applied(stream_of(dialect)))
    calls = tuple(Call(call.name, call.arguments) for call in reply.calls)
    return (reply.text, calls) != (HEALTHY.text, HEALTHY.calls)


def may_spoil_an_answer(dialect: str, mutation: Mutation) -> bool:
    """Return whether a reply without calls loses a whole event or its ending. Calls can carry a client past that."""
    answer = stream_of(dialect, _WITHOUT["calls"])
    changed = mutation.applied(answer)
    return len(changed) < len(answer) or _read(dialect, changed).finish == "none"


@cache
def _healthy_streams(dialect: str) -> list[tuple[StreamSearch, set[str]]]:
    """Return each healthy stream, with its kinds of event."""
    streams = [stream_of(dialect, script) for script in SCRIPTS]
    return [
        (StreamSearch(b"".join(each)), {kind for event in events_in(each) for kind in kinds_of(dialect, event)})
        for each in streams
    ]


def _untyped(path: str) -> str:
    """Return a path without the types that have no rival, and that a server may therefore leave out."""
    return path.replace("tool_calls=function", "tool_calls").replace("message=message", "message")


def _companions(dialect: str, kind: str) -> tuple[str, ...]:
    """Return the kinds of event that carry some of the model's output, and never come without this kind."""
    streams = [kinds for _, kinds in _healthy_streams(dialect)]
    without = [kinds for kinds in streams if kind not in kinds]
    return tuple(sorted(streams[0].difference({kind}, set.intersection(*streams), *without)))


def _gap_left_by(dialect: str, mutation: Mutation) -> Gap | None:
    """Return the gap that tells the changed stream from every healthy one, if there is one."""
    healthy = stream_of(dialect)
    field = re.sub("=[^/]+/type$", "/type", mutation.field)  # an object that has lost its type cannot be found by it
    if mutation.change == "empty":
        gap = Gap(mutation.event, field, "content")
    elif mutation.change != "omit":
        return None
    elif mutation.field:
        own = [event for event in events_in(healthy) if any(values_at(event, mutation.event))]
        is_nullable = any(None in values_at(event, mutation.field) for event in own)
        gap = Gap(mutation.event, field, "key" if is_nullable else "value")
    else:
        gap = Gap(mutation.event, beside=_companions(dialect, mutation.event))
        if not gap.beside:
            return None
    if gap.event == ANY_EVENT:
        carriers = [event for event in events_in(healthy) if values_at(event, mutation.field)]
        gap = replace(gap, beside=tuple(sorted({kind for event in carriers for kind in kinds_of(dialect, event)})))
    gap = Gap(_untyped(gap.event), _untyped(gap.field), gap.lacks, tuple(map(_untyped, gap.beside)))
    candidates = [gap]
    if gap.field and (wider := gap.event.rpartition("/")[0]):  # the change may take what its kind is known by
        candidates.append(replace(gap, event=wider))
    changed = StreamSearch(b"".join(mutation.applied(healthy)))
    sound = [search for search, _ in _healthy_streams(dialect)]
    return next((each for each in candidates if changed.has(each) and not any(one.has(each) for one in sound)), None)


def with_signs(dialect: str, mutation: Mutation, change: Change) -> Change:
    """Return the change with its signs. One that loses content has none: it looks like a model that wrote less."""
    if loses_content(dialect, mutation):
        return Change(change.name, change.broke, change.not_run)
    needs = []
    for part, script in _WITHOUT.items():
        shorter = stream_of(dialect, script)
        if events_in(mutation.applied(shorter)) == events_in(shorter) and mutation.change != "strip":
            needs.append(part)
    remarks = sorted(remarks_on(_read(dialect, mutation.applied(stream_of(dialect)))))
    return replace(change, gap=_gap_left_by(dialect, mutation), remarks=tuple(remarks), needs=tuple(needs))


def write_table(dialect: str, names: dict[str, str], outcomes: dict[str, dict[str, str]]) -> None:
    """Write a dialect's file, one change on a line. `outcomes` are by reader, and then by mutation."""
    lines = []
    for mutation in mutations_of(dialect):
        name = str(mutation)
        broke = {reader: own[name] for reader, own in outcomes.items() if own.get(name, "works") != "works"}
        not_run = tuple(reader for reader, own in outcomes.items() if name not in own)
        lines.append(msgspec.json.encode(with_signs(dialect, mutation, Change(name, broke, not_run))))
    FOLDER.mkdir(exist_ok=True)
    changes = jsonfile.lines(lines, indent=0).decode()
    (FOLDER / f"{dialect}.json").write_text(f'{{"readers":{json.dumps(names)},"changes":[{changes}\n]}}\n')
