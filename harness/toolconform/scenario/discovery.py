"""Finds scenario files among whatever else a folder holds. `validate` and pytest both search this way."""

import os
import re
from collections.abc import Collection, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import TypeVar

from toolconform.core.errors import InputError, did_you_mean
from toolconform.formats import yaml_reader
from toolconform.formats.files import MAX_FILE_BYTES, YAML_SUFFIXES, read_text

T = TypeVar("T")

SUITE_FOLDER = "scenarios"
# Results and cassettes are stored by id, so a bundled scenario takes this prefix if the project has its id too.
BUNDLED_PREFIX = "bundled:"

_NEVER_SEARCHED = {"node_modules", "__pycache__", "site-packages"}
_BUILD_OUTPUTS = {"build", "dist"}  # directly in the working folder, these hold copies of the project's files
_OWN_TOP_KEYS = ("scenarios", "tools", "capability", "tags", "description", "system", "histories", "$schema")
_SCENARIO_KEYS = ("id", "prompt", "messages", "system", "expect", "then", "probe")
_FIRST_KEY = re.compile(r"""^( *)["']?[\w$-]+["']? *:""", re.MULTILINE)
_CASSETTE_START = "interactions:"


@cache
def bundled_suite() -> Path:
    """Return the folder of the suite that comes with the package. In a checkout it is the top-level `scenarios`."""
    package = Path(__file__).resolve().parents[1]
    installed = package / "suite"
    return installed if installed.is_dir() else package.parents[1] / SUITE_FOLDER


def plain_id(scenario: str) -> str:
    """Return a scenario's id as its own file spells it, by which a bundled probe is known."""
    return scenario.removeprefix(BUNDLED_PREFIX)


def by_plain_id(found: Mapping[str, T]) -> dict[str, T]:
    """Return the same under the ids that files spell. Of two with one id, the bundled one is kept."""
    bundled_last = sorted(found, key=lambda scenario: scenario.startswith(BUNDLED_PREFIX))
    return {plain_id(scenario): found[scenario] for scenario in bundled_last}


def default_suite() -> Path:
    """Return ./scenarios, or else the bundled suite. A broken link of that name is returned, to be reported."""
    own = Path(SUITE_FOLDER)
    return own if own.is_dir() or own.is_symlink() else bundled_suite()


def is_yaml(path: Path) -> bool:
    """Return whether the name is that of a YAML file."""
    return path.suffix.lower() in YAML_SUFFIXES


def walk(
    folder: Path, skip: Collection[Path] = (), outputs: Collection[str] = _BUILD_OUTPUTS
) -> Iterator[tuple[Path, list[str]]]:
    """Yield each folder below `folder`, itself included, with the names of its files.

    Links are followed, and each real folder is visited once. Hidden names, installed packages, build `outputs` and the
    resolved paths in `skip` are left out. A folder that cannot be listed is yielded as one of its parent's files.
    """
    visited = {*skip, *(Path.cwd() / name for name in outputs)} - {folder.resolve()}
    for parent, folders, names in os.walk(folder, followlinks=True):
        real = Path(parent).resolve()
        is_environment = "pyvenv.cfg" in names or "conda-meta" in folders
        if real in visited or (is_environment and Path(parent) != folder):
            folders.clear()
            continue
        visited.add(real)
        folders[:] = sorted(name for name in folders if not name.startswith(".") and name not in _NEVER_SEARCHED)
        names += [name for name in folders if not os.access(Path(parent, name), os.R_OK | os.X_OK)]
        yield Path(parent), sorted(name for name in names if not name.startswith("."))


def scenario_files(folder: Path, skip: Collection[Path] = ()) -> list[Path]:
    """Return the files below `folder` that are meant to hold scenarios, damaged ones included, each once.

    A suite folder is one named `scenarios`, any folder below that, or a subfolder that holds a scenario file. There, a
    file that cannot be read as anything else counts as a damaged scenario file, so that it is reported.
    """
    found: dict[str, Path] = {}
    for parent, names in walk(folder, skip):
        paths = [parent / name for name in names]
        recognised = {path for path in paths if is_scenario_file(path)}
        is_named_suite = SUITE_FOLDER in (parent.absolute().name, *Path(os.path.relpath(parent)).parts)
        is_suite = is_named_suite or (bool(recognised) and parent.resolve() != Path.cwd())
        for path in paths:
            is_unreachable = is_named_suite and not os.path.isfile(path)
            if path in recognised or is_unreachable or (is_suite and is_yaml(path) and _is_damaged(path)):
                found.setdefault(os.path.realpath(path), path)
    return sorted(found.values())


def is_scenario_file(path: Path) -> bool:
    """Return whether the text looks like scenarios. It is not parsed, so a file with broken syntax is found too."""
    if not is_yaml(path) or path.name.startswith(".") or not os.path.isfile(path):
        return False
    try:
        with path.open("rb") as file:
            # Keys are ASCII. Dropping all else lets a file in the wrong encoding be seen, and then refused.
            text = file.read(MAX_FILE_BYTES).decode("ascii", "ignore").replace("\0", "")
    except OSError:
        return True
    if text.startswith(_CASSETTE_START):
        return False

    def has(keys: str) -> bool:
        return re.search(rf"""\b(?:{keys})["']? *:""", text) is not None

    top_keys = _top_keys(text)
    foreign = [key for key in top_keys.difference(_OWN_TOP_KEYS, _SCENARIO_KEYS) if not key.startswith("x-")]
    if "scenarios" in top_keys and not foreign:
        is_unfinished = not re.search(r"^ *- |\{", text, re.MULTILINE)
        return has("id|prompt|messages|probe|calls|tools") or is_unfinished
    if not has("prompt|messages"):
        return False
    if "scenarios" in top_keys and has("id") and has("tools|calls"):
        return True
    is_named = has("scenarios") or any(map(_resembles_scenarios, foreign))
    return has("expect|probe") and (is_named or (has("calls|probe") and has("id")))


def _top_keys(text: str) -> set[str]:
    first = _FIRST_KEY.search(text)
    indent = first[1] if first else ""
    return set(re.findall(rf"""\n{indent}["']?([\w$-]+)["']? *:""", "\n" + text))


def _resembles_scenarios(key: object) -> bool:
    return bool(did_you_mean(str(key).lower(), ["scenarios"]))


def _is_damaged(path: Path) -> bool:
    """Return whether a YAML file in a suite folder is neither tools, targets, a cassette nor another program's data."""
    try:
        text = read_text(path)
        if text.startswith(_CASSETTE_START):
            return False
        data = yaml_reader.parse(text, path, foreign=True)
    except InputError:
        return True
    if not data or not isinstance(data, dict | list):
        return True
    lists = [data] if isinstance(data, list) else [value for value in data.values() if isinstance(value, list)]
    entries = [entry for each in lists for entry in each if isinstance(entry, dict)]
    if any("id" in entry and not entry.keys().isdisjoint(("prompt", "messages", "expect")) for entry in entries):
        return True
    if isinstance(data, list) or not data.keys() <= set(_OWN_TOP_KEYS):
        return False
    # What is left of a scenario file that was cut short before its list of scenarios.
    return not data.get("tools") or not data.keys().isdisjoint(("capability", "tags", "system"))
