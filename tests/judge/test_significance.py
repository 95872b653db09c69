"""The test that tells a server's damage from a model's sampling."""

from random import Random

import pytest

from toolconform.judge.controls.significance import Comparison, Rate, compare_arms


def compared(suspect, reference):
    def arm(draw):
        def sample(number):
            yield from ()
            return draw(number)

        return sample

    with pytest.raises(StopIteration) as finished:
        next(compare_arms(arm(suspect), arm(reference)))
    return finished.value.value


@pytest.mark.parametrize(
    ("suspect", "reference", "chance"),
    [((3, 1), (1, 3), 17 / 70), ((4, 0), (0, 4), 1 / 70), ((5, 0), (0, 5), 1 / 252), ((0, 3), (2, 1), 1)],
)
def test_the_chance_is_that_of_fishers_exact_test(suspect, reference, chance):
    assert Comparison(Rate(*suspect), Rate(*reference)).chance == pytest.approx(chance)


@pytest.mark.parametrize("rate", [0.1, 0.3, 0.5, 0.7])
def test_sampling_alone_is_seldom_significant_although_the_test_stops_early(rate):
    random = Random(1)
    trials = [
        compared(lambda number: number == 1 or random.random() < rate, lambda _: random.random() < rate)
        for _ in range(5000)
    ]
    assert sum(trial.is_significant for trial in trials) / len(trials) < 0.008


def test_replies_that_say_nothing_end_the_test():
    comparison = compared(lambda _: True, lambda _: None)
    assert (comparison.suspect.asked, comparison.is_significant) == (1, False)
