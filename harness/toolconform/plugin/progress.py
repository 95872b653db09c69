"""Prints lines of our own while a live run goes on."""

import pytest

from toolconform.core.escaping import one_line
from toolconform.plugin.finished import FinishedCases
from toolconform.plugin.run import Run


class FaultAnnouncer:
    """Prints each kind of server fault when a target first shows it, since a run can take hours."""

    def __init__(self, run: Run, finished: FinishedCases) -> None:
        self._config = run.config
        self._finished = finished
        self._cases_seen: dict[str, int] = {}
        self._announced: set[tuple[str, str]] = set()

    @pytest.hookimpl(trylast=True)
    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if report.when != "call":
            return
        for target, cases in self._finished.cases.items():
            is_new = len(cases) > self._cases_seen.get(target, 0)
            self._cases_seen[target] = len(cases)
            if not (is_new and report.failed):
                continue
            case = next(reversed(cases.values()))
            for found in case.findings:
                if (found.blame, found.severity) == ("server", "error") and (target, found.code) not in self._announced:
                    self._announced.add((target, found.code))
                    write_between_cases(
                        self._config, f"toolconform: server fault in {case.scenario}[{target}]: {found.message}"
                    )


def write_between_cases(config: pytest.Config, line: str) -> None:
    """Print a line of its own amid pytest's progress."""
    if reporter := config.pluginmanager.get_plugin("terminalreporter"):
        reporter.ensure_newline()
        if config.get_terminal_writer().width_of_current_line:
            reporter.line("")
        reporter.write_line(one_line(line))
        reporter.flush()
