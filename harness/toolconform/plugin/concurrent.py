"""Plays live cases concurrently, while pytest reports them one by one."""

import time
from collections.abc import Generator

import pytest

from toolconform.plugin.finished import FinishedCases
from toolconform.plugin.items import Case
from toolconform.plugin.progress import write_between_cases
from toolconform.plugin.run import Run
from toolconform.traffic.schedule import Job, Schedule

PROGRESS_SECONDS = 10.0


class ConcurrentRunner:
    """Starts all cases in worker threads, and hands each result to its item when pytest gets to it."""

    def __init__(self, run: Run, finished: FinishedCases) -> None:
        self._run = run
        self._finished = finished
        self._jobs: dict[pytest.Item, Job] = {}
        self._schedule: Schedule | None = None
        self._started = self._last_shown = 0.0

    @pytest.hookimpl(wrapper=True)
    def pytest_runtestloop(self, session: pytest.Session) -> Generator[None, object, object]:
        option = session.config.getoption
        aborted = session.testsfailed and not option("continue_on_collection_errors")
        if not (aborted or option("collectonly") or option("setuponly", False)):
            cases = [item for item in session.items if isinstance(item, Case) and not item.get_closest_marker("skip")]
            self._jobs = {case: Job(case.source, case.play) for case in cases}
            bounded = bool(option("maxfail") or option("stepwise", False))
            self._schedule = Schedule(list(self._jobs.values()), self._run.stop, bounded=bounded)
            self._started = self._last_shown = time.monotonic()
        try:
            return (yield)
        finally:
            if self._schedule:
                self._schedule.close()
            # What finished ahead of an interruption was paid for, and is kept.
            for item, job in self._jobs.items():
                if job.result and isinstance(item, Case):
                    self._finished.add(item.source, job.result)

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> Generator[None, object, object]:
        job = self._jobs.get(item)
        if job is None or self._schedule is None or not isinstance(item, Case):
            return (yield)
        while not job.done.wait(1.0):
            self._show_progress(item.config, self._schedule)
        self._show_progress(item.config, self._schedule)
        item.played_ahead = job.crash or job.result
        outcome = yield
        del self._jobs[item]
        if not (item.session.shouldfail or item.session.shouldstop):
            self._schedule.reported(job)
        return outcome

    def _show_progress(self, config: pytest.Config, schedule: Schedule) -> None:
        now = time.monotonic()
        # Lines come less often as the run goes on, so that a long one does not fill the screen.
        if now - self._last_shown < max(PROGRESS_SECONDS, (now - self._started) / 10):
            return
        self._last_shown = now
        lanes, elapsed = schedule.lanes, now - self._started
        line = f"toolconform: {sum(lane.finished for lane in lanes)}/{sum(lane.total for lane in lanes)} cases"
        line += f" in {_duration(elapsed)}"
        estimates = [lane.seconds_left(elapsed) for lane in lanes]
        if None in estimates:
            line += ", waiting for a server to finish its first"
        else:
            line += f", about {_duration(max(filter(None, estimates), default=0))} left"
        write_between_cases(config, line)


def _duration(seconds: float) -> str:
    if seconds < 90:
        return f"{seconds:.0f} s"
    return f"{seconds / 60:.0f} min" if seconds < 5400 else f"{seconds / 3600:.1f} h"
