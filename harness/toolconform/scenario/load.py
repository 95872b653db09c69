"""Turns scenario files into scenarios, or says at which line they are wrong."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from toolconform.core.conversation import Message
from toolconform.core.errors import InputError, did_you_mean
from toolconform.formats import yaml_reader
from toolconform.formats.jsontext import brief
from toolconform.scenario.digest import digest
from toolconform.scenario.history import SharedHistory
from toolconform.scenario.model import Scenario
from toolconform.scenario.node import Node, Problems
from toolconform.scenario.opening import read_opening, read_system
from toolconform.scenario.probes import read_probe
from toolconform.scenario.structure import check_structure
from toolconform.scenario.tools import NO_TOOLS, ToolReader, Toolset
from toolconform.scenario.turns import read_turns

MAX_ID_LENGTH = 200

_MARKER = re.compile(r"(?!_)\w[\w.-]*")
# `-m` reads the first three as operators, and pytest acts on the others.
_RESERVED_MARKERS = {"and", "or", "not", "skip", "skipif", "xfail", "parametrize", "usefixtures", "filterwarnings"}


def load_file(path: Path, *, tools_suffice: bool = False) -> list[Scenario]:
    """Return a file's scenarios, or raise InputError with a line for each fault.

    With `tools_suffice`, a file that holds only tools is valid too.
    """
    document = yaml_reader.load(path)
    file = Node(document, (), document.data)
    if not file.value:
        raise file.error("the file is empty. It needs a list under 'scenarios'.")
    reader = ToolReader(path)
    if isinstance(file.value, list):
        if not tools_suffice or any(isinstance(item, dict) and "id" in item for item in file.value):
            raise file.error("the file is a bare list. Scenarios go under the key 'scenarios'.")
        check_structure(file)
        reader.read(file)
        return []
    check_structure(file)
    shared = reader.read(file["tools"]) if "tools" in file else NO_TOOLS
    if "scenarios" not in file and not (tools_suffice and shared.tools):
        raise file.error("the file has no 'scenarios'")
    capability = _marker(file, "capability") if "capability" in file else _legal_marker(path.stem)
    tags = _tags(file)
    system = read_system(file)
    histories = {name: SharedHistory(file["histories"][name], shared) for name in file.get("histories", ())}
    scenarios, errors = [], []
    for entry in file.each("scenarios"):
        try:
            toolset = reader.read(entry["tools"]) if "tools" in entry else shared
            scenarios.append(_scenario(entry, toolset, system, capability, tags, histories))
        except InputError as error:
            errors.append(error)
    if errors := errors + _duplicates(scenarios):
        raise Problems(errors)
    return scenarios


def check_unique(scenarios: Iterable[Scenario]) -> None:
    """Raise InputError if two scenarios have the same id."""
    if errors := _duplicates(scenarios):
        raise Problems(errors)


def _duplicates(scenarios: Iterable[Scenario]) -> list[InputError]:
    seen: dict[str, Scenario] = {}
    return [
        InputError(scenario.file, scenario.line, f"duplicate id '{scenario.id}', first at {first.file}:{first.line}")
        for scenario in scenarios
        if (first := seen.setdefault(scenario.id, scenario)) is not scenario
    ]


def _scenario(
    entry: Node,
    toolset: Toolset,
    system: str | None,
    capability: str,
    tags: list[str],
    histories: dict[str, SharedHistory],
) -> Scenario:
    name = entry.text("id")
    if not name.strip() or not name.isprintable() or len(name) > MAX_ID_LENGTH or "::" in name:
        raise entry.error(f"an id is one line of 1 to {MAX_ID_LENGTH} characters, without '::'", "id")
    history, history_version = _history(entry, histories)
    opening = read_opening(entry, toolset, system, history)
    about = toolset.named(entry.text("about"), entry["about"]) if "about" in entry else None
    probe = None
    if "probe" in entry:
        probe = read_probe(entry["probe"], opening, about)
        for key in ("expect", "then"):
            if key in entry and probe.kind != "turn":
                raise entry.error(f"a probe tests the server alone, and takes no '{key}'", key)
        if isinstance(entry.get("probe"), dict):
            opening = replace(opening, history_style=entry["probe"].get("style", opening.history_style))
    elif "expect" not in entry:
        raise entry.error("a scenario needs 'expect' or 'probe'")
    turns = read_turns(entry, opening, toolset) if "expect" in entry else ()
    if probe and probe.kind == "turn" and not (len(turns) == 2 and turns[0].expect.calls):
        raise entry.error("a turn probe needs 'expect' with a list of calls, and one turn under 'then'", "probe")
    probed_tool = about.name if about and probe else ""
    sent: list[Any] = [replace(opening, tools=())]
    if history_version:  # so that a long history is not hashed again for each scenario
        sent = [replace(opening, tools=(), messages=opening.messages[-1:]), history_version]
    return Scenario(
        id=name,
        capability=_marker(entry, "capability") if "capability" in entry else capability,
        opening=opening,
        turns=turns,
        file=entry.document.file,
        line=entry.line(),
        version=digest([list(toolset.digests.values()), *sent, turns, probe, probed_tool]),
        tags=tuple(dict.fromkeys(tags + _tags(entry))),
        probe=probe,
        about=about.name if about else "",
    )


def _history(entry: Node, histories: dict[str, SharedHistory]) -> tuple[list[Message], str]:
    """Return the messages that a scenario's `history` names, and their digest."""
    if "history" not in entry:
        return [], ""
    if "messages" in entry:
        raise entry.error("a scenario takes 'history' or 'messages', not both", "messages")
    name = entry["history"].text("name")
    if name not in histories:
        raise entry.error(f"'histories' has no {brief(name)}.{did_you_mean(name, histories)}", "history")
    return histories[name].first(entry["history"])


def _tags(holder: Node) -> list[str]:
    return [_marker(holder["tags"], index) for index in range(len(holder.get("tags", ())))]


def _marker(holder: Node, key: str | int) -> str:
    name = holder.text(key)
    if not _MARKER.fullmatch(name) or name in _RESERVED_MARKERS:
        rule = "pytest reserves it" if name in _RESERVED_MARKERS else "use letters, digits, '_', '-' and '.'"
        raise holder.error(f"{brief(name)} cannot be a pytest marker: {rule}. Try '{_legal_marker(name)}'.", key)
    return name


def _legal_marker(text: str) -> str:
    name = re.sub(r"[^\w.-]+", "-", text).strip("_.-") or "scenarios"
    return f"{name}-scenarios" if name in _RESERVED_MARKERS else name
