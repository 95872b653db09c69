"""Words counts and lists for messages, and splits names into words."""

import re
from collections.abc import Sequence


def count(number: int, noun: str) -> str:
    """Return a number with its noun, as in `1 case` or `1,200 cases`."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def some_of(names: Sequence[str], most: int = 20) -> str:
    """Return the first `most` names as a list in words, followed by how many more there are."""
    more = len(names) - most
    return ", ".join(names[:most]) + (f" and {more} more" if more > 0 else "")


def words_in_name(name: str) -> list[str]:
    """Return the words of a name such as `X-Api-Key` or `dbPassword`, in lower case."""
    return re.findall(r"[a-z]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower())
