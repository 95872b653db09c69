"""Limits how many requests a target has in flight, and how soon the next may go."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager


class Stopped(BaseException):
    """The run is over, and the case that was under way is abandoned."""


class Pacer:
    """Hands out slots for requests.

    There is one slot until the target has answered, and then as many as its concurrency. An overload halves their
    number, and answers raise it again.
    """

    def __init__(self, concurrency: int, requests_per_minute: float | None, stop: threading.Event) -> None:
        self._most = concurrency
        self._allowed = 1.0
        self._has_answered = False
        self._in_flight = 0
        self._wanting_solitude = 0
        self._gap = 60 / requests_per_minute if requests_per_minute else 0.0
        self._next_start = 0.0
        self._last_cut = 0.0
        self._stop = stop
        self._changed = threading.Condition()

    @contextmanager
    def slot(self, *, over_limit: bool = False) -> Iterator[None]:
        """Hold a slot, waiting for one to come free unless `over_limit` is set."""
        with self._changed:
            self._changed.wait_for(lambda: over_limit or self._has_free_slot())
            self._in_flight += 1
        try:
            yield
        finally:
            with self._changed:
                self._free_slot()

    @contextmanager
    def alone(self) -> Iterator[None]:
        """Make the caller, which holds a slot, the only request in flight."""
        with self._changed:
            self._wanting_solitude += 1
            self._free_slot()
            self._changed.wait_for(lambda: self._in_flight == 0)
            self._in_flight += 1
        try:
            yield
        finally:
            with self._changed:
                self._wanting_solitude -= 1
                self._changed.notify_all()

    def _has_free_slot(self) -> bool:
        return self._in_flight < int(self._allowed) and not self._wanting_solitude

    def _free_slot(self) -> None:
        self._in_flight -= 1
        if self._wanting_solitude:
            self._changed.notify_all()
        else:
            self._changed.notify(int(self._allowed) - self._in_flight)

    def back_off(self, seconds: float) -> None:
        """Wait before a retry. If there are fewer slots by then, queue for one again."""
        self.sleep(seconds)
        with self._changed:
            self._free_slot()
            self._changed.wait_for(self._has_free_slot)
            self._in_flight += 1

    def wait_for_turn(self) -> None:
        """Wait until the rate limit, and any pause that the server asked for, allow another request."""
        while True:
            with self._changed:
                now = time.monotonic()
                delay = self._next_start - now
                if delay <= 0:
                    self._next_start = now + self._gap
            self.sleep(delay)
            if delay <= 0:
                return

    def sleep(self, seconds: float) -> None:
        """Wait, or raise Stopped as soon as the run is over."""
        if self._stop.is_set() or (seconds > 0 and self._stop.wait(seconds)):
            raise Stopped

    def note_answer(self) -> None:
        with self._changed:
            if self._has_answered:
                self._allowed = min(self._most, self._allowed + 1 / self._allowed)
            else:
                self._allowed = self._most
            self._has_answered = True

    def note_overload(self, sent_at: float, hold_seconds: float) -> None:
        """Halve the slots. Requests that were in flight together are refused together, so they count only once."""
        with self._changed:
            now = time.monotonic()
            self._next_start = max(self._next_start, now + hold_seconds)
            if sent_at >= self._last_cut:
                self._allowed = max(1.0, self._allowed / 2)
                self._last_cut = now
