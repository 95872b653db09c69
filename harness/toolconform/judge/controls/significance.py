"""Tells whether a symptom follows the way a request is sent, or only the model's sampling.

An arm is one way to send the request: streamed, say, or with `$ref` inlined. Each arm is sampled in turn, and Fisher's
exact test compares how often the symptom comes in each.
"""

from collections.abc import Callable
from math import comb

from msgspec import Struct

from toolconform.judge.requests import NotRecorded, Play

# Five of five against none of five has a chance of 1 in 252, and is the smallest result that passes.
SIGNIFICANCE = 0.004
_MOST_SAMPLES = 9
_MOST_EXCEPTIONS = 1  # replies of the suspect arm without the symptom. Proof after more would take too many samples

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
    unsettled: bool = False  # replay lacks a sample that the test needed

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


def compare_arms(suspect: Arm, reference: Arm, attempts: int = 1) -> Play[Comparison]:
    """Sample both arms until the difference between them is significant, or is unlikely to become so.

    The first `attempts` samples of each arm are always counted, so that no attempt of the case is left out.
    """
    comparison = Comparison(Rate(), Rate())
    try:
        for number in range(1, max(attempts, _MOST_SAMPLES) + 1):
            comparison.suspect.add((yield from suspect(number)))
            if number > attempts and _is_hopeless(comparison):
                break
            comparison.reference.add((yield from reference(number)))
            if number >= attempts and (comparison.is_significant or _is_hopeless(comparison, number)):
                break
    except NotRecorded:
        return Comparison(comparison.suspect, comparison.reference, unsettled=True)
    return comparison


def _is_hopeless(comparison: Comparison, samples: int = 0) -> bool:
    """Return whether to stop paying for samples: the arms overlap too much, or most replies say nothing."""
    suspect, reference = comparison.suspect, comparison.reference
    if suspect.clear and reference.shown:
        return True
    if suspect.clear > _MOST_EXCEPTIONS or reference.shown > min(2, reference.clear + 1):
        return True
    return samples - min(suspect.shown, reference.clear) > _MOST_SAMPLES // 2
