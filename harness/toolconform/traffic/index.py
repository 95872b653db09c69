"""Lists which scenario each cassette of a target belongs to, without reading the exchanges."""

from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from toolconform.core.errors import InputError
from toolconform.formats import yaml_reader
from toolconform.formats.files import read_text

_SUMMARY_KEY = "\ntoolconform:\n"


class Origin(Struct, frozen=True):
    """What a cassette was recorded from."""

    scenario: str
    file: str  # relative to the working folder; empty for a bundled scenario, or for a file outside that folder


def cassette_origins(folder: Path) -> dict[Path, Origin | None]:
    """Return the origin of each cassette in a target's folder. It is None for a damaged cassette."""
    return {path: _origin(path) for path in sorted(folder.glob("*.yaml"))}


def _origin(path: Path) -> Origin | None:
    with suppress(InputError, msgspec.ValidationError):
        _, key, summary = read_text(path).rpartition(_SUMMARY_KEY)
        if key:
            origin = msgspec.convert(yaml_reader.parse(key + summary, path)["toolconform"], Origin)
            # The first release stored the path of the bundled suite if it was installed below the working folder.
            return Origin(origin.scenario, "") if "/toolconform/suite/" in origin.file else origin
    return None
