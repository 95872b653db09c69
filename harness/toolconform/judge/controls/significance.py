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
_MOST_SAMPLES = 9

# Returns whether sample n, counted from 1, shows the symptom. None stands for a reply that says nothing about it.
Arm = Callable[[int], Play[bool | None]]


class Rate(Struct):
    """How many of an arm's replies showed the symptom, and how many were clear of it."""

    shown: int = 0
    clear: int = 0

    def add(self, shows: bool | None) -> None:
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

    @property
    def exceptions(self) -> int:
        """How many replies speak against the suspect arm being the cause."""
        return self.suspect.clear + self.reference.shown


def compare_arms(suspect: Arm, reference: Arm, attempts: int = 1) -> Play[Comparison]:
    """Sample both arms until the difference between them is significant, or is unlikely to become so.

    The first `attempts` samples of each arm are always counted, so that no attempt of the case is left out.
    """
    comparison = Comparison(Rate(), Rate())
    for number in range(1, max(attempts, _MOST_SAMPLES) + 1):
        comparison.suspect.add((yield from suspect(number)))
        if number > attempts and not _is_worth_more(comparison, _MOST_SAMPLES - number + 1):
            break
        comparison.reference.add((yield from reference(number)))
        if number >= attempts and (comparison.is_significant or not _is_worth_more(comparison, _MOST_SAMPLES - number)):
            break
    return comparison


def _is_worth_more(comparison: Comparison, remaining: int) -> bool:
    """Return whether there is at most one exception, and the best remaining samples would reach significance."""
    suspect, reference = comparison.suspect, comparison.reference
    at_best = Comparison(
        Rate(suspect.shown + remaining, suspect.clear), Rate(reference.shown, reference.clear + remaining)
    )
    return comparison.exceptions <= 1 and at_best.is_significant
