"""`toolconform diff A B`: compares two runs or two targets."""

import os
from argparse import ArgumentParser, Namespace
from pathlib import Path

from toolconform.core.errors import ToolconformError, did_you_mean
from toolconform.core.escaping import one_line
from toolconform.report.comparison import Comparison, decide, describe_comparison
from toolconform.results.model import Results
from toolconform.results.store import load_results, read_results, require_results


def configure(parser: ArgumentParser) -> None:
    """Add the command's arguments."""
    parser.add_argument("a", metavar="A", help="the reference: a reports folder, a results file or a target's name")
    parser.add_argument("b", metavar="B", help="what to compare with it, in any of the same forms")
    parser.add_argument(
        "--reports", type=Path, default=Path("reports"), metavar="DIR", help="where to look up names (default: reports)"
    )
    parser.add_argument("--check", action="store_true", help="exit with 1 if anything broke, or went untested in B")


def main(arguments: Namespace) -> int:
    """Print the comparison of each pair of targets, and return the exit code."""
    a, b = (_side(source, arguments.reports) for source in (arguments.a, arguments.b))
    pairs = [(name, name) for name in a if name in b]
    if not pairs and len(a) == len(b) == 1:
        pairs = list(zip(a, b, strict=True))
    if not pairs:
        raise ToolconformError(
            f"{arguments.a} and {arguments.b} have no target in common. Name one results file or target on each side."
        )
    blocks, comparisons = [], []
    for name_a, name_b in pairs:
        found = Comparison(a[name_a], b[name_b])
        comparisons.append(found)
        heading = [f"A: {_named(name_a, arguments.a)}", f"B: {_named(name_b, arguments.b)}", ""]
        blocks.append("\n".join(heading + describe_comparison(found)))
    missing = sorted(a.keys() - {name for name, _ in pairs})
    added = sorted(b.keys() - {name for _, name in pairs})
    for source, names in ((arguments.a, missing), (arguments.b, added)):
        if names:
            blocks.append(one_line(f"Only in {source}: {', '.join(names)}"))
    if added:
        blocks[-1] += "\nThese were compared with nothing. To compare two targets, give their names as A and B."
    print(decide(comparisons, len(missing)), *blocks, sep="\n\n")
    failed = any(found.fails_check for found in comparisons)
    return int(arguments.check and (failed or bool(missing)))


def _named(name: str, source: str) -> str:
    return one_line(name if name == source else f"{name} in {source}")


def _side(source: str, reports_dir: Path) -> dict[str, Results]:
    """Return the results that one side's argument names, by target name."""
    path = Path(source)
    if os.path.isfile(source) and path.suffix.lower() == ".json":
        found = [read_results(path)]
    elif os.path.isdir(path / "results"):
        found = require_results(path)
    else:
        stored = {results.target.name: results for results in load_results(reports_dir)}
        if source not in stored:
            known = did_you_mean(source, stored) or (f" Its targets: {', '.join(stored)}." if stored else "")
            raise ToolconformError(
                f"'{source}' is not a reports folder, a results file, or a target in {reports_dir}.{known}"
            )
        found = [stored[source]]
    return {results.target.name: results for results in found}
