"""`toolconform report`: renders the matrix from stored results, and joins those of shards."""

import os
import shutil
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from toolconform.core.escaping import one_line, printable
from toolconform.core.wording import count, some_of
from toolconform.report.layout import Style
from toolconform.report.publish import pause_garbage_collection, publish
from toolconform.report.terminal import run_report
from toolconform.results.baseline import load_baseline
from toolconform.results.locking import locked
from toolconform.results.model import Results
from toolconform.results.shards import join_shards
from toolconform.results.store import load_results, require_results, save_results


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("shards", nargs="*", type=Path, metavar="DIR", help="reports folders to merge into --reports")
    parser.add_argument(
        "--reports", type=Path, default=Path("reports"), metavar="DIR", help="the folder to render (default: reports)"
    )
    parser.add_argument("-v", "--verbose", action="count", default=0, help="print every table and every fault")


@pause_garbage_collection()
def main(arguments: Namespace) -> int:
    folder: Path = arguments.reports
    if arguments.shards:
        shards = [(shard, require_results(shard)) for shard in arguments.shards]
        for joined in join_shards(shards, load_results(folder)):
            save_results(folder, joined.target, joined.cases)
    with locked(folder):
        results = require_results(folder)
        matrix = publish(folder, results)
    has_colour = sys.stdout.isatty() and not os.environ.get("NO_COLOR")
    style = Style(shutil.get_terminal_size().columns, has_colour, arguments.verbose)
    print("\n".join(run_report(matrix, results, style).body))
    print(printable(f"\nReport: {folder / 'index.html'}"))
    if arguments.shards and (absent := _absent_cases(results, [folder, *arguments.shards])):
        lack = f"the merged results lack {count(len(absent), 'case')} of the baseline: {some_of(absent)}"
        print(one_line(f"A shard may be missing, since {lack}."), file=sys.stderr)
    return 0


def _absent_cases(merged: list[Results], folders: list[Path]) -> list[str]:
    """Return the cases that a baseline in one of the folders expects, and that have no result."""
    expected = {
        (name, scenario)
        for folder in folders
        for name, entries in load_baseline(folder).targets.items()
        for scenario in entries
    }
    present = {(results.target.name, case.scenario) for results in merged for case in results.cases}
    return [f"{scenario} on {name}" for name, scenario in sorted(expected - present)]
