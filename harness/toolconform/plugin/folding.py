"""Keeps pytest's own output short: a cause that many cases share is printed once, and only what fits in full."""

import re
from collections.abc import Generator
from copy import copy
from functools import partial

import pytest

from toolconform.core.escaping import one_line
from toolconform.core.wording import count
from toolconform.plugin.run import PLAYED
from toolconform.plugin.screen import hides_marks, lines_left, take_lines
from toolconform.report.faults import faults_in, generalised, is_serious
from toolconform.results.model import CaseResult

Reports = list[pytest.TestReport]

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
        self._listed: Reports = []  # the failures that get a line in pytest's short summary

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
            shown, self._listed = _fitted(shown, len(failed), lines_left(config))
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
        self.message = str(report.longrepr).partition("\n")[0]
        self.reprcrash = self
        self._name = report.head_line

    def __str__(self) -> str:
        return f"{self._name}: {self.message}"

    def toterminal(self, writer: object) -> None:
        """Print nothing, since pytest prints `reprcrash`."""


def _reworded(report: pytest.TestReport, text: str | _OneLine) -> pytest.TestReport:
    report = copy(report)
    report.longrepr = text  # type: ignore[assignment]
    return report


def _is_ours(report: pytest.TestReport) -> bool:
    return hasattr(report, _CAUSES) and isinstance(report.longrepr, str)


def _as_one_line(report: pytest.TestReport) -> pytest.TestReport:
    return _reworded(report, _OneLine(report)) if _is_ours(report) else report


def _causes(case: CaseResult) -> list[str]:
    """Return why a case failed, in terms that are equal for the cases that share a cause."""
    causes = [" ".join(key) for key, found in faults_in(case).items() if is_serious(found)]
    errors = (found for found in case.findings if found.severity == "error")
    causes += [f"{found.blame} {found.message}" for found in errors if found.blame != "server"]
    if case.verdict == "error":
        causes.append(generalised(case.reason.replace(case.scenario, ""), case))
    return causes


def _folded(reports: Reports) -> Reports:
    """Return the reports to print. Those with no cause of their own get a line each, or one count if they are many."""
    first_with: dict[str, int] = {}
    repeats: dict[int, Reports] = {}  # by the place of the report that they repeat
    for place, report in enumerate(reports):
        firsts = [first_with.setdefault(cause, place) for cause in getattr(report, _CAUSES, ())]
        if firsts and place not in firsts:
            repeats[max(firsts)].append(report)
        else:
            repeats[place] = []
    shown = []
    for place, same in repeats.items():
        text = f"Fails in the same way as {reports[place].head_line}."
        if len(same) > _REPEATS_LISTED:
            text += f" So do {count(len(same) - 1, 'more case')}, which -v shows."
            same = same[:1]
        shown += [reports[place], *(_reworded(report, one_line(text)) for report in same)]
    return shown


def _fitted(reports: Reports, failures: int, room: int) -> tuple[Reports, Reports]:
    """Return the reports to print in full and those to list, within about `room` lines. Other tests' all stay."""
    shorter = partial(_LONG_CURL.sub, "  Its curl line is long: -v shows it.")  # half of one would be of no use
    reports = [_reworded(each, shorter(str(each.longrepr))) if _is_ours(each) else each for each in reports]
    # Each case takes its own lines, a heading and a line in the short summary.
    lines = {report: len(str(report.longrepr).splitlines()) + 2 for report in reports if hasattr(report, _CAUSES)}
    if sum(lines.values()) <= room or len(lines) <= 1:
        return reports, reports
    room -= _LINES_FOR_THE_REST
    whole = [report for report in reports if report not in lines]
    for report in sorted(lines, key=lambda report: not str(report.longrepr).startswith("server")):
        if lines[report] <= room:
            whole.append(report)
            room -= lines[report]
    listed = [report for report in lines if report not in whole][: max(room, 0) + 1]
    advice = "Run with -v, or open the report, to see each in full."
    rest = _reworded(listed[0], f"{count(failures, 'case')} failed. {advice}")
    rest.location = ("", None, "and more")
    return [*whole, rest], [*whole, *listed]
