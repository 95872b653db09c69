"""Plays live cases concurrently, while pytest reports them one by one."""

import sys
from collections.abc import Generator

import pytest

from toolconform.plugin.finished import FinishedCases
from toolconform.plugin.items import Case
from toolconform.plugin.progress import ProgressLine
from toolconform.plugin.run import Run
from toolconform.traffic.schedule import Job, Schedule

# Each thread that waits for the interpreter wakes this often. Ours give it up at each request anyway.
_SWITCH_SECONDS = 0.05


class ConcurrentRunner:
    """Starts all cases in worker threads, and hands each result to its item when pytest gets to it."""

    def __init__(self, run: Run, finished: FinishedCases) -> None:
        self._run = run
        self._finished = finished
        self._jobs: dict[pytest.Item, Job] = {}
        self._schedule: Schedule | None = None
        self._progress: ProgressLine | None = None

    @pytest.hookimpl(wrapper=True)
    def pytest_runtestloop(self, session: pytest.Session) -> Generator[None, object, object]:
        option = session.config.getoption
        aborted = session.testsfailed and not option("continue_on_collection_errors")
        if not (aborted or option("collectonly") or option("setuponly", False)):
            cases = [item for item in session.items if isinstance(item, Case) and not item.get_closest_marker("skip")]
            self._jobs = {case: Job(case.source, case.scenario, case.play) for case in cases}
            bounded = bool(option("maxfail") or option("stepwise", False))
            self._schedule = Schedule(list(self._jobs.values()), self._run.stop, bounded=bounded)
            self._progress = ProgressLine(session, self._schedule)
        usual_interval = sys.getswitchinterval()
        sys.setswitchinterval(_SWITCH_SECONDS)
        try:
            return (yield)
        finally:
            sys.setswitchinterval(usual_interval)
            if self._schedule:
                self._schedule.close()
            # What finished ahead of an interruption was paid for, and is kept.
            for item, job in self._jobs.items():
                if job.result and isinstance(item, Case):
                    self._finished.add(item.source, job.result)

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> Generator[None, object, object]:
        job = self._jobs.get(item)
        if job is None or self._schedule is None or self._progress is None or not isinstance(item, Case):
            return (yield)
        while not job.done.wait(1.0):
            self._progress.update()
        self._progress.update()
        item.played_ahead = job.crash or job.result
        outcome = yield
        del self._jobs[item]
        if not (item.session.shouldfail or item.session.shouldstop):
            self._schedule.reported(job)
        return outcome
