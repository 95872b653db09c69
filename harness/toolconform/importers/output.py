"""Writes an imported scenario file once it is known to load, or compares it with the file that exists."""

import os
import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from toolconform.core.conversation import Tool
from toolconform.core.errors import InputError, TooLarge, ToolconformError
from toolconform.formats import jsontext, yaml_reader, yaml_writer
from toolconform.formats.files import write_atomically
from toolconform.importers.names import unused_name
from toolconform.scenario.load import load_file
from toolconform.scenario.model import Scenario
from toolconform.scenario.node import Node
from toolconform.scenario.subschemas import show_path
from toolconform.scenario.tools import ToolReader

# The scenarios that are made from a tool alone. Users edit and delete them, and the tool is compared anyway.
_GENERIC_ID = re.compile(r"\.(accepted|schema|call)$")
_ID_FROM_SOURCE = re.compile(r"\.(example-\d+|request(_\d+)?|[0-9a-f]{10})$")
_NOTHING: Any = object()


def check_destination(out: Path, *, force: bool) -> None:
    """Raise InputError if `out` is no name for a scenario file, or exists and may not be replaced."""
    if out.suffix not in (".yaml", ".yml"):
        raise InputError(out, None, "a scenario file's name ends in .yaml")
    if os.path.lexists(out) and not force:
        raise InputError(out, None, "it exists already. Add --force to replace it.")


def write_scenarios(document: dict[str, Any], out: Path, *, force: bool) -> None:
    """Write the scenario file, unless it would not load."""
    with _draft(document) as (draft, _):
        check_destination(out, force=force)  # again: listing a server's tools takes a while
        write_atomically(out, draft.read_bytes())


@contextmanager
def _draft(document: dict[str, Any]) -> Iterator[tuple[Path, list[Scenario]]]:
    """Give the document as a temporary file, with its loaded scenarios."""
    with tempfile.TemporaryDirectory() as folder:
        draft = Path(folder, "draft.yaml")
        draft.write_bytes(_text(document).encode())
        try:
            scenarios = load_file(draft)
        except InputError as error:
            reasons = re.sub(rf"{re.escape(str(draft))}(:\d+)?: ", "", str(error))
            if isinstance(error, TooLarge):
                reasons += ". Import less into each file."
            raise ToolconformError(f"Nothing was written, since the scenarios would not load: {reasons}") from None
        yield draft, scenarios


def _text(document: dict[str, Any]) -> str:
    """Return the file's YAML. Each tool, and each shared list or prompt, is written once under an anchor."""
    toolsets = document.get("x-tools", [])
    named = [(tool["name"], tool) for tools in (document.get("tools", []), *toolsets) for tool in tools]
    named += [(f"tools-{number}", tools) for number, tools in enumerate(toolsets, 1)]
    named += [(f"system-{number}", text) for number, text in enumerate(document.get("x-systems", []), 1)]
    anchors: dict[int, str] = {}
    taken: set[str] = set()
    for name, value in named:
        if id(value) not in anchors:
            anchors[id(value)] = unused_name(name, taken)
            taken.add(anchors[id(value)])
    text = yaml_writer.dump(document, anchors=anchors)
    # A blank line before each top-level key and item. A second one could become part of a text that ends in its own.
    return re.sub(r"(?m)^(?![\w-]+:\n)(.+\n)(?=[^ .\n])", r"\1\n", text)


def differences(document: dict[str, Any], existing: Path) -> list[str]:
    """Return a sentence for each way in which the existing file no longer matches a fresh import."""
    old = {scenario.id: scenario for scenario in load_file(existing)}
    with _draft(document) as (draft, scenarios):
        found = list(_tool_differences(_file_tools(existing), _file_tools(draft)))
    new = {scenario.id: scenario for scenario in scenarios}
    if "tools" in document and found:
        return found  # a changed tool changes every scenario that offers it
    for name, scenario in new.items():
        if _GENERIC_ID.search(name):
            if name in old and scenario.opening.strict and not old[name].opening.strict:
                found.append(f"The scenario {name} is strict in the source.")
        elif name not in old:
            found.append(f"The source has a new scenario, {name}.")
        elif old[name].version != scenario.version:
            found.append(f"The scenario {name} differs from the source.")
    gone = (name for name in old if name not in new and _ID_FROM_SOURCE.search(name))
    return found + [f"The source no longer has the scenario {name}." for name in gone]


def _file_tools(path: Path) -> dict[str, Tool]:
    document = yaml_reader.load(path)
    file = Node(document, (), document.data)
    return ToolReader(path).read(file["tools"]).by_name if "tools" in file else {}


def _tool_differences(old: dict[str, Tool], new: dict[str, Tool]) -> Iterator[str]:
    yield from (f"The source has a new tool, {name}." for name in new if name not in old)
    for name, tool in old.items():
        if name not in new:
            yield f"The source no longer has the tool {name}."
            continue
        before, after = ({"description": each.description, "parameters": each.parameters} for each in (tool, new[name]))
        for path, in_file, in_source in _changes(before, after, (name,)):
            yield f"{show_path(path)} is {_shown(in_file)} in the file, and {_shown(in_source)} in the source."


def _changes(old: Any, new: Any, path: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], Any, Any]]:
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from _changes(old.get(key, _NOTHING), new.get(key, _NOTHING), (*path, key))
    elif old != new or isinstance(old, bool) != isinstance(new, bool):
        yield path, old, new


def _shown(value: Any) -> str:
    return "absent" if value is _NOTHING else jsontext.brief(value, 80)
