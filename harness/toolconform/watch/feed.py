"""Hands the proxy's copies to the checker, which is another process so that no check can delay or break the traffic."""

import pickle
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from threading import Thread

from toolconform.serving.copies import ExchangeCopy

MAX_BACKLOG_BYTES = 64 * 2**20
# With more than both of these waiting, the checker only records, which is quicker than any traffic.
_HURRY_BYTES = 4 * 2**20
_HURRY_COPIES = 32
_PIPE_BYTES = 2**20  # what is in the pipe is still recorded if the proxy is killed


class CheckerFeed:
    """Starts the checker, and sends it copies from a thread. If it falls too far behind, copies are left out."""

    def __init__(self) -> None:
        self.missed = 0
        self._queued_bytes = self._sent_bytes = 0  # each is changed by one thread only
        self._queue: SimpleQueue[bytes] = SimpleQueue()
        self._sender = Thread(target=self._send_all, daemon=True)

    def start(self, url: str, own_url: str, out: Path | None) -> None:
        command = [sys.executable, "-P", "-m", "toolconform.watch.checker", url, own_url, str(out or "")]
        # In a session of its own it does not get the terminal's Ctrl-C, and ends when its input does.
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, pipesize=_PIPE_BYTES, start_new_session=True)
        self._sender.start()

    def add(self, copy: ExchangeCopy) -> None:
        """Queue a copy, without ever waiting."""
        backlog = self._queued_bytes - self._sent_bytes
        if backlog > MAX_BACKLOG_BYTES or not self._sender.is_alive():
            self.missed += 1
            return
        is_behind = backlog > _HURRY_BYTES and self._queue.qsize() > _HURRY_COPIES
        packed = pickle.dumps((copy, is_behind))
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
