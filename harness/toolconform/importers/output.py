"""Writes an imported scenario file once it is known to load."""

import re
import tempfile
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from toolconform.core.errors import InputError, TooLarge, ToolconformError
from toolconform.formats import yaml_writer
from toolconform.formats.files import YAML_SUFFIXES, check_replaceable, write_atomically
from toolconform.importers.names import unused_name
from toolconform.scenario.load import load_file
from toolconform.scenario.model import Scenario

WRITTEN_BY = "Written by `toolconform import"


def check_destination(out: Path, inputs: Iterable[str | Path] = (), *, force: bool) -> None:
    """Raise InputError if `out` is no name for a scenario file, or exists and may not be replaced."""
    if out.suffix not in YAML_SUFFIXES:
        raise InputError(out, None, "a scenario file's name ends in .yaml")
    # Users edit an imported file, so even that is replaced only with --force.
    check_replaceable(out, inputs, force=force, own_mark=WRITTEN_BY.encode() if force else None)


def write_scenarios(document: dict[str, Any], out: Path, *, force: bool) -> None:
    """Write the scenario file, unless it would not load."""
    content, _ = drafted(document)
    check_destination(out, force=force)  # again: listing a server's tools takes a while
    write_atomically(out, content)


def drafted(document: dict[str, Any]) -> tuple[bytes, list[Scenario]]:
    """Return the document as a file's content, with the scenarios that this gives when it is loaded."""
    content = _text(document).encode()
    with tempfile.TemporaryDirectory() as folder:
        draft = Path(folder, "draft.yaml")
        draft.write_bytes(content)
        try:
            return content, load_file(draft)
        except InputError as error:
            reasons = re.sub(rf"{re.escape(str(draft))}(:\d+)?: ", "", str(error))
            reasons += ". Import less into each file." if isinstance(error, TooLarge) else ""
            raise ToolconformError(f"Nothing was written, since the scenarios would not load: {reasons}") from None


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
