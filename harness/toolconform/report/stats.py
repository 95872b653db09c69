"""The statistics behind the figures."""

from math import sqrt

_Z = 1.959963984540054  # 95%, two-sided


def wilson(passed: int, judged: int) -> tuple[float, float]:
    """Return the 95% Wilson score interval of a rate."""
    centre = passed + _Z**2 / 2
    margin = _Z * sqrt(passed * (judged - passed) / judged + _Z**2 / 4)
    low, high = (centre - margin) / (judged + _Z**2), (centre + margin) / (judged + _Z**2)
    return (low if passed else 0.0), (high if passed < judged else 1.0)


def mcnemar(broke: int, fixed: int) -> float:
    """Return the two-sided p-value of McNemar's exact test: how often coin flips would split changes so unevenly."""
    changed = broke + fixed
    tail, ways = 0, 1
    for fewer in range(min(broke, fixed) + 1):
        tail += ways
        ways = ways * (changed - fewer) // (fewer + 1)
    return min(1.0, 2 * tail / (1 << changed))


def percent(rate: float) -> int:
    """Return the rate as a whole percentage. Only a rate of 0 gives 0, and only a rate of 1 gives 100."""
    return round(rate * 100) if rate in (0, 1) else min(99, max(1, round(rate * 100)))
