"""Makes text from models and servers safe to print in a terminal or a CI log."""

import json
import re

_CONTROL_CHARACTER = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
# Unusual spaces, marks that combine, and characters of no width.
_INVISIBLE = re.compile(
    "[\xa0\xad\u0300-\u036f\u061c\u180e\u2000-\u200f\u202f\u205f-\u206f\u3000\u3164\ufe00-\ufe0f\ufeff"
    "\U000e0000-\U000e01ef]"
)
# GitHub Actions obeys `::` at the start of a line, even an indented one. It and Azure Pipelines obey `##[` and
# `##vso[` anywhere, as TeamCity does `##teamcity[`.
_CI_COMMAND = re.compile(r"(?m)^[^\S\n]*:(?=:)|#(?=#(?i:vso|teamcity)?\[)")


def printable(text: str) -> str:
    """Escape control characters, but for tab and newline, and anything that a CI runner would take for a command.

    The escapes are JSON's, so JSON text keeps its meaning. This is for text whose line breaks are meant to show.
    For a name or a message, use `escaped_line` or `one_line`.
    """
    return _CI_COMMAND.sub(_escape_last, _CONTROL_CHARACTER.sub(_escape_last, text))


def escaped_line(text: str) -> str:
    """Return `text` as one printable line that keeps its spacing, with each line break written as `\\n`."""
    return printable(text.replace("\n", "\\n"))


def visible_line(text: str) -> str:
    """Return `escaped_line(text)`, with escapes also for characters that cannot be seen, as evidence needs."""
    return escaped_line(_INVISIBLE.sub(lambda match: json.dumps(match[0])[1:-1], text))


def one_line(text: str) -> str:
    """Return `text` as one printable line, with each run of whitespace reduced to a space."""
    return printable(" ".join(text.split()))


def _escape_last(match: re.Match[str]) -> str:
    return f"{match[0][:-1]}\\u{ord(match[0][-1]):04x}"
