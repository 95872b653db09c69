"""Finds the few parts that a failure needs, in a number of tries that grows with the logarithm of all the parts."""

from collections.abc import Callable, Collection, Sequence
from typing import TypeVar

from toolconform.judge.requests import Play

P = TypeVar("P")

_FEWEST_THAT_ARE_MANY = 4


class TooManyParts(Exception):
    """The failure needs many parts at once, so their amount is the cause and no single one."""

    def __init__(self, size: int) -> None:
        self.size = size


def fewest(most: int, is_enough: Callable[[int], Play[bool]]) -> Play[int]:
    """Return the lowest number that is enough, by a binary search. 0 must be too few, and `most` enough."""
    too_few, enough = 0, most
    while enough - too_few > 1:
        middle = (too_few + enough) // 2
        if (yield from is_enough(middle)):
            enough = middle
        else:
            too_few = middle
    return enough


def needed_parts(
    parts: Sequence[P],
    fails_with: Callable[[Collection[P]], Play[bool]],
    with_holders: Callable[[P], list[P]] = lambda part: [part],
    *,
    gives_up_on_many: bool = False,
) -> Play[list[P]]:
    """Return the parts that a failure needs. `fails_with` tries the failing case with only some of its parts.

    A binary search finds the shortest run of parts, from the first, with which the case still fails. Its last part is
    needed, along with any that hold it. The search then repeats on the parts before that one, until the needed parts
    fail by themselves. Each try that fails has fewer parts than those before it, so the caller can keep the latest.
    With `gives_up_on_many`, TooManyParts is raised if two searches in a row took out next to nothing, and neither half
    of the rest can go.
    """
    candidates = list(parts)
    needed: list[P] = []
    needs_many = False

    def fails_with_first(number: int) -> Play[bool]:
        return fails_with(needed + candidates[:number])

    while candidates and not (yield from fails_with(needed)):
        if needs_many and gives_up_on_many:
            kept = [holder for part in candidates[len(candidates) // 2 :] for holder in with_holders(part)]
            if not (yield from fails_with(needed + kept)):
                raise TooManyParts(len(needed) + len(candidates))
            candidates = [part for part in candidates if part in kept]
        enough = yield from fewest(len(candidates), fails_with_first)
        needs_many = bool(needed) and enough >= max(_FEWEST_THAT_ARE_MANY, len(candidates) - 1)
        needed += with_holders(candidates[enough - 1])
        candidates = [part for part in candidates[:enough] if part not in needed]
    return [part for part in parts if part in needed]
