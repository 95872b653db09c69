"""Summarises the folders of `scripts/lab/sweep`. Fails if a template that prints calls was not tested well enough.

A template is tested if most of its cases were judged, or if a fault of the server that prevents that is named.
"""

import sys
from collections import Counter
from pathlib import Path

from toolconform.core.codes import Code
from toolconform.results.causes import is_refused
from toolconform.results.model import CaseResult
from toolconform.results.store import read_results

LEAST_JUDGED = 0.8
PRINTS_NO_CALL = "it leaves them out of the assistant's turn"
# A run stops with these words, and with what was written and what arrived, where the server can parse nothing.
SERVER_STOPS = ("no plain call comes through", "the server fails on a plain reply")


def _codes(case: CaseResult) -> set[Code]:
    return {found.code for found in case.findings if found.severity == "error" or found.code == Code.REQUEST_REJECTED}


def summary_of(folder: Path) -> tuple[bool, str]:
    """Return whether the template meets the bar, and its line of the table."""
    files = list(folder.glob("reports/results/*"))
    if not files:
        refusal = (folder / "build.log").read_text("utf-8")
        return (True, "prints no call") if PRINTS_NO_CALL in refusal else (False, f"no result: see {folder}")
    cases = read_results(files[0]).cases
    if stop := next((words for words in SERVER_STOPS if all(words in case.reason for case in cases)), None):
        return True, stop
    verdicts = Counter(case.verdict for case in cases)
    judged = verdicts["pass"] + verdicts["fail"] + sum(map(is_refused, cases))
    codes = Counter(code for case in cases for code in _codes(case))
    found = ", ".join(f"{code.value} {times}" for code, times in codes.most_common())
    is_tested = judged >= LEAST_JUDGED * len(cases) or Code.CALL_BLOCKED in codes
    return is_tested and not verdicts["error"], f"{judged}/{len(cases)} judged, {verdicts['fail']} failed. {found}"


def main() -> int:
    below = 0
    for folder in map(Path, sys.argv[1:]):
        meets_bar, line = summary_of(folder)
        below += not meets_bar
        print(f"{'ok ' if meets_bar else 'LOW'} {folder.name:50} {line}")
    print(f"{below} of {len(sys.argv) - 1} templates are below the bar.")
    return int(below > 0)


if __name__ == "__main__":
    sys.exit(main())
