"""Plays live cases concurrently, while pytest reports them one by one."""

import sys
from collections.abc import Generator
from concurrent.futures import wait

import pytest

from toolconform.plugin.finished import FinishedCases
from toolconform.plugin.items import Case, due_cases
from toolconform.plugin.progress import ProgressLine
from toolconform.plugin.run import Run
from toolconform.traffic.locality import server_of
from toolconform.traffic.schedule import Lane

# Each thread that waits for the interpreter wakes this often. Ours give it up at each request anyway.
_SWITCH_SECONDS = 0.05


class ConcurrentRunner:
    """Starts a lane for each server, and hands each result to its item when pytest gets to it."""

    def __init__(self, run: Run, finished: FinishedCases) -> None:
        self._run = run
        self._finished = finished
        self._lane_of: dict[Case, Lane] = {}  # for the cases that have yet to be reported

    @pytest.hookimpl(wrapper=True)
    def pytest_runtestloop(self, session: pytest.Session) -> Generator[None, object, object]:
        option = session.config.getoption
        aborted = session.testsfailed and not option("continue_on_collection_errors")
        if aborted or option("collectonly") or option("setuponly", False):
            return (yield)
        lanes = self._start_lanes(due_cases(session), bounded=bool(option("maxfail") or option("stepwise", False)))
        self._progress = ProgressLine(session, lanes)
        usual_interval = sys.getswitchinterval()
        sys.setswitchinterval(_SWITCH_SECONDS)
        try:
            return (yield)
        finally:
            sys.setswitchinterval(usual_interval)
            self._run.stop.set()
            for lane in lanes:
                lane.go_on()
            # What finished ahead of an interruption was paid for, and is kept.
            for case, lane in self._lane_of.items():
                if (future := lane.results[case]).done() and not future.exception():
                    self._finished.add(case.source, future.result())

    def _start_lanes(self, cases: list[Case], *, bounded: bool) -> list[Lane]:
        servers = {source: server_of(source.target) for source in self._run.sources}
        lanes = []
        for server in dict.fromkeys(servers[case.source] for case in cases):
            its_cases = [case for case in cases if servers[case.source] == server]
            lanes.append(Lane(its_cases, self._run.stop, bounded=bounded))
            self._lane_of |= dict.fromkeys(its_cases, lanes[-1])
        return lanes

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> Generator[None, object, object]:
        if not isinstance(item, Case) or item not in self._lane_of:
            return (yield)
        lane = self._lane_of[item]
        future = lane.results[item]
        while not future.done() and wait([future], timeout=1.0).not_done:
            self._progress.update()
        self._progress.update()
        item.played_ahead = future.exception() or future.result()
        outcome = yield
        del self._lane_of[item]
        if not (item.session.shouldfail or item.session.shouldstop):
            lane.go_on()
        return outcome
