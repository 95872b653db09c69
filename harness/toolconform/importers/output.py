"""Writes an imported scenario file, once it is known to load."""

import os
import re
import tempfile
from pathlib import Path
from typing import Any

from toolconform.core.errors import InputError, ToolconformError
from toolconform.formats import yaml_writer
from toolconform.formats.files import write_atomically
from toolconform.scenario.load import load_file


def check_destination(out: Path, *, force: bool) -> None:
    if out.suffix not in (".yaml", ".yml"):
        raise InputError(out, None, "a scenario file's name ends in .yaml")
    if os.path.lexists(out) and not force:
        raise InputError(out, None, "it exists already. Add --force to replace it.")


def write_scenarios(document: dict[str, Any], out: Path, *, force: bool) -> None:
    content = _text(document).encode()
    with tempfile.TemporaryDirectory() as folder:
        draft = Path(folder, "draft.yaml")
        draft.write_bytes(content)
        try:
            load_file(draft)
        except InputError as error:
            reasons = re.sub(rf"{re.escape(str(draft))}(:\d+)?: ", "", str(error))
            raise ToolconformError(f"Nothing was written, since the scenarios would not load: {reasons}") from None
    check_destination(out, force=force)  # again: listing a server's tools takes a while
    write_atomically(out, content)


def _text(document: dict[str, Any]) -> str:
    """Each of the file's tools is written once, under an anchor of its own name, by which scenarios refer to it."""
    parts = [_block({key: value for key, value in document.items() if key not in ("tools", "scenarios")})]
    if "tools" in document:
        parts.append("tools:\n")
        parts += [f"- &{tool['name']}\n  {_block([tool]).removeprefix('- ')}" for tool in document["tools"]]
    parts.append("scenarios:\n")
    for scenario in document["scenarios"]:
        if "tools" in document and "tools" in scenario:
            aliases = ", ".join(f"*{tool['name']}" for tool in scenario["tools"])
            rest = {key: value for key, value in scenario.items() if key != "tools"}
            parts.append(f"{_yaml([rest])}  tools: [{aliases}]\n\n")
        else:
            parts.append(_block([scenario]))
    return "".join(parts)


def _yaml(data: Any) -> str:
    return re.sub(r"(?<=\n)\.\.\.\n\Z", "", yaml_writer.dump(data))


def _block(data: Any) -> str:
    """Ends in a blank line. A second one could become part of a text that ends in its own."""
    text = _yaml(data)
    return text if text.endswith("\n\n") else f"{text}\n"
