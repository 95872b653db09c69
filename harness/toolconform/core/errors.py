"""Errors that a user can mend. The plugin and the commands print them without a traceback."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from os import PathLike

MAX_PROBLEMS_SHOWN = 20


class ToolconformError(Exception):
    """The base of our errors. Its message names the cause and, where there is one, the cure."""


class InputError(ToolconformError):
    """A fault in a file, shown as `file:LINE: message`."""

    def __init__(self, file: str | PathLike[str], line: int | None, message: str) -> None:
        super().__init__(f"{file}:{line}: {message}" if line else f"{file}: {message}")


class Problems(InputError):
    """Several faults, one a line."""

    def __init__(self, errors: Sequence[InputError]) -> None:
        lines = list(dict.fromkeys(map(str, errors)))
        if len(lines) > MAX_PROBLEMS_SHOWN:
            lines[MAX_PROBLEMS_SHOWN:] = [f"… and {len(lines) - MAX_PROBLEMS_SHOWN} more"]
        self.args = ("\n".join(lines),)


class TooLarge(InputError):
    """A file is past a limit on its size."""


def did_you_mean(word: object, known: Iterable[str]) -> str:
    """Return a sentence to append to a message, or nothing when no known word is close."""
    close = get_close_matches(str(word), list(known), n=1)
    return f" Did you mean '{close[0]}'?" if close else ""
