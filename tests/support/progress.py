"""Lets a test decide when a run prints its line of progress."""

import threading
from types import SimpleNamespace

from support.sums import PATIENCE, adder, number
from toolconform.plugin import progress


def adder_that_waits_for_progress(monkeypatch, slow_case):
    """Returns a model that makes the line due when it is asked for `slow_case`, and answers once it is shown."""
    is_due, shown = threading.Event(), threading.Event()
    monkeypatch.setattr(progress, "time", SimpleNamespace(monotonic=lambda: 20 * is_due.is_set()))
    write = progress.write_between_cases
    monkeypatch.setattr(progress, "write_between_cases", lambda *line: (write(*line), shown.set()))

    def model(seen):
        if number(seen) == slow_case:
            is_due.set()
            shown.wait(PATIENCE)
        return adder(seen)

    return model
