"""Keeps pytest's own output short: a cause that many cases share is printed once, and only what fits in full."""

import re
from collections.abc import Generator
from copy import copy

import pytest

from toolconform.core.escaping import one_line
from toolconform.core.wording import count
from toolconform.plugin.run import PLAYED
from toolconform.plugin.screen import hides_marks, lines_left, take_lines
from toolconform.report.faults import faults_in, generalised, is_serious
from toolconform.results.model import CaseResult

# The attribute of a test report that holds its case's causes. As plain strings, they travel from xdist's workers.
_CAUSES = "toolconform_causes"
_REPEATS_LISTED = 3
_LONG_CURL = re.compile(r"^  curl .{3000,}$", re.MULTILINE)
_LINES_FOR_THE_REST = 4  # the entry that says where the failures are that did not fit


class FailureFolding:
    """A pytest plugin. It changes only what the terminal shows, so `--junitxml` and `--lf` still get every case."""

    def __init__(self, *, is_replay: bool) -> None:
        self._is_replay = is_replay
        self._hides_marks = False
        self._listed: list[pytest.TestReport] = []  # the failures that get a line in pytest's short summary

    @pytest.hookimpl(wrapper=True)
    def pytest_runtestloop(self, session: pytest.Session) -> Generator[None, object, object]:
        config = session.config
        # Under xdist, the marks are all that shows that a live run is getting on.
        self._hides_marks = hides_marks(session) and (self._is_replay or not config.pluginmanager.hasplugin("dsession"))
        if self._hides_marks and (reporter := config.pluginmanager.get_plugin("terminalreporter")):
            reporter.showfspath = False
        elif config.get_verbosity() == 0:
            take_lines(config, len({item.path for item in session.items}))
        return (yield)

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(self, item: pytest.Item) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if report.when == "call" and PLAYED in item.stash:
            setattr(report, _CAUSES, _causes(item.stash[PLAYED][1]) if report.failed else [])
        return report

    @pytest.hookimpl(wrapper=True)
    def pytest_report_teststatus(self) -> Generator[None, tuple[str, str, str], tuple[str, str, str]]:
        category, letter, word = yield
        return category, "" if self._hides_marks else letter, word

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_terminal_summary(
        self, terminalreporter: pytest.TerminalReporter, config: pytest.Config
    ) -> Generator[None, None, None]:
        stats = terminalreporter.stats
        failed = stats.get("failed")
        if not failed:
            return (yield)
        shown = self._listed = failed if config.get_verbosity() > 0 else _folded(failed)
        if config.get_verbosity() <= 0 and config.getoption("tbstyle") == "auto":
            shown, self._listed = _fitted(list(map(_without_long_lines, shown)), len(failed), lines_left(config))
        stats["failed"] = list(map(_as_one_line, shown)) if config.getoption("tbstyle") == "line" else shown
        try:
            return (yield)
        finally:
            stats["failed"] = failed  # pytest counts these afterwards

    @pytest.hookimpl(specname="pytest_terminal_summary")
    def pytest_before_short_summary(self, terminalreporter: pytest.TerminalReporter) -> None:
        """Keep each `FAILED` line to one line. In CI, pytest would print the whole failure there again."""
        if self._listed:
            terminalreporter.stats["failed"] = list(map(_as_one_line, self._listed))


class _OneLine:
    """A failure as `--tb=line` wants it. Pytest would print a plain string whole, and then again cut short."""

    def __init__(self, report: pytest.TestReport) -> None:
        self.message = _first_line(report)
        self.reprcrash = self
        self._name = report.head_line

    def __str__(self) -> str:
        return f"{self._name}: {self.message}"

    def toterminal(self, writer: object) -> None:
        """Print nothing, since pytest prints `reprcrash`."""


def _as_one_line(report: pytest.TestReport) -> pytest.TestReport:
    if hasattr(report, _CAUSES) and isinstance(report.longrepr, str):
        report = copy(report)
        report.longrepr = _OneLine(report)  # type: ignore[assignment]
    return report


def _causes(case: CaseResult) -> list[str]:
    """Return why a case failed, in terms that are equal for the cases that share a cause."""
    causes = [" ".join(key) for key, found in faults_in(case).items() if is_serious(found)]
    errors = (found for found in case.findings if found.severity == "error")
    causes += [f"{found.blame} {found.message}" for found in errors if found.blame != "server"]
    if case.verdict == "error":
        causes.append(generalised(case.reason.replace(case.scenario, ""), case))
    return causes


def _folded(reports: list[pytest.TestReport]) -> list[pytest.TestReport]:
    """Return the reports to print. Those with no cause of their own get a line each, or one count if they are many."""
    first_with: dict[str, int] = {}
    repeats: dict[int, list[pytest.TestReport]] = {}  # by the place of the report that they repeat
    for place, report in enumerate(reports):
        firsts = [first_with.setdefault(cause, place) for cause in getattr(report, _CAUSES, ())]
        if firsts and place not in firsts:
            repeats[max(firsts)].append(report)
        else:
            repeats[place] = []
    return [shown for place, same in repeats.items() for shown in (reports[place], *_shortened(same, reports[place]))]


def _without_long_lines(report: pytest.TestReport) -> pytest.TestReport:
    """Return the report without a curl line that would fill the screen. Half of one would be of no use."""
    if hasattr(report, _CAUSES) and isinstance(report.longrepr, str):
        text = _LONG_CURL.sub("  Its curl line is long: -v shows it.", report.longrepr)
        report = copy(report)
        report.longrepr = text
    return report


def _fitted(
    reports: list[pytest.TestReport], failures: int, room: int
) -> tuple[list[pytest.TestReport], list[pytest.TestReport]]:
    """Return the reports to print in full and those to list, within about `room` lines. Other tests' all stay."""
    cases = [report for report in reports if hasattr(report, _CAUSES)]
    others = [report for report in reports if not hasattr(report, _CAUSES)]
    if sum(map(_lines_of, cases)) <= room or len(cases) == 1:
        return reports, reports
    room -= _LINES_FOR_THE_REST
    whole = []
    for report in sorted(cases, key=lambda report: not str(report.longrepr).startswith("server")):
        if _lines_of(report) <= room:
            whole.append(report)
            room -= _lines_of(report)
    listed = [report for report in cases if report not in whole][: max(room, 0) + 1]
    rest = copy(listed[0])
    rest.location = ("", None, "and more")
    rest.longrepr = f"{count(failures, 'case')} failed. Run with -v, or open the report, to see each in full."
    return [*others, *whole, rest], [*others, *whole, *listed]


def _lines_of(report: pytest.TestReport) -> int:
    """Return the lines that a failure takes, with its heading and its line in the short summary."""
    return len(str(report.longrepr).splitlines()) + 2


def _first_line(report: pytest.TestReport) -> str:
    return str(report.longrepr).partition("\n")[0]


def _shortened(repeats: list[pytest.TestReport], original: pytest.TestReport) -> list[pytest.TestReport]:
    text = f"Fails in the same way as {original.head_line}."
    if len(repeats) > _REPEATS_LISTED:
        text += f" So do {count(len(repeats) - 1, 'more case')}, which -v shows."
        repeats = repeats[:1]
    listed = list(map(copy, repeats))
    for report in listed:
        report.longrepr = one_line(text)
    return listed
