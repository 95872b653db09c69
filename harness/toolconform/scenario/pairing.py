"""Pairs the items of two lists so that as many as possible match. Calls and array items may come in any order."""

from collections.abc import Callable
from functools import cache


def pair(n_left: int, n_right: int, fits: Callable[[int, int], bool]) -> dict[int, int]:
    """Return the right index for each paired left index. If not all left items can be paired, earlier ones win."""
    fits = cache(fits)
    right_of: dict[int, int] = {}
    left_of: dict[int, int] = {}
    for start in range(n_left):
        wanted_by: dict[int, int] = {}
        queue = [start] if len(left_of) < n_right else []
        for left in queue:
            free = next((right for right in range(n_right) if right not in left_of and fits(left, right)), None)
            if free is not None:
                # Each item on the way back to the start moves over, and leaves its place to the one before.
                while left != start:
                    right_of[left], left_of[free], free = free, left, right_of[left]
                    left = wanted_by[free]
                right_of[start], left_of[free] = free, start
                break
            for right, owner in left_of.items():
                if right not in wanted_by and fits(left, right):
                    wanted_by[right] = left
                    queue.append(owner)
    return right_of
