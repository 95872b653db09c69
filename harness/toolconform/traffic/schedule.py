"""Orders live cases and plays them in threads: all servers at once, and on a local server one model at a time."""

import threading
import time
from collections import Counter, deque
from collections.abc import Hashable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from statistics import fmean, median
from typing import Protocol, TypeVar

from toolconform.formats.jsontext import encode
from toolconform.results.model import CaseResult
from toolconform.scenario.model import Scenario
from toolconform.traffic.http import close_clients
from toolconform.traffic.locality import server_of
from toolconform.traffic.pacing import Stopped
from toolconform.traffic.source import ReplySource

_PADDED_PROBES = ("long-prompt", "long-system", "long-description", "long-result")
_LARGE_REQUEST_BYTES = 8000
_CASES_TO_TIME = 5  # fewer could all be odd ones, such as the first, which loads the model


class Playable(Protocol):
    scenario: Scenario
    source: ReplySource

    def play(self) -> CaseResult: ...


Case = TypeVar("Case", bound=Playable)


def cache_friendly_order(cases: Sequence[Case]) -> list[Case]:
    """Return the cases in the order in which to play them.

    They go by server and model, so that weights stay loaded. Then the cheap and telling come first, and those with
    the same tools go back to back, so that prompts stay cached.
    """
    ranks: dict[Hashable, int] = {}

    def rank(key: Hashable) -> int:
        return ranks.setdefault(key, len(ranks))

    distinct = dict.fromkeys(case.source for case in cases)
    sources = {each: (rank(server_of(each.target)), rank(("model", each.target.model))) for each in distinct}
    prefixes: dict[str, tuple[int, int, int]] = {}
    for scenario in {case.scenario.id: case.scenario for case in cases}.values():
        tools = encode([(tool.name, tool.description, tool.parameters) for tool in scenario.opening.tools])
        prefixes[scenario.id] = _stage(scenario), rank(tools), rank((tools, scenario.opening.system))
    return sorted(
        cases, key=lambda case: (case.scenario.is_sent_last, sources[case.source], prefixes[case.scenario.id])
    )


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


class Lane:
    """Plays the cases of one server, in order, in as many threads as the server takes requests at once.

    If it is `bounded`, as when a failure may end the run, it begins no more than can be in flight until some have
    been reported.
    """

    def __init__(self, cases: Sequence[Playable], stop: threading.Event, *, bounded: bool) -> None:
        self.results: dict[Playable, Future[CaseResult]] = {case: Future() for case in cases}
        self.finished = 0
        self._seconds: dict[int, list[float]] = {}  # of the cases that needed requests, by their stage
        self._waiting = deque((case, _stage(case.scenario)) for case in cases)
        self._width = min(max(case.source.target.concurrency for case in cases), len(cases))
        self._credit = self._width if bounded else len(cases)
        self._running = 0
        self._batch = "", False
        self._stop = stop
        self._changed = threading.Condition()
        for _ in range(self._width):
            threading.Thread(target=self._work, daemon=True).start()

    def seconds_left(self) -> float | None:
        """Estimate the time left, or return None until enough cases have been asked to tell.

        Each waiting case is taken to last as long as those of its stage have, or else as long as a usual one.
        """
        with self._changed:
            waiting = Counter(stage for _, stage in self._waiting)
            timed = [seconds for of_stage in self._seconds.values() for seconds in of_stage]
            means = {stage: fmean(each) for stage, each in self._seconds.items() if len(each) >= _CASES_TO_TIME}
        if waiting and not means:
            return None
        return sum(number * means.get(stage, median(timed)) for stage, number in waiting.items()) / self._width

    def go_on(self) -> None:
        """Let the lane begin one more case, or see that the run is over."""
        with self._changed:
            self._credit += 1
            if self._credit == 1 or self._stop.is_set():
                self._changed.notify_all()

    def _work(self) -> None:
        with suppress(Stopped):
            while True:
                self._play(*self._take())
        close_clients()

    def _take(self) -> tuple[Playable, int]:
        with self._changed:
            while self._waiting and not self._stop.is_set():
                case, _ = self._waiting[0]
                batch = case.source.target.model, case.scenario.is_sent_last  # only one is under way at a time
                if self._credit > 0 and (not self._running or batch == self._batch):
                    self._credit -= 1
                    self._running += 1
                    self._batch = batch
                    return self._waiting.popleft()
                self._changed.wait()
        raise Stopped

    def _play(self, case: Playable, stage: int) -> None:
        started, reused = time.monotonic(), case.source.reused
        try:
            self.results[case].set_result(case.play())
        except Exception as crash:
            self.results[case].set_exception(crash)
        with self._changed:
            self._running -= 1
            self.finished += 1
            if case.source.reused == reused:
                self._seconds.setdefault(stage, []).append(time.monotonic() - started)
            if not self._running:
                self._changed.notify_all()
