"""The cassettes folder. Each target has a folder in it, whose `target.json` says how the target was asked."""

import os
from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from toolconform.core.errors import InputError
from toolconform.formats import jsonfile, jsontext
from toolconform.formats.files import portable_name, write_atomically
from toolconform.targets.spec import SpecError
from toolconform.targets.target import Target, TargetSpec, resolve, stored_spec
from toolconform.traffic.cassette import GZIP_SUFFIX, SUFFIX, is_cassette_name
from toolconform.traffic.origin import Origin, ServerVersion, route_digest, route_without_values

FORMAT = 1
SETTINGS_FILE = "target.json"
_HINT = "Restore it from git, or delete it and run this target with --record, which keeps its cassettes."


class StoredTarget(Struct, frozen=True, omit_defaults=True):
    """The contents of `target.json`."""

    format: int
    target: TargetSpec
    identity: ServerVersion = ServerVersion()  # of the server that was last recorded
    route: str = ""
    default_origin: Origin | None = None  # of the cassettes that name none of their own
    given_params: tuple[str, ...] = ()  # the names of those that came from the user, and not from the preset


class TargetFolder:
    """One target's folder of cassettes."""

    def __init__(self, cassettes: Path, target: Target) -> None:
        self.path = cassettes / portable_name(target.name)
        self._target = target
        self.cassette_path = cache(self._cassette_path)

    def _cassette_path(self, scenario_id: str) -> Path:
        """Return where a case's cassette is kept. One that has been gzipped or unpacked stays so."""
        name = portable_name(scenario_id)
        for suffix in (GZIP_SUFFIX, SUFFIX):
            if os.path.isfile(f"{self.path}/{name}{suffix}"):
                return self.path / (name + suffix)
        # A stand-in's cassettes hold cues and streams of single characters, which nobody reads. A gateway's hold
        # each request and each reply twice.
        spec = self._target.spec
        return self.path / (name + (GZIP_SUFFIX if spec.standin or spec.upstream else SUFFIX))

    def read_target(self) -> StoredTarget | None:
        file = self.path / SETTINGS_FILE
        return _read(file) if os.path.isfile(file) else None

    def write_target(self, stored: StoredTarget) -> None:
        write_atomically(self.path / SETTINGS_FILE, msgspec.json.format(msgspec.json.encode(stored), indent=2) + b"\n")


def cassettes_in(folder: Path) -> set[Path]:
    return {path for path in folder.glob("*") if is_cassette_name(path.name)}


def recorded_targets(cassettes: Path) -> list[TargetSpec]:
    """Return each target that has a folder of cassettes, as it was recorded."""
    return [_read(file).target for file in sorted(cassettes.glob(f"*/{SETTINGS_FILE}"))]


def as_recorded(target: Target, cassettes: Path) -> Target:
    """Return a target that the user named, with what its recording took from the environment and the preset.

    Replay reads no environment, and a preset's defaults may have changed since, even its dialect.
    """
    candidates = [target]
    if target.spec.dialect is None:
        candidates.append(resolve(replace(target.spec, dialect=target.provider.first_dialect), offline=True))
    for each in candidates:
        stored = TargetFolder(cassettes, each).read_target()
        if stored and (stored.target.provider, stored.target.dialect) == (each.provider.name, each.dialect.name):
            recorded = stored.target
            details = {name: getattr(recorded, name) for name in ("base_url", "api_key_env", "standin", "pinned")}
            return resolve(replace(stored_spec(each), **details), offline=True)
    return target


def _read(file: Path) -> StoredTarget:
    stored = jsonfile.read(file, StoredTarget, FORMAT, _HINT)
    try:
        jsontext.check_depth(msgspec.to_builtins(stored))
        target = resolve(stored.target, offline=True)
    except SpecError as error:
        raise InputError(file, None, f"{error} Restore the file from git, or upgrade toolconform.") from None
    except (ValueError, RecursionError):
        raise InputError(file, None, f"it is nested too deeply. {_HINT}") from None
    if stored.route:
        return stored
    # A migration: the first release kept one origin for the whole folder, and no header's value.
    route = route_without_values(target.base_url, stored.target.headers)
    return replace(stored, route=route, default_origin=Origin(route, stored.identity))


def with_header_values(stored: StoredTarget, target: Target, *, is_replay: bool) -> StoredTarget:
    """Give the cassettes whose headers are known only by name the route of the first later recording.

    They are then neither recorded again nor refused in replay, and from there on a changed value is noticed.
    """
    default = stored.default_origin
    if default is None or default.route != route_without_values(target.base_url, target.spec.headers):
        return stored
    route = stored.route
    if route == default.route and not is_replay:
        route = route_digest(target.base_url, target.spec.headers)
    return replace(stored, route=route, default_origin=replace(default, route=route))
