"""Makes text from models and servers safe to print in a terminal or a CI log."""

import json
import re

_CONTROL_CHARACTER = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
# Unusual spaces, marks that combine, and characters of no width.
_INVISIBLE = re.compile(
    "[\xa0\xad\u0300-\u036f\u061c\u180e\u2000-\u200f\u202f\u205f-\u206f\u3000\u3164\ufe00-\ufe0f\ufeff"
    "\U000e0000-\U000e01ef]"
)
_PICTURE = "[\xa9\xae\u203c\u2049\u2122\u2139\u2190-\u2bff\u3030\u303d\u3297\u3299\U0001f000-\U0001faff]"
# Those that are part of the spelling: in an emoji, or as joiners in the scripts from Arabic to Sinhala.
_SPELLING = (
    f"(?<={_PICTURE})[\ufe0e\ufe0f]|\ufe0f(?=\u20e3)|(?<={_PICTURE}|\ufe0f)\u200d(?={_PICTURE})"
    "|(?<=[\u0620-\u0dff])[\u200c\u200d]"
)
_FOREIGN_WORD = re.compile("[^\x00-\x7f]+")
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
    """Return `escaped_line(text)`, with escapes also for characters that cannot be seen, as evidence needs.

    Those that spell an emoji or a word stay, unless the text also has that word without them, as when one was lost.
    """
    words = set(_FOREIGN_WORD.findall(text))

    def shown(word: re.Match[str]) -> str:
        has_twin = _INVISIBLE.sub("", word[0]) in words
        hidden = _INVISIBLE if has_twin else f"(?!{_SPELLING}){_INVISIBLE.pattern}"
        return re.sub(hidden, lambda match: json.dumps(match[0])[1:-1], word[0])

    return escaped_line(_FOREIGN_WORD.sub(shown, text))


def one_line(text: str) -> str:
    """Return `text` as one printable line, with each run of whitespace reduced to a space."""
    return printable(" ".join(text.split()))


def _escape_last(match: re.Match[str]) -> str:
    return f"{match[0][:-1]}\\u{ord(match[0][-1]):04x}"
