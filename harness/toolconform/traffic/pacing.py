"""How many requests a target has in flight, and how soon the next may go."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager


class Stopped(BaseException):
    """The run is over, and the case that was under way is abandoned."""


class Pacer:
    """Lets one request through until the target has answered, then halves on overload and grows back by ones."""

    def __init__(self, concurrency: int, requests_per_minute: float | None, stop: threading.Event) -> None:
        self._most = concurrency
        self._allowed = 1.0
        self._opened = False
        self._in_flight = 0
        self._gap = 60 / requests_per_minute if requests_per_minute else 0.0
        self._next_start = 0.0
        self._last_cut = 0.0
        self._stop = stop
        self._changed = threading.Condition()

    @contextmanager
    def slot(self) -> Iterator[None]:
        with self._changed:
            self._enter()
        try:
            yield
        finally:
            with self._changed:
                self._in_flight -= 1
                self._changed.notify(int(self._allowed) - self._in_flight)

    def _enter(self) -> None:
        self._changed.wait_for(lambda: self._in_flight < int(self._allowed))
        self._in_flight += 1

    def back_off(self, seconds: float) -> None:
        """Waits for a retry. If fewer requests are allowed by then, it queues for its slot again."""
        self.sleep(seconds)
        with self._changed:
            self._in_flight -= 1
            self._enter()

    def wait_for_turn(self) -> None:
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
        if self._stop.wait(seconds) if seconds > 0 else self._stop.is_set():
            raise Stopped

    def answered(self) -> None:
        with self._changed:
            self._allowed = min(self._most, self._allowed + 1 / self._allowed) if self._opened else self._most
            self._opened = True

    def overloaded(self, sent_at: float, hold_seconds: float) -> None:
        """Requests that were in flight together are refused together, and count as one sign."""
        with self._changed:
            now = time.monotonic()
            self._next_start = max(self._next_start, now + hold_seconds)
            if sent_at >= self._last_cut:
                self._allowed = max(1.0, self._allowed / 2)
                self._last_cut = now
