"""`toolconform audit`: the wire checks, on recordings that other tools made."""

import argparse
import os
import sys
from collections.abc import Iterator
from pathlib import Path

from toolconform.audit.exchanges import audit_exchange
from toolconform.audit.output import Summary, is_server_error, json_line
from toolconform.audit.recordings import ForeignExchange, NotARecording, files_under, read_recording
from toolconform.core.errors import InputError
from toolconform.core.escaping import one_line


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths",
        nargs="+",
        type=Path,
        metavar="FILE|DIR",
        help="vcrpy, Ruby VCR or go-vcr cassettes, HAR files, or folders that hold them",
    )
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each exchange with a model")
    parser.epilog = "Exit status: 1 if a server made an error, or else 2 if a file could not be read, or else 0."


def main(arguments: argparse.Namespace) -> int:
    summary = Summary()
    problems: list[InputError] = []
    recordings = 0
    server_erred = False
    for file, exchanges in _recordings(arguments.paths, problems):
        recordings += 1
        for position, exchange in enumerate(exchanges):
            if audited := audit_exchange(file, position, exchange):
                server_erred = server_erred or any(map(is_server_error, audited.reply.findings))
                if arguments.json:
                    print(json_line(audited))
                else:
                    summary.add(audited)
    if recordings and not arguments.json:
        print(*summary.lines(recordings), sep="\n")
    for problem in problems:
        print(one_line(str(problem)), file=sys.stderr)
    return 1 if server_erred else 2 if problems else 0


def _recordings(paths: list[Path], problems: list[InputError]) -> Iterator[tuple[Path, list[ForeignExchange]]]:
    """Each recording once, however many of the paths lead to it."""
    is_recording: dict[str, bool] = {}
    for path in paths:
        is_folder = os.path.isdir(path)
        found = False
        for file in files_under(path, problems) if is_folder else [path]:
            identity = os.path.realpath(file)
            if not is_recording.get(identity):
                is_recording[identity] = True
                try:
                    yield file, read_recording(file, met_in_walk=is_folder)
                except InputError as error:
                    if is_folder and isinstance(error, NotARecording):
                        is_recording[identity] = False
                    else:
                        problems.append(error)
            found = found or is_recording[identity]
        if not found:
            problems.append(InputError(path, None, "this folder holds no cassette or HAR file"))
