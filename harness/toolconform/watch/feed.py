"""Hands each turn to the checker, which is another process so that no check can delay or break the traffic."""

import pickle
import subprocess
import sys
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread

from toolconform.watch.intake import PassedTurn

MAX_BACKLOG_BYTES = 8 * 2**20


class CheckerFeed:
    """Starts the checker, and sends it turns from a thread. If it falls too far behind, turns are left out."""

    def __init__(self) -> None:
        self.missed = 0
        self._queued_bytes = self._sent_bytes = 0  # each is changed by one thread only
        self._queue: SimpleQueue[bytes] = SimpleQueue()
        self._sender = Thread(target=self._send_all, daemon=True)

    def start(self, url: str, own_url: str) -> None:
        command = [sys.executable, "-P", "-m", "toolconform.watch.checker", url, own_url]
        # In a session of its own it does not get the terminal's Ctrl-C, and ends when its input does.
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, start_new_session=True)
        self._sender.start()

    def add(self, item: PassedTurn | str) -> None:
        """Queue a turn to check or a remark to print, without ever waiting."""
        if self._queued_bytes - self._sent_bytes > MAX_BACKLOG_BYTES or not self._sender.is_alive():
            self.missed += isinstance(item, PassedTurn)
            return
        packed = pickle.dumps(item)
        self._queued_bytes += len(packed)
        self._queue.put(packed)

    def finish(self) -> int:
        """Wait for the checker to print its diagnosis, and return its exit status."""
        self._queue.put(b"")
        return self._process.wait()

    def _send_all(self) -> None:
        assert self._process.stdin
        with suppress(OSError), self._process.stdin as pipe:
            while packed := self._queue.get():
                pipe.write(packed)
                pipe.flush()
                self._sent_bytes += len(packed)
