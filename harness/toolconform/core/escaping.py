"""Makes text from models and servers safe to print in a terminal or a CI log."""

import re

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
# GitHub Actions obeys `::` at the start of a line, even an indented one. It and Azure Pipelines obey `##[` and
# `##vso[` anywhere, as TeamCity does `##teamcity[`.
_CI_COMMAND = re.compile(r"(?m)^[^\S\n]*:(?=:)|#(?=#(?i:vso|teamcity)?\[)")


def printable(text: str) -> str:
    """Escape control characters, but for tab and newline, and anything that a CI runner would take for a command.

    The escapes are JSON's, so JSON text keeps its meaning. This is for text whose line breaks are meant to show.
    For a name or a message, use `escaped_line` or `one_line`.
    """
    return _CI_COMMAND.sub(_escape_last, _CONTROL.sub(_escape_last, text))


def escaped_line(text: str) -> str:
    """Return `text` as one printable line that keeps its spacing, with each line break written as `\\n`."""
    return printable(text.replace("\n", "\\n"))


def one_line(text: str) -> str:
    """Return `text` as one printable line, with each run of whitespace reduced to a space."""
    return printable(" ".join(text.split()))


def _escape_last(match: re.Match[str]) -> str:
    return f"{match[0][:-1]}\\u{ord(match[0][-1]):04x}"
