"""Reads and writes a cassette: one case's exchanges, in vcrpy's YAML format.

Our own notes stand under `toolconform` keys, which vcrpy ignores.
"""

import gzip
from http import HTTPStatus
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from toolconform.core.errors import InputError
from toolconform.formats import jsontext, yaml_reader, yaml_writer
from toolconform.formats.files import read_text, write_atomically
from toolconform.judge.case import Plan
from toolconform.judge.requests import Exchange, Interruption
from toolconform.serving.contract import Arrival
from toolconform.standin.script import Script
from toolconform.traffic.origin import Origin

FORMAT = 1
SUFFIX = ".yaml"
GZIP_SUFFIX = ".yaml.gz"

_WIDTH = 110  # bodies are folded at their spaces, so that a diff shows the part that changed
_ARRIVAL_BODIES = ("request", "reply")  # kept as text where they can be, so that people can read them
# Filler that a vendor refuses, and what took its place. It had no bearing on what the probe tests.
_MENDED_PROBES = {"calls-before-follow-up": (b'{"type": "object"}', b'{"type": "object", "properties": {}}')}
_HINT = "Restore it from git, or delete it and run with --record."


def is_cassette_name(name: str) -> bool:
    return name.endswith((SUFFIX, GZIP_SUFFIX))


class Recording(Struct, frozen=True):
    """One request of a case, with what came back."""

    label: str
    url: str
    request: bytes
    exchange: Exchange


class Cassette(Struct, frozen=True):
    """All recordings of one case."""

    scenario: str
    file: str
    plan: Plan
    recordings: list[Recording]
    origin: Origin | None = None  # None where only the folder's `target.json` names it
    scripts: dict[str, Script] = {}  # what a stand-in was cued to write, by the digest of what was to be said
    edition: int = 0  # of the rules under which its replies were recorded
    is_partial: bool = False  # `--max-requests` stopped the case before it had a verdict


class _Request(Struct):
    uri: str
    body: str


class _Status(Struct):
    code: int


class _Response(Struct):
    status: _Status
    headers: dict[str, list[str]]
    body: dict[str, Any]


class _Note(Struct):
    label: str
    recorded: str
    seconds: float
    first_call_seconds: float | None = None
    retries: int = 0
    interruption: Interruption | None = None
    stalled: bool = False
    arrivals: list[dict[str, Any]] = []


class _Interaction(Struct):
    toolconform: _Note
    request: _Request
    response: _Response


class _Summary(Struct, omit_defaults=True):
    scenario: str
    file: str
    streams: tuple[bool, ...]
    repeat: int
    format: int
    origin: Origin | None = None
    scripts: dict[str, Script] = {}
    edition: int = 0
    partial: bool = False


class _File(Struct):
    interactions: list[_Interaction]
    toolconform: _Summary  # last in the file, so that one cut short is known by its absence
    version: int


class NewerFormat(InputError):
    """A cassette from a later release. It is never overwritten, since that release can still read it."""


def read_cassette(path: Path) -> Cassette:
    """Return the cassette in a file, or raise InputError if it is damaged or from a later release."""
    try:
        data = yaml_reader.parse(read_text(path), path)
    except InputError as error:
        error.args = (f"{error} {_HINT}",)
        raise
    summary = data.get("toolconform") if isinstance(data, dict) else None
    if isinstance(summary, dict) and isinstance(summary.get("format"), int) and summary["format"] > FORMAT:
        raise NewerFormat(path, None, f"this cassette has the newer format {summary['format']}. Upgrade toolconform.")
    try:
        file = msgspec.convert(data, _File)
        recordings = [_recording(interaction) for interaction in file.interactions]
    except (msgspec.ValidationError, UnicodeError) as error:
        raise InputError(path, None, f"this cassette is cut short or damaged ({error}). {_HINT}") from None
    kept = file.toolconform
    plan = Plan(kept.streams or (False,), max(kept.repeat, 1))
    return Cassette(kept.scenario, kept.file, plan, recordings, kept.origin, kept.scripts, kept.edition, kept.partial)


