"""Lists which scenario each cassette of a target belongs to, without reading the exchanges."""

from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from toolconform.core.errors import InputError
from toolconform.formats import yaml_reader
from toolconform.formats.files import read_text
from toolconform.traffic.cassette import is_cassette_name

_SUMMARY_KEY = "\ntoolconform:\n"


class RecordedScenario(Struct, frozen=True):
    """The scenario that a cassette was recorded from."""

    scenario: str
    file: str  # relative to the working folder; empty for a bundled scenario, or for a file outside that folder


def cassettes_in(folder: Path) -> list[Path]:
    return sorted((path for path in folder.glob("*") if is_cassette_name(path.name)), key=str)


def recorded_scenario(path: Path) -> RecordedScenario | None:
    """Return the scenario of a cassette, or None if it is damaged."""
    with suppress(InputError, msgspec.ValidationError):
        _, key, summary = read_text(path).rpartition(_SUMMARY_KEY)
        if key:
            head = key + summary.partition("\n  streams:")[0]  # a stand-in's scripts follow, and are long
            recorded = msgspec.convert(yaml_reader.parse(head, path)["toolconform"], RecordedScenario)
            # The first release stored the path of the bundled suite if it was installed below the working folder.
            return RecordedScenario(recorded.scenario, "") if "/toolconform/suite/" in recorded.file else recorded
    return None
