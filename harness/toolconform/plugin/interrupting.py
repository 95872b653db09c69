"""Keeps Ctrl-C from cutting short the end of a run, where pytest would print a traceback and nothing would be saved."""

import signal
import threading
import time
import traceback
from collections.abc import Generator

import pytest

# A terminal signals a whole process group, and a launcher such as `uv run` or `timeout` passes the signal on again.
_ECHO_SECONDS = 1.0


class Interruptions:
    """The hooks that let a run save what it has found. Only a second Ctrl-C while it does so stops that."""

    def __init__(self) -> None:
        self._ignored_until = 0.0
        self._is_ending = False
        self._is_put_off = False

    def pytest_sessionstart(self) -> None:
        is_ours_to_set = threading.current_thread() is threading.main_thread()
        if is_ours_to_set and signal.getsignal(signal.SIGINT) is signal.default_int_handler:
            signal.signal(signal.SIGINT, self._on_ctrl_c)

    def pytest_unconfigure(self) -> None:
        if signal.getsignal(signal.SIGINT) == self._on_ctrl_c:
            signal.signal(signal.SIGINT, signal.default_int_handler)

    def _on_ctrl_c(self, number: int, frame: object) -> None:
        __tracebackhide__ = True
        if time.monotonic() < self._ignored_until:
            return
        self._ignored_until = time.monotonic() + _ECHO_SECONDS
        if self._is_put_off or not self._is_ending:
            raise KeyboardInterrupt
        self._is_put_off = True

    @pytest.hookimpl(tryfirst=True)
    def pytest_keyboard_interrupt(self, excinfo: pytest.ExceptionInfo[BaseException]) -> None:
        """Leave out a frame that was stopped between two lines, as at a loop's end. pytest crashes on showing one."""
        lines: list[int | None] = [line for _, line in traceback.walk_tb(excinfo.tb)]
        if None in lines:
            excinfo.traceback = excinfo.traceback[: lines.index(None)]

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_sessionfinish(self, session: pytest.Session) -> Generator[None, None, None]:
        self._is_ending = True
        try:
            yield
        except KeyboardInterrupt:
            pytest.exit("interrupted, so the results may not all be saved", pytest.ExitCode.INTERRUPTED)
        if self._is_put_off:
            session.exitstatus = pytest.ExitCode.INTERRUPTED
