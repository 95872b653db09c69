"""Tells whether a symptom follows the way a request is sent, or only the model's sampling.

An arm is one way to send the request: streamed, say, or with `$ref` inlined. Each arm is sampled in turn, and Fisher's
exact test compares how often the symptom comes in each.
"""

from collections.abc import Callable
from math import comb

from msgspec import Struct

from toolconform.judge.requests import Play

# Five of five against none of five has a chance of 1 in 252, and is the smallest result that passes.
SIGNIFICANCE = 0.004
_MOST_SAMPLES = 9  # in each arm
_MOST_EXCEPTIONS = 1  # proof after more would take too many samples

# Returns whether sample n, counted from 1, shows the symptom. None stands for a reply that says nothing about it.
Arm = Callable[[int], Play[bool | None]]


class Rate(Struct):
    """How many of an arm's replies showed the symptom, and how many were clear of it."""

    shown: int = 0
    clear: int = 0
    asked: int = 0

    @property
    def remaining(self) -> int:
        return max(_MOST_SAMPLES - self.asked, 0)

    def add(self, shows: bool | None) -> None:
        self.asked += 1
        self.shown += shows is True
        self.clear += shows is False

    def __str__(self) -> str:
        return f"{self.shown} of {self.shown + self.clear}"


class Comparison(Struct, frozen=True):
    """How often a symptom came in each of two arms."""

    suspect: Rate
    reference: Rate

    @property
    def chance(self) -> float:
        """The probability that sampling alone puts this many of the symptoms, or more, in the suspect arm."""
        shown = self.suspect.shown + self.reference.shown
        clear = self.suspect.clear + self.reference.clear
        drawn = self.suspect.shown + self.suspect.clear
        ways = sum(comb(shown, count) * comb(clear, drawn - count) for count in range(self.suspect.shown, drawn + 1))
        return ways / comb(shown + clear, drawn)

    @property
    def is_significant(self) -> bool:
        return self.chance <= SIGNIFICANCE


def compare_arms(suspect: Arm, reference: Arm, attempts: int = 1, *, is_erratic: bool = True) -> Play[Comparison]:
    """Sample both arms until the difference between them is significant, or is unlikely to become so.

    The first `attempts` samples of each arm are always counted, so that no attempt of the case is left out.
    Unless the suspected fault `is_erratic`, one clear reply in its arm disproves it.
    """
    comparison = Comparison(Rate(), Rate())
    for number in range(1, attempts + 1):
        comparison.suspect.add((yield from suspect(number)))
        comparison.reference.add((yield from reference(number)))
    while not comparison.is_significant and _is_worth_more(comparison):
        if comparison.suspect.clear and not is_erratic:
            break
        # The reference is only paid for as far as the suspect arm has shown the symptom.
        is_behind = comparison.reference.clear < comparison.suspect.shown or not comparison.suspect.remaining
        if is_behind and comparison.reference.remaining:
            comparison.reference.add((yield from reference(comparison.reference.asked + 1)))
        else:
            comparison.suspect.add((yield from suspect(comparison.suspect.asked + 1)))
    return comparison


def _is_worth_more(comparison: Comparison) -> bool:
    """Return whether few replies speak against the suspect arm, and the best remaining ones would be significant."""
    suspect, reference = comparison.suspect, comparison.reference
    if suspect.clear + reference.shown > _MOST_EXCEPTIONS:
        return False
    best_suspect = Rate(suspect.shown + suspect.remaining, suspect.clear)
    best_reference = Rate(reference.shown, reference.clear + reference.remaining)
    return Comparison(best_suspect, best_reference).is_significant
