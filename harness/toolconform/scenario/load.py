"""Turns scenario files into scenarios, or says at which line they are wrong."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from toolconform.core.conversation import Message
from toolconform.core.errors import InputError, Problems, did_you_mean
from toolconform.formats import yaml_reader
from toolconform.formats.jsontext import brief
from toolconform.formats.jsonvalues import as_objects
from toolconform.formats.node import Node
from toolconform.scenario.digest import digest
from toolconform.scenario.history import History
from toolconform.scenario.model import Scenario
from toolconform.scenario.opening import read_opening, read_system
from toolconform.scenario.probes import read_probe
from toolconform.scenario.structure import scenario_format
from toolconform.scenario.tools import ToolReader
from toolconform.scenario.turns import read_turns

MAX_ID_LENGTH = 200

_MARKER = re.compile(r"(?!_)\w[\w.-]*")
# `-m` reads the first three as operators, and pytest acts on the others.
_RESERVED_MARKERS = {"and", "or", "not", "skip", "skipif", "xfail", "parametrize", "usefixtures", "filterwarnings"}


def load_file(path: Path, *, tools_suffice: bool = False) -> list[Scenario]:
    """Return a file's scenarios, or raise InputError with a line for each fault.

    With `tools_suffice`, a file that holds only tools is valid too.
    """
    file = yaml_reader.load(path)
    if not file.value:
        raise file.error("the file is empty. It needs a list under 'scenarios'.")
    has_ids = any("id" in item for item in as_objects(file.value))
    if isinstance(file.value, list) and (has_ids or not tools_suffice):
        raise file.error("the file is a bare list. Scenarios go under the key 'scenarios'.")
    file = scenario_format().checked(file)
    reader = _ScenarioReader(file)
    if "scenarios" not in file and not (tools_suffice and file.get("tools")):
        raise file.error("the file has no 'scenarios'")
    scenarios, errors = [], []
    for entry in file["scenarios"]:
        try:
            scenarios.append(reader.read(entry))
        except InputError as error:
            errors.append(error)
    check_unique(scenarios, errors)
    return scenarios


def check_unique(scenarios: Iterable[Scenario], earlier: Iterable[InputError] = ()) -> None:
    """Raise InputError if two scenarios have the same id, or if there are `earlier` errors."""
    seen: dict[str, Scenario] = {}
    errors = list(earlier)
    for each in scenarios:
        if (first := seen.setdefault(each.id, each)) is not each:
            errors.append(
                InputError(each.file, each.line, f"duplicate id '{each.id}', first at {first.file}:{first.line}")
            )
    if errors:
        raise Problems(errors)


class _ScenarioReader:
    """Reads a file's scenarios, with the defaults that the file gives them."""

    def __init__(self, file: Node) -> None:
        self._path = file.source.file
        self._tool_reader = ToolReader(self._path)
        self._toolset = self._tool_reader.read(file["tools"])
        self._capability = _marker(file["capability"]) if "capability" in file else _legal_marker(self._path.stem)
        self._tags = [_marker(tag) for tag in file["tags"]]
        self._system = read_system(file)
        self._histories = {entries.key: History(entries, self._toolset) for entries in file["histories"]}

    def read(self, entry: Node) -> Scenario:
        name = entry["id"].text
        if not name.strip() or not name.isprintable() or len(name) > MAX_ID_LENGTH or "::" in name:
            raise entry.error(f"an id is one line of 1 to {MAX_ID_LENGTH} characters, without '::'", "id")
        entry.refuse_together("history", "messages")
        toolset = self._tool_reader.read(entry["tools"]) if "tools" in entry else self._toolset
        history, history_digest = self._history(entry["history"]) if "history" in entry else (None, "")
        opening = read_opening(entry, toolset, self._system, history)
        about = toolset.named(entry["about"]) if "about" in entry else None
        if "expect" not in entry and "probe" not in entry:
            raise entry.error("a scenario needs 'expect' or 'probe'")
        turns = read_turns(entry, opening, toolset) if "expect" in entry else ()
        probe = read_probe(entry, opening, turns, about) if "probe" in entry else None
        sent: list[Any] = [replace(opening, tools=())]
        if history_digest:  # so that a long history is not hashed again for each scenario
            sent = [replace(opening, tools=(), messages=opening.messages[-1:]), history_digest]
        return Scenario(
            id=name,
            capability=_marker(entry["capability"]) if "capability" in entry else self._capability,
            opening=opening,
            turns=turns,
            file=self._path,
            line=entry.line(),
            version=digest([toolset.digests(), *sent, turns, probe, about.name if about and probe else ""]),
            tags=tuple(dict.fromkeys([*self._tags, *map(_marker, entry["tags"])])),
            probe=probe,
            about=about.name if about else "",
        )

    def _history(self, reference: Node) -> tuple[list[Message], str]:
        name = reference["name"].text
        if name not in self._histories:
            raise reference.error(f"'histories' has no {brief(name)}.{did_you_mean(name, self._histories)}")
        return self._histories[name].first(reference["first"])


def _marker(node: Node) -> str:
    name = node.text
    if not _MARKER.fullmatch(name) or name in _RESERVED_MARKERS:
        rule = "pytest reserves it" if name in _RESERVED_MARKERS else "use letters, digits, '_', '-' and '.'"
        raise node.error(f"{brief(name)} cannot be a pytest marker: {rule}. Try '{_legal_marker(name)}'.")
    return name


def _legal_marker(text: str) -> str:
    name = re.sub(r"[^\w.-]+", "-", text).strip("_.-") or "scenarios"
    return f"{name}-scenarios" if name in _RESERVED_MARKERS else name
