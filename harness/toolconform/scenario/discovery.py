"""Finds scenario files among whatever else a folder holds."""

import os
import re
from pathlib import Path

from toolconform.core.errors import did_you_mean
from toolconform.formats.files import MAX_FILE_BYTES

_SUFFIXES = (".yaml", ".yml")
_NOT_SEARCHED = {"node_modules", "__pycache__", "site-packages", "venv"}
_OWN_TOP_KEYS = ("scenarios", "tools", "capability", "tags", "description", "$schema")
_SCENARIO_KEYS = ("id", "prompt", "messages", "system", "expect", "then", "probe")
_FIRST_KEY = re.compile(r"""^( *)["']?[\w$-]+["']? *:""", re.MULTILINE)


def bundled_suite() -> Path:
    """Return the folder of the suite that comes with the package. In a checkout it is the top-level `scenarios`."""
    package = Path(__file__).resolve().parents[1]
    installed = package / "suite"
    return installed if installed.is_dir() else package.parents[1] / "scenarios"


def default_suite() -> Path:
    """Return ./scenarios, or else the bundled suite."""
    own = Path("scenarios")
    return own if own.is_dir() else bundled_suite()


def scenario_files(folder: Path) -> list[Path]:
    found: list[Path] = []
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".") and name not in _NOT_SEARCHED]
        found += filter(is_scenario_file, (Path(parent, name) for name in names))
    return sorted(found)


def is_scenario_file(path: Path) -> bool:
    """Goes by the look of the text, so that a broken scenario file is reported and not passed by in silence."""
    if path.suffix.lower() not in _SUFFIXES or path.name.startswith(".") or not path.is_file():
        return False
    try:
        with path.open("rb") as file:
            # Keys are ASCII. Dropping all else lets a file in the wrong encoding be seen, and then refused.
            text = file.read(MAX_FILE_BYTES).decode("ascii", "ignore").replace("\0", "")
    except OSError:
        return True
    if text.startswith("interactions:"):
        return False

    def has(keys: str) -> bool:
        return re.search(rf"""\b(?:{keys})["']? *:""", text) is not None

    first = _FIRST_KEY.search(text)
    top = set(re.findall(rf"""\n{first[1] if first else ""}["']?([\w$-]+)["']? *:""", "\n" + text))
    foreign = [key for key in top.difference(_OWN_TOP_KEYS, _SCENARIO_KEYS) if not key.startswith("x-")]
    if "scenarios" in top and not foreign:
        return has("id|prompt|messages|probe|calls|tools") or not re.search(r"^ *- |\{", text, re.MULTILINE)
    named = has("scenarios") or any(did_you_mean(key.lower(), ["scenarios"]) for key in foreign)
    return has("prompt|messages") and has("expect|probe") and (named or (has("calls|probe") and has("id")))
