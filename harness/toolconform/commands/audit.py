"""`toolconform audit`: the wire checks, on recordings that other tools made."""

import argparse
import sys
from itertools import groupby
from operator import attrgetter
from pathlib import Path

from msgspec.structs import replace

from toolconform.audit.output import Summary, json_line
from toolconform.audit.reader import read_logs
from toolconform.audit.session import with_session_checks
from toolconform.core.errors import InputError
from toolconform.core.escaping import one_line
from toolconform.core.wording import count
from toolconform.targets.redaction import Redaction


def configure(parser: argparse.ArgumentParser) -> None:
    sources = "cassettes, HAR files, logs of requests, spans, or folders that hold them"
    parser.add_argument("paths", nargs="+", type=Path, metavar="FILE|DIR", help=sources)
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each exchange with a model")
    parser.epilog = (
        "Exit status: 1 if a server made an error; or else 2 if a file or an exchange could not be read, "
        "or no answer of a model was checked; or else 0."
    )


def main(arguments: argparse.Namespace) -> int:
    summary = Summary()
    problems: list[InputError] = []
    recordings = checked = 0
    for file, entries in groupby(read_logs(arguments.paths, problems), attrgetter("file")):
        recordings += 1
        skipped = []
        redaction = Redaction()
        for audited in with_session_checks(entries):
            if not (audited.status or audited.skipped):  # the open end of a transcript
                continue
            if audited.skipped:
                skipped.append(f"{audited.place}: {audited.skipped}")
            elif audited.reply.findings or not audited.reply.failure:  # an outage or a refusal leaves nothing to check
                checked += 1
            reply = replace(audited.reply, findings=audited.reply.all_findings, echo=None, reasoning="")
            shown = replace(audited, reply=redaction.scrub(reply))
            summary.add(shown)
            if arguments.json:
                print(json_line(shown))
        if skipped:
            unchecked = f"{count(len(skipped), 'exchange')} not checked, first {skipped[0]}"
            problems.append(InputError(file, None, unchecked))
    if recordings and not arguments.json:
        print(*summary.lines(recordings), sep="\n")
    for problem in problems:
        print(one_line(str(problem)), file=sys.stderr)
    if not checked and not problems:
        held = "only errors, and no answer of a model" if summary.exchanges else "no exchange with a model"
        print(f"Nothing was checked: the recordings hold {held}.", file=sys.stderr)
    if summary.totals["server"]:
        return 1
    return 2 if problems or not checked else 0
