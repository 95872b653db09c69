"""`toolconform validate`: checks scenario files, and sends nothing."""

import os
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from toolconform.core.errors import InputError
from toolconform.core.wording import count
from toolconform.scenario.discovery import default_suite, scenario_files
from toolconform.scenario.load import check_unique, load_file
from toolconform.scenario.model import Scenario
from toolconform.scenario.structure import SCHEMA_FILE


def configure(parser: ArgumentParser) -> None:
    """Add the command's arguments."""
    paths = "files and folders (default: ./scenarios or the bundled suite)"
    parser.add_argument("paths", nargs="*", type=Path, metavar="PATH", help=paths)
    parser.add_argument("--schema", action="store_true", help="print the JSON Schema of scenario files, for editors")


def main(arguments: Namespace) -> int:
    """Raise every fault of every file at once, or else say what was checked."""
    if arguments.schema:
        sys.stdout.write(SCHEMA_FILE.read_text(encoding="utf-8"))
        return 0
    errors: list[InputError] = []
    files: dict[str, Path] = {}
    for path in arguments.paths or [default_suite()]:
        found = scenario_files(path) if os.path.isdir(path) else [path]
        if not found:
            errors.append(InputError(path, None, "this folder holds no scenario files"))
        for file in found:
            files.setdefault(os.path.realpath(file), file)
    # A file that the search found is one that pytest would run, so it needs scenarios.
    named = {files[os.path.realpath(path)] for path in arguments.paths if not os.path.isdir(path)}
    scenarios: list[Scenario] = []
    for file in files.values():
        try:
            scenarios += load_file(file, tools_suffice=file in named)
        except InputError as error:
            errors.append(error)
    check_unique(scenarios, errors)
    print(f"{count(len(scenarios), 'scenario')} in {count(len(files), 'file')}: all valid")
    return 0
