"""Replays cases ahead of their turn, in batches, and in a large run on every core.

Judging and pytest's reporting each take less CPU in a row than in turns, when they evict each other's code.
"""

import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from itertools import cycle
from typing import TYPE_CHECKING

import msgspec
import pytest

from toolconform.plugin.items import Case, due_cases
from toolconform.results.model import CaseResult
from toolconform.traffic.origin import ServerVersion

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

_BATCH = 50
CASES_FOR_A_PROCESS = 1000  # fewer would not repay the fork
_MARKS_READ_IN_SETUP = ("skip", "skipif", "xfail")
_OPTIONS_NEEDING_PHASES = ("xmlpath", "setupshow", "setuponly", "usepdb")
_HOOKS_OF_PHASES = ("pytest_runtest_", "pytest_report_teststatus", "pytest_exception_interact")

# For each case, its result and the versions of the servers that gave its target's replies so far.
_Played = list[tuple[CaseResult | None, set[ServerVersion]]]
_DECODER = msgspec.json.Decoder(_Played)


class ReplayBatches:
    """The hooks that give each case its result before it runs. One that gets none plays itself."""

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        self._filling = _fill_in(session)
        self._reached: set[pytest.Item] = set()
        self._needs_phases = _needs_phases(session.config)

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_call(self, item: pytest.Item) -> None:
        while isinstance(item, Case) and item not in self._reached and (batch := next(self._filling, None)):
            self._reached.update(batch)

    def pytest_runtest_protocol(self, item: pytest.Item, nextitem: pytest.Item | None) -> bool | None:
        """Report a case that has been played with no setup or teardown, which are two thirds of pytest's work for it.

        The last case of a file has them all the same, since pytest must then take down what it has set up.
        """
        if self._needs_phases or not (isinstance(item, Case) and item.played_ahead):
            return None
        if nextitem is None or nextitem.parent is not item.parent:
            return None
        if any(mark.name in _MARKS_READ_IN_SETUP for mark in item.iter_markers()):
            return None
        hook = item.config.hook
        hook.pytest_runtest_logstart(nodeid=item.nodeid, location=item.location)
        call = pytest.CallInfo.from_call(item.runtest, "call", reraise=KeyboardInterrupt)
        hook.pytest_runtest_logreport(report=hook.pytest_runtest_makereport(item=item, call=call))
        hook.pytest_runtest_logfinish(nodeid=item.nodeid, location=item.location)
        return True


def _needs_phases(config: pytest.Config) -> bool:
    """Return whether an option, a conftest or another plugin may count on each case's setup and teardown."""
    if any(config.getoption(name, None) for name in _OPTIONS_NEEDING_PHASES):
        return True
    if config.pluginmanager.hasplugin("terminalreporter") and config.getini("console_output_style") == "times":
        return True
    hooks = (hook for name, hook in vars(config.hook).items() if name.startswith(_HOOKS_OF_PHASES))
    modules = (str(each.function.__module__) for hook in hooks for each in hook.get_hookimpls())
    return not all(module.startswith(("_pytest.", "toolconform.")) for module in modules)


def _fill_in(session: pytest.Session) -> Iterator[list[Case]]:
    """Yield each batch once its cases have their results."""
    cases = due_cases(session)
    batches = [cases[start : start + _BATCH] for start in range(0, len(cases), _BATCH)]
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else 1  # elsewhere, forking is not safe
    processes = min(cores, len(cases) // CASES_FOR_A_PROCESS)
    played = _play_in_processes(session.config, batches, processes) if processes > 1 else map(_play, batches)
    for batch, outcomes in zip(batches, played, strict=False):
        for case, (result, versions) in zip(batch, outcomes, strict=True):
            case.played_ahead = result
            case.source.versions |= versions
        yield batch


def _play(batch: list[Case]) -> _Played:
    played: _Played = []
    for case in batch:
        try:
            played.append((case.play(), case.source.versions))
        except Exception:  # it happens again in the case's own turn, where pytest can show it
            played.append((None, set()))
    return played


def _play_in_processes(config: pytest.Config, batches: list[list[Case]], processes: int) -> Iterator[_Played]:
    """Deal the batches out to forked processes, and yield what they send back. It ends early if one of them dies."""
    import multiprocessing

    def work(share: list[list[Case]], sender: "Connection") -> None:
        for receiver in receivers:
            receiver.close()  # so that sending fails once pytest's own process is gone
        with suppress(KeyboardInterrupt, BrokenPipeError):
            for batch in share:
                sender.send_bytes(_encoded(_play(batch)))

    forking = multiprocessing.get_context("fork")
    receivers: list[Connection] = []
    for number in range(processes):
        receiver, sender = forking.Pipe(duplex=False)
        receivers.append(receiver)
        config.add_cleanup(receiver.close)
        with sender:
            forking.Process(target=work, args=(batches[number::processes], sender), daemon=True).start()
    with suppress(EOFError, OSError):
        for receiver in cycle(receivers):
            yield _DECODER.decode(receiver.recv_bytes())


def _encoded(played: _Played) -> bytes:
    """Return results as JSON. Pickled structs would no longer know their defaults."""
    try:
        return msgspec.json.encode(played)
    except UnicodeEncodeError:  # for a lone surrogate, which is rare enough to let the batch's cases play themselves
        return msgspec.json.encode([(None, ())] * len(played))
