"""Shares out the lines that a run may print by default. `-v` lifts the limit."""

import pytest

from toolconform.core.escaping import one_line

MOST_LINES = 100
_PYTEST_LINES = 16  # its header, its section titles and its last line
_MOST_CASES_WITH_MARKS = 60

_TAKEN_LINES = pytest.StashKey[int]()


def take_lines(config: pytest.Config, lines: int) -> None:
    """Note that so many lines have been printed, or will be."""
    config.stash[_TAKEN_LINES] = config.stash.get(_TAKEN_LINES, 0) + lines


def lines_left(config: pytest.Config) -> int:
    return MOST_LINES - _PYTEST_LINES - config.stash.get(_TAKEN_LINES, 0)


def hides_marks(session: pytest.Session) -> bool:
    """Return whether the run is too large for pytest's mark for each case, and its line for each file."""
    return session.config.get_verbosity() <= 0 and session.testscollected > _MOST_CASES_WITH_MARKS


def write_between_cases(config: pytest.Config, line: str) -> None:
    """Print a line of its own amid pytest's progress."""
    if reporter := config.pluginmanager.get_plugin("terminalreporter"):
        writer = config.get_terminal_writer()
        if writer.width_of_current_line:
            take_lines(config, 2)  # the marks so far, and the blank line before pytest starts them again
        reporter.ensure_newline()
        if writer.width_of_current_line:
            reporter.line("")
        reporter.write_line(one_line(line))
        reporter.flush()
        take_lines(config, 1)
