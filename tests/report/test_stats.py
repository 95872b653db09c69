import pytest

from toolconform.report.stats import mcnemar, percent, wilson


@pytest.mark.parametrize(
    ("passed", "judged", "interval"),
    [(81, 263, (0.2553, 0.3662)), (15, 148, (0.0624, 0.1605)), (0, 20, (0, 0.1611)), (1, 29, (0.0061, 0.1718))],
)
def test_wilson(passed, judged, interval):
    assert wilson(passed, judged) == pytest.approx(interval, abs=5e-5)


@pytest.mark.parametrize(
    ("broke", "fixed", "p"), [(0, 0, 1), (3, 3, 1), (5, 0, 2 / 32), (0, 6, 2 / 64), (2, 8, 2 * 56 / 1024), (5000, 0, 0)]
)
def test_mcnemar(broke, fixed, p):
    assert mcnemar(broke, fixed) == p


def test_rounding_never_claims_all_or_none():
    assert [percent(rate) for rate in (0, 0.001, 0.666, 0.999, 1)] == [0, 1, 67, 99, 100]
