"""Prints lines of our own while a live run goes on."""

import time

import pytest

from toolconform.plugin.finished import FinishedCases
from toolconform.plugin.run import Run
from toolconform.plugin.screen import hides_marks, write_between_cases
from toolconform.traffic.schedule import Lane

_FIRST_LINE_SECONDS = 10.0
_MOST_FAULTS_ANNOUNCED = 4


class FaultAnnouncer:
    """Prints the first few kinds of server fault as soon as a target shows them, since a run can take hours."""

    def __init__(self, run: Run, finished: FinishedCases) -> None:
        self._config = run.config
        self._finished = finished
        self._announced: set[tuple[str, str]] = set()

    @pytest.hookimpl(trylast=True)
    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        latest, self._finished.latest = self._finished.latest, None
        has_said_enough = len(self._announced) >= _MOST_FAULTS_ANNOUNCED and self._config.get_verbosity() <= 0
        if latest is None or not report.failed or has_said_enough:
            return
        target, case = latest
        for found in case.findings:
            if (found.blame, found.severity) == ("server", "error") and (target, found.code) not in self._announced:
                self._announced.add((target, found.code))
                line = f"toolconform: server fault in {case.scenario}[{target}]: {found.message}"
                write_between_cases(self._config, line)


class ProgressLine:
    """Says how far a live run has got, and how long the rest may take."""

    def __init__(self, session: pytest.Session, lanes: list[Lane]) -> None:
        self._config = session.config
        self._lanes = lanes
        self._reporter = session.config.pluginmanager.get_plugin("terminalreporter")
        self._is_in_place = self._reporter is not None and self._reporter.isatty() and hides_marks(session)
        self._started = time.monotonic()
        self._due = _FIRST_LINE_SECONDS

    def update(self) -> None:
        """Show the line if it is due. On a terminal it is written over, and in a log it comes ever less often."""
        elapsed = time.monotonic() - self._started
        if elapsed < self._due:
            return
        if self._reporter and self._is_in_place:
            self._due = elapsed + 1
            self._reporter.rewrite(self._text(elapsed), erase=True, flush=True)
        else:
            self._due = elapsed * (1.1 if self._config.get_verbosity() > 0 else 2)
            write_between_cases(self._config, self._text(elapsed))

    def _text(self, elapsed: float) -> str:
        lanes = self._lanes
        text = f"toolconform: {sum(lane.finished for lane in lanes)}/{sum(len(lane.results) for lane in lanes)} cases"
        text += f" in {_duration(elapsed)}"
        estimates = [seconds for lane in lanes if (seconds := lane.seconds_left()) is not None]
        return f"{text}, about {_duration(max(estimates))} left" if len(estimates) == len(lanes) else text


def _duration(seconds: float) -> str:
    if seconds < 90:
        return f"{seconds:.0f} s"
    return f"{seconds / 60:.0f} min" if seconds < 5400 else f"{seconds / 3600:.1f} h"
