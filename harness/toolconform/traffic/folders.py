"""The cassettes folder: one folder a target, which remembers how the target was asked."""

import os
from pathlib import Path

import msgspec
from msgspec import Struct

from toolconform.core.errors import InputError
from toolconform.formats import jsonfile, jsontext
from toolconform.formats.files import portable_name, write_atomically
from toolconform.targets.spec import SpecError
from toolconform.targets.target import Target, TargetSpec, resolve, stored_spec

FORMAT = 1
SETTINGS_FILE = "target.json"
_CURE = "Restore it from git, or delete it and run this target with --record, which keeps its cassettes."


class ServerVersion(Struct, frozen=True, omit_defaults=True):
    """What a server says of itself and of the model."""

    server: str = ""
    quantisation: str = ""


class StoredTarget(Struct, frozen=True):
    format: int
    target: TargetSpec
    identity: ServerVersion = ServerVersion()


class TargetFolder:
    def __init__(self, cassettes: Path, target: Target) -> None:
        self.path = cassettes / portable_name(target.name)
        self._target = target
        self._written: ServerVersion | None = None

    def cassette_path(self, scenario_id: str) -> Path:
        return self.path / f"{portable_name(scenario_id)}.yaml"

    def read_target(self) -> StoredTarget | None:
        file = self.path / SETTINGS_FILE
        return _read(file) if os.path.isfile(file) else None

    def asks_alike(self, earlier: TargetSpec) -> bool:
        """Whether recordings made with those settings can still be valid."""
        now = stored_spec(self._target)
        return all(getattr(earlier, name) == getattr(now, name) for name in ("model", "dialect", "params", "body"))

    def write_target(self, identity: ServerVersion) -> None:
        if identity != self._written:
            content = msgspec.json.encode(StoredTarget(FORMAT, stored_spec(self._target), identity))
            write_atomically(self.path / SETTINGS_FILE, msgspec.json.format(content, indent=2) + b"\n")
            self._written = identity


def recorded_targets(cassettes: Path) -> list[TargetSpec]:
    return [_read(file).target for file in sorted(cassettes.glob(f"*/{SETTINGS_FILE}"))]


def _read(file: Path) -> StoredTarget:
    remembered = jsonfile.read(file, StoredTarget, FORMAT, _CURE)
    try:
        jsontext.check_depth(msgspec.to_builtins(remembered))
        resolve(remembered.target, offline=True)
    except SpecError as error:
        raise InputError(file, None, f"{error} Restore the file from git, or upgrade toolconform.") from None
    except (ValueError, RecursionError):
        raise InputError(file, None, f"it is nested too deeply. {_CURE}") from None
    return remembered
