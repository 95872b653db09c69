"""Renders a pattern as words, for findings and reports."""

from typing import Any

from toolconform.formats.jsontext import dump
from toolconform.scenario.matchers import LABEL, is_matcher


def describe_pattern(pattern: Any, limit: int = 240) -> str:
    """Return what a pattern matches as one line of at most `limit` characters, such as `text with the number 33`.

    Plain data is shown as JSON, and a matcher with a `$label` as that label.
    """
    text = _words(pattern)
    return text if len(text) <= limit else text[: limit - 1] + "…"


def _words(pattern: Any) -> str:
    if isinstance(pattern, list):
        return f"[{', '.join(map(_words, pattern))}]"
    if not isinstance(pattern, dict):
        return dump(pattern)
    if not is_matcher(pattern):
        members = (f"{dump(key)}: {_words(part)}" for key, part in pattern.items())
        return f"{{{', '.join(members)}}}"
    if LABEL in pattern:
        return " ".join(str(pattern[LABEL]).split())
    if len(pattern) > 1:
        return _matcher("$all_of", [{name: operand} for name, operand in pattern.items()])
    return _matcher(*next(iter(pattern.items())))


def _matcher(name: str, operand: Any) -> str:
    match name:
        case "$any":
            return "any value"
        case "$absent":
            return "nothing"
        case "$literal":
            return dump(operand)
        case "$any_of":
            return " or ".join(map(_grouped, operand))
        case "$all_of":
            return " and ".join(map(_grouped, operand))
        case "$not":
            return f"not {_grouped(operand)}"
        case "$optional":
            return f"{_grouped(operand)} or nothing"
        case "$ignore_case":
            return f"{_grouped(operand)} in upper or lower case"
        case "$loose":
            return f"{dump(operand)}, apart from case, spaces and punctuation"
        case "$contains":
            return f"{'a list' if isinstance(operand, dict | list) else 'something'} that contains {_grouped(operand)}"
        case "$word" if isinstance(operand, str) and not operand.lstrip("-").replace(".", "", 1).isdecimal():
            return f"text with the {'words' if ' ' in operand else 'word'} {dump(operand)}"
        case "$word":
            return f"text with the number {operand}"
        case "$regex":
            return f"text that matches /{' '.join(str(operand).splitlines())}/"
        case "$approx" if isinstance(operand, dict):
            return f"{dump(operand['value'])} ± {dump(operand['tolerance'])}"
        case "$approx":
            return f"about {dump(operand)}"
        case "$unordered":
            return f"{_words(operand)} in any order"
        case "$schema":
            return f"a value that fits the schema {dump(operand)}"
    return dump({name: operand})  # a matcher in results that a later version wrote


def _grouped(pattern: Any) -> str:
    """Return the words for a part of a larger pattern, in brackets if they join several parts themselves."""
    if not is_matcher(pattern) or LABEL in pattern:
        return _words(pattern)
    joins_parts = len(pattern) > 1 or not pattern.keys().isdisjoint(("$any_of", "$all_of", "$optional"))
    return f"({_words(pattern)})" if joins_parts else _words(pattern)