def as_sent_today(cassette: Cassette) -> Cassette:
    """Return the cassette with its requests in the form that a mended bundled probe now has, so that it replays."""
    if cassette.scenario not in _MENDED_PROBES:
        return cassette
    old, new = _MENDED_PROBES[cassette.scenario]
    recordings = [replace(each, request=each.request.replace(old, new)) for each in cassette.recordings]
    return replace(cassette, recordings=recordings)


def _recording(interaction: _Interaction) -> Recording:
    note, response = interaction.toolconform, interaction.response
    body = response.body.get("string")
    if not isinstance(body, str | bytes):
        raise msgspec.ValidationError("a reply has no body")
    exchange = Exchange(
        status=response.status.code,
        body=body.encode() if isinstance(body, str) else body,
        recorded=note.recorded,
        seconds=note.seconds,
        first_call_seconds=note.first_call_seconds,
        retries=note.retries,
        interruption=note.interruption,
        stalled=note.stalled,
        arrivals=tuple(map(_read_arrival, note.arrivals)),
        content_type="".join(response.headers.get("content-type", ())),
    )
    return Recording(note.label, interaction.request.uri, interaction.request.body.encode(), exchange)


def _read_arrival(stored: dict[str, Any]) -> Arrival:
    bodies = {name: body.encode() for name in _ARRIVAL_BODIES if isinstance(body := stored.get(name), str)}
    return msgspec.convert(stored | bodies, Arrival)


def _stored_arrival(arrival: Arrival) -> dict[str, Any]:
    fields = jsontext.parse(jsontext.dump(msgspec.to_builtins(arrival)))
    return dict(fields, **{name: _text_or_bytes(getattr(arrival, name)) for name in _ARRIVAL_BODIES})


def write_cassette(path: Path, cassette: Cassette) -> None:
    plan = cassette.plan
    summary = _Summary(
        cassette.scenario, cassette.file, plan.streams, plan.repeat, FORMAT, cassette.origin, cassette.scripts
    )
    summary.edition, summary.partial = cassette.edition, cassette.is_partial
    data = {
        "interactions": [_interaction(recording) for recording in cassette.recordings],
        "toolconform": msgspec.to_builtins(summary) | {"streams": list(plan.streams)},
        "version": 1,
    }
    content = yaml_writer.dump(data, _WIDTH).encode()
    write_atomically(path, gzip.compress(content, mtime=0) if path.suffix == ".gz" else content)


def _interaction(recording: Recording) -> dict[str, Any]:
    """Lay out a recording as vcrpy does. Of all headers, only the content type is kept."""
    exchange = recording.exchange
    note = {"label": recording.label, "recorded": exchange.recorded, "seconds": exchange.seconds}
    optional = {
        "first_call_seconds": exchange.first_call_seconds,
        "retries": exchange.retries or None,
        "interruption": exchange.interruption,
        "stalled": exchange.stalled or None,
        "arrivals": list(map(_stored_arrival, exchange.arrivals)) or None,
    }
    return {
        "toolconform": note | {key: value for key, value in optional.items() if value is not None},
        "request": {
            "method": "GET" if recording.request == b"{}" else "POST",
            "uri": recording.url,
            "headers": {"content-type": ["application/json"]},
            "body": recording.request.decode(),
        },
        "response": {
            "status": {"code": exchange.status, "message": _PHRASES.get(exchange.status, "")},
            "headers": {"content-type": [exchange.content_type]} if exchange.content_type else {},
            "body": {"string": _text_or_bytes(exchange.body)},
        },
    }


_PHRASES = {status.value: status.phrase for status in HTTPStatus}


def _text_or_bytes(body: bytes) -> str | bytes:
    try:
        return body.decode()
    except UnicodeDecodeError:
        return body
