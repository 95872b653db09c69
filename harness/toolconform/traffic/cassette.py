"""Reads and writes a cassette: one case's exchanges, in vcrpy's YAML format.

Our own notes stand under `toolconform` keys, which vcrpy ignores.
"""

import gzip
from contextlib import suppress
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
from toolconform.judge.requests import Exchange
from toolconform.serving.contract import Arrival
from toolconform.standin.script import Script
from toolconform.targets.target import TemplateGaps
from toolconform.traffic.origin import Origin

FORMAT = 1
SUFFIX = ".yaml"
GZIP_SUFFIX = ".yaml.gz"

_WIDTH = 110  # bodies are folded at their spaces, so that a diff shows the part that changed
_ARRIVAL_BODIES = ("request", "reply")  # kept as text where they can be, so that people can read them
# Filler that a vendor refuses, and what took its place. It had no bearing on what the probe tests.
_MENDED_PROBES = {"calls-before-follow-up": (b'{"type": "object"}', b'{"type": "object", "properties": {}}')}
_PHRASES = {status.value: status.phrase for status in HTTPStatus}
_HINT = "Restore it from git, or delete it and run with --record."


def is_cassette_name(name: str) -> bool:
    return name.endswith((SUFFIX, GZIP_SUFFIX))


class Recording(Struct, frozen=True):
    """One request of a case, with what came back."""

    label: str
    url: str
    request: bytes
    exchange: Exchange


class Cassette(Struct, frozen=True, omit_defaults=True):
    """All recordings of one case. The other fields stand last in its file, so that one cut short lacks them."""

    scenario: str
    file: str  # relative to the working folder; empty for a bundled scenario, or for a file outside that folder
    streams: tuple[bool, ...]
    repeat: int
    format: int
    origin: Origin | None = None  # None where only the folder's `target.json` names it
    scripts: dict[str, Script] = {}  # what a stand-in was cued to write, by the digest of what was to be said
    template_gaps: dict[str, TemplateGaps] = {}  # of a stand-in, by the digest of the request; replay has no template
    edition: int = 0  # of the rules under which its replies were recorded
    partial: bool = False  # `--max-requests` stopped the case before it had a verdict
    recordings: list[Recording] = []

    @property
    def plan(self) -> Plan:
        return Plan(self.streams or (False,), max(self.repeat, 1))


class RecordedScenario(Struct, frozen=True):
    """The first two fields of a cassette."""

    scenario: str
    file: str


class _File(Struct):
    interactions: list[Any]
    toolconform: Cassette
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
        return replace(file.toolconform, recordings=list(map(_recording, file.interactions)))
    except (msgspec.ValidationError, UnicodeError) as error:
        raise InputError(path, None, f"this cassette is cut short or damaged ({error}). {_HINT}") from None


def recorded_scenario(path: Path) -> RecordedScenario | None:
    """Return the scenario of a cassette, without parsing its exchanges, or None if it is damaged."""
    with suppress(InputError, msgspec.ValidationError):
        _, key, summary = read_text(path).rpartition("\ntoolconform:\n")
        if key:
            head = summary.partition("\n  streams:")[0]
            recorded = msgspec.convert(yaml_reader.parse(head, path), RecordedScenario)
            # The first release stored the path of the bundled suite if it was installed below the working folder.
            return replace(recorded, file="") if "/toolconform/suite/" in recorded.file else recorded
    return None


def as_sent_today(cassette: Cassette) -> Cassette:
    """Return the cassette with its requests in the form that a mended bundled probe now has, so that it replays."""
    if cassette.scenario not in _MENDED_PROBES:
        return cassette
    old, new = _MENDED_PROBES[cassette.scenario]
    recordings = [replace(each, request=each.request.replace(old, new)) for each in cassette.recordings]
    return replace(cassette, recordings=recordings)


def _recording(interaction: object) -> Recording:
    match interaction:
        case {
            "toolconform": {"label": str(label), **note},
            "request": {"uri": str(url), "body": str(request)},
            "response": {"status": {"code": status}, "headers": headers, "body": {"string": body}},
        }:
            content_type = "".join(msgspec.convert(headers, dict[str, list[str]]).get("content-type", ()))
            arrivals = note["arrivals"] = msgspec.convert(note.get("arrivals", []), list[dict[str, Any]])
            for arrival in arrivals:
                arrival.update({name: _as_bytes(arrival[name]) for name in _ARRIVAL_BODIES if name in arrival})
            fields = note | {"status": status, "body": _as_bytes(body), "content_type": content_type}
            return Recording(label, url, request.encode(), msgspec.convert(fields, Exchange))
    raise msgspec.ValidationError("an exchange lacks its label, its request or its reply")


def _as_bytes(body: object) -> object:
    return body.encode() if isinstance(body, str) else body


def _stored_arrival(arrival: Arrival) -> dict[str, Any]:
    fields = jsontext.parse(jsontext.dump(msgspec.to_builtins(arrival)))
    return dict(fields, **{name: _text_or_bytes(getattr(arrival, name)) for name in _ARRIVAL_BODIES})


def write_cassette(path: Path, cassette: Cassette) -> None:
    summary = msgspec.to_builtins(replace(cassette, recordings=[]))
    data = {"interactions": list(map(_interaction, cassette.recordings)), "toolconform": summary, "version": 1}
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
        "lacks_retry_after": exchange.lacks_retry_after or None,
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


def _text_or_bytes(body: bytes) -> str | bytes:
    try:
        return body.decode()
    except UnicodeDecodeError:
        return body
