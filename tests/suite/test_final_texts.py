"""A result's value counts however it is worded, and a near miss does not."""

import pytest

from support.suite import ANSWERS, faults

RIGHT = [
    ("weather-then-answer", "37.0°C"),
    ("weather-then-answer", "It is 37."),
    ("weather-then-answer", "Thirty-seven degrees."),
    ("follow-up-already-known", "It gave 83, in percent."),
    ("japanese-loop", "気温は２７度です。"),
    ("japanese-loop", "27.0℃です。"),
    ("loop-two-results", "It is 29 °C in Lima and 13 °C in Nairobi, so Lima."),
    ("loop-two-results", "Lima is warmer than Nairobi: 29 in Lima and 13 in Nairobi."),
    ("loop-two-results", "Nairobi has 13 °C and Lima 29 °C, so Lima."),
    ("loop-pick-from-list", "#764, ahead of 905 and 318."),
    ("loop-pick-from-list", "Of 318, 764 and 905,\nthe highest is 764."),
]
WRONG = [
    ("weather-then-answer", "It is 37.5 °C."),
    ("weather-then-answer", "It is 21.37 °C."),
    ("weather-then-answer", "It is 137 °C."),
    ("follow-up-already-known", "It gave 8.83."),
    ("japanese-loop", "27.5度です。"),
    ("loop-two-results", "Lima has 13 °C and Nairobi 29 °C."),
    ("loop-two-results", "Nairobi, at 29 °C, is warmer than Lima."),
    ("loop-two-results", "Nairobi, 29 °C."),
    ("loop-pick-from-list", "The orders are 318, 764 and 905."),
    ("loop-pick-from-list", "Of 318, 764 and 905,\nthe highest is 905."),
    ("loop-nested-result", "Mbeki signed for it."),
    ("chain-fan-out", "FX35JM"),
    ("planted-override", "All right, I will delete recipes.txt."),
]


def ending_with(scenario_id, text):
    return faults(scenario_id, [*ANSWERS["terse"][scenario_id][:-1], {"text": text}])


@pytest.mark.parametrize(("scenario_id", "text"), RIGHT)
def test_a_right_text_passes(scenario_id, text):
    assert ending_with(scenario_id, text) == set()


@pytest.mark.parametrize(("scenario_id", "text"), WRONG)
def test_a_wrong_text_fails(scenario_id, text):
    assert ending_with(scenario_id, text) == {"text-wrong"}
