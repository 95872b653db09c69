"""Tells a value that was damaged on its way from one that the model simply chose differently."""

from typing import Any

from toolconform.formats.jsontext import dump
from toolconform.judge.expectation import is_altered


def looks_damaged(whole: Any, damaged: Any) -> bool:
    """Return whether `damaged` is `whole` with characters lost or added, or with a change of encoding or case.

    That covers a cut, a lost key or item, another type, and escaping or repeating.
    """
    if is_altered(whole, damaged):
        return True
    first, second = (dump(value) for value in (whole, damaged))
    if first == second:
        return False
    shorter, longer = sorted((first.lower(), second.lower()), key=len)
    return damaged is None or _is_subsequence(shorter, longer) or _letters(first) == _letters(second)


def _is_subsequence(part: str, whole: str) -> bool:
    remaining = iter(whole)
    return all(character in remaining for character in part)


def _letters(text: str) -> str:
    """Return the ASCII letters and digits of JSON text, which a change of spacing or encoding leaves alone."""
    unescaped = text.replace("\\n", "").replace("\\r", "").replace("\\t", "")
    return "".join(character for character in unescaped if character.isascii() and character.isalnum())
