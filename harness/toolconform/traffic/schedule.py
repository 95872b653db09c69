"""Orders live cases and plays them in threads: all servers at once, and on a local server one model at a time."""

import threading
import time
from collections import Counter, deque
from collections.abc import Callable, Hashable, Sequence
from statistics import fmean, median

from toolconform.formats.jsontext import encode
from toolconform.results.model import CaseResult
from toolconform.scenario.model import Scenario
from toolconform.targets.target import Target
from toolconform.traffic.http import close_clients
from toolconform.traffic.locality import server_of
from toolconform.traffic.pacing import Stopped
from toolconform.traffic.source import ReplySource

_PADDED_PROBES = ("long-prompt", "long-system", "long-description", "long-result")
_LARGE_REQUEST_BYTES = 8000
_CASES_TO_TIME = 5  # fewer could all be odd ones, such as the first, which loads the model


def cache_friendly_order(cases: Sequence[tuple[Scenario, Target]]) -> list[int]:
    """Return the cases' indexes in the order in which to play them.

    They go by server and model, so that weights stay loaded. Then the cheap and telling come first, and those with
    the same tools go back to back, so that prompts stay cached.
    """
    ranks: dict[Hashable, int] = {}

    def rank(key: Hashable) -> int:
        return ranks.setdefault(key, len(ranks))

    distinct = dict.fromkeys(target for _, target in cases)
    targets = {target: (rank(server_of(target)), rank(("model", target.model))) for target in distinct}
    prefixes: dict[str, tuple[int, int, int]] = {}
    for scenario, _ in cases:
        if scenario.id not in prefixes:
            tools = encode([(tool.name, tool.description, tool.parameters) for tool in scenario.opening.tools])
            prefixes[scenario.id] = _stage(scenario), rank(tools), rank((tools, scenario.opening.system))
    keys = [(scenario.is_sent_last, targets[target], prefixes[scenario.id]) for scenario, target in cases]
    return sorted(range(len(cases)), key=keys.__getitem__)


def _stage(scenario: Scenario) -> int:
    """Return how late a scenario is played. Probes ask for few tokens, and their failures explain many others."""
    is_long_prompt = scenario.probe is not None and scenario.probe.kind in _PADDED_PROBES
    if is_long_prompt and "smoke" in scenario.tags:
        return -1  # a context that is too small is the commonest reason why an agent stops calling tools
    if is_long_prompt or len(repr(scenario.opening)) > _LARGE_REQUEST_BYTES:
        return 4
    if "smoke" in scenario.tags:
        return 0 if scenario.probe else 1
    return 2 if scenario.probe else 3


class Job:
    """One case, which a worker thread plays before pytest reports it."""

    def __init__(self, source: ReplySource, scenario: Scenario, play: Callable[[], CaseResult]) -> None:
        self.source = source
        self.kind = _stage(scenario)  # cases of one kind take about as long
        self.target = source.target
        self.play = play
        self.batch = source.target.model, scenario.is_sent_last  # a server has jobs of only one batch under way
        self.done = threading.Event()
        self.result: CaseResult | None = None
        self.crash: Exception | None = None


class Lane:
    """Plays the jobs for one server, in order, in as many threads as the server takes requests at once."""

    def __init__(self, jobs: list[Job], stop: threading.Event, bounded: bool) -> None:
        self.total = len(jobs)
        self.finished = 0
        self._seconds: dict[Hashable, list[float]] = {}  # of the cases that needed requests, by their kind
        self._waiting = deque(jobs)
        self._width = min(max(job.target.concurrency for job in jobs), len(jobs))
        # When a failure may end the run, no more is begun than can be in flight.
        self._credit = self._width if bounded else len(jobs)
        self._running = 0
        self._batch = "", False
        self._stop = stop
        self._changed = threading.Condition()

    def start(self) -> None:
        for _ in range(self._width):
            threading.Thread(target=self._work, daemon=True).start()

    def seconds_left(self) -> float | None:
        """Estimate the time left, or return None until enough cases have been asked to tell.

        Each waiting case is taken to last as long as those of its kind have, or else as long as a usual one.
        """
        with self._changed:
            waiting = Counter(job.kind for job in self._waiting)
            timed = [seconds for of_kind in self._seconds.values() for seconds in of_kind]
            means = {kind: fmean(each) for kind, each in self._seconds.items() if len(each) >= _CASES_TO_TIME}
        if not waiting:
            return 0.0
        if not means:
            return None
        return sum(number * means.get(kind, median(timed)) for kind, number in waiting.items()) / self._width

    def reported(self) -> None:
        with self._changed:
            self._credit += 1
            if self._credit == 1:
                self._changed.notify_all()

    def wake(self) -> None:
        with self._changed:
            self._changed.notify_all()

    def _may_go_on(self) -> bool:
        if self._stop.is_set() or not self._waiting:
            return True
        return self._credit > 0 and (not self._running or self._waiting[0].batch == self._batch)

    def _work(self) -> None:
        try:
            while job := self._take():
                started, reused = time.monotonic(), job.source.reused
                try:
                    job.result = job.play()
                except Exception as crash:
                    job.crash = crash
                with self._changed:
                    self._running -= 1
                    self.finished += 1
                    if job.source.reused == reused:
                        self._seconds.setdefault(job.kind, []).append(time.monotonic() - started)
                    if not self._running:
                        self._changed.notify_all()
                job.done.set()
        except Stopped:
            pass
        finally:
            close_clients()

    def _take(self) -> Job | None:
        with self._changed:
            self._changed.wait_for(self._may_go_on)
            if self._stop.is_set() or not self._waiting:
                return None
            job = self._waiting.popleft()
            self._credit -= 1
            self._running += 1
            self._batch = job.batch
            return job


class Schedule:
    """Starts a lane for each server. If `bounded`, a lane runs only a little ahead of what has been reported."""

    def __init__(self, jobs: Sequence[Job], stop: threading.Event, *, bounded: bool) -> None:
        servers = {target: server_of(target) for target in {job.target for job in jobs}}
        grouped: dict[Hashable, list[Job]] = {}
        for job in jobs:
            grouped.setdefault(servers[job.target], []).append(job)
        lanes = {server: Lane(its_jobs, stop, bounded) for server, its_jobs in grouped.items()}
        self.lanes = list(lanes.values())
        self._lane_of = {target: lanes[server] for target, server in servers.items()}
        self._stop = stop
        for lane in self.lanes:
            lane.start()

    def reported(self, job: Job) -> None:
        self._lane_of[job.target].reported()

    def close(self) -> None:
        self._stop.set()
        for lane in self.lanes:
            lane.wake()
