"""Compares a scenario file with a fresh import of its source, for `import --check`."""

import re
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from msgspec import to_builtins

from toolconform.core.conversation import Tool
from toolconform.formats import jsontext, yaml_reader
from toolconform.importers.output import drafted
from toolconform.scenario.digest import digest
from toolconform.scenario.load import load_file
from toolconform.scenario.model import Scenario
from toolconform.scenario.tools import ToolReader

# The scenarios that are made from a tool alone. Their prompts and expectations are ours, and users may change them.
_GENERIC_ID = re.compile(r"\.(accepted|schema|call)$")
_ID_FROM_SOURCE = re.compile(r"\.(example-\d+|request(_\d+)?|[0-9a-f]{10})$")
# Defaults are left out by what this machine's environment holds, and places depend on how a log's path was typed.
_NOT_OF_THE_SOURCE = re.compile(r".*: it (may be a secret|comes from the environment)\.$")
_COUNTED_TURNS = re.compile(r"Left out [\d,]+ turns? because [^.:]*")
_NOTHING: Any = object()


def differences(document: dict[str, Any], existing: Path, only: Sequence[str]) -> list[str]:
    """Return a sentence for each way in which the existing file no longer matches a fresh import."""
    old = {scenario.id: scenario for scenario in load_file(existing)}
    new = {scenario.id: scenario for scenario in drafted(document)[1]}
    stored = yaml_reader.load(existing)
    old_tools = ToolReader(existing).read(stored["tools"]).by_name
    found = list(_tool_differences(old_tools, {entry["name"]: Tool(**entry) for entry in document.get("tools", ())}))
    if not found:  # a changed tool changes every scenario that offers it
        found += _scenario_differences(old, new, has_tools="tools" in document)
    before, after = (_left_out(str(each.get("description")), only) for each in (stored.value, document))
    found += (f"The source has something new that is not imported. {note}" for note in after if note not in before)
    return found + [f"The file's description no longer holds for the source: {n}" for n in before if n not in after]


def _left_out(description: str, only: Sequence[str]) -> dict[str, None]:
    """Return the notes on what an import left out. With `only`, those about other tools do not count."""
    notes = (note for note in description.split("\n") if note.startswith("Left out"))
    return dict.fromkeys(
        counted[0] if (counted := _COUNTED_TURNS.match(note)) else note
        for note in notes
        if not _NOT_OF_THE_SOURCE.match(note)
        and (not only or any(fnmatchcase(word.strip("'\":,."), name) for word in note.split() for name in only))
    )


def _scenario_differences(old: dict[str, Scenario], new: dict[str, Scenario], *, has_tools: bool) -> Iterator[str]:
    for name, scenario in new.items():
        is_generic = has_tools and _GENERIC_ID.search(name)
        if name not in old:
            if not is_generic:
                yield f"The source has a new scenario, {name}."
        elif is_generic:
            before, after = old[name].opening, scenario.opening
            if bool(before.strict) != bool(after.strict):
                yield f"The scenario {name} is strict in the {'source' if after.strict else 'file'} only."
            offered = {tool.name: digest(tool) for tool in before.tools}
            changed = (tool.name for tool in after.tools if offered.get(tool.name) != digest(tool))
            yield from (f"The scenario {name} does not offer {tool} as the source has it." for tool in changed)
        elif old[name].version != scenario.version and _content(old[name]) != _content(scenario):
            yield f"The scenario {name} differs from the source."
    # In a file with no tools of its own, as BFCL's is, the source gives the ids.
    families = set() if has_tools else {name.rstrip("0123456789-") for name in new}
    for name in old:
        if name not in new and (_ID_FROM_SOURCE.search(name) or name.rstrip("0123456789-") in families):
            yield f"The source no longer has the scenario {name}."


def _content(scenario: Scenario) -> str:
    """Return a digest that, unlike a version, is the same whether or not the scenario's history is shared."""
    return digest([scenario.opening, scenario.turns, scenario.probe])


def _tool_differences(old: dict[str, Tool], new: dict[str, Tool]) -> Iterator[str]:
    yield from (f"The source has a new tool, {name}." for name in new if name not in old)
    if old.keys() == new.keys() and list(old) != list(new):
        yield "The source has the tools in another order."
    for name, tool in old.items():
        if name not in new:
            yield f"The source no longer has the tool {name}."
            continue
        changes = list(_changes(to_builtins(tool), to_builtins(new[name]), name))
        yield from changes
        if not changes and digest(tool) != digest(new[name]):
            yield f"The source writes the schema of {name} in another order or spelling, which the model sees."


def _changes(old: Any, new: Any, place: str) -> Iterator[str]:
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from _changes(old.get(key, _NOTHING), new.get(key, _NOTHING), f"{place}.{key}")
    elif old != new or isinstance(old, bool) != isinstance(new, bool):
        in_file, in_source = ("absent" if value is _NOTHING else jsontext.brief(value, 80) for value in (old, new))
        yield f"{place} is {in_file} in the file, and {in_source} in the source."
