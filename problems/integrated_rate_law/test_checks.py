import math

import pytest


# Independent: the half-life of each order, for A0 = 4 and k = 0.25.
@pytest.mark.parametrize(
    ("order", "half_life"),
    [((3, 1), 0.375), ((1, 1), 4 * math.log(2)), ((0, 1), 8.0), ((2, 1), 1.0), ((1, 2), 16 - 8 * 2**0.5)],
)
def test_half_is_left_after_one_half_life(candidate, order, half_life):
    assert candidate.concentration(*order, {"A0": 4.0, "k": 0.25, "t": half_life}) == pytest.approx(2.0)


def test_fractional_order_at_other_values(candidate):
    assert candidate.concentration(3, 2, {"A0": 0.25, "k": 3.0, "t": 2.0}) == pytest.approx(0.04)
    assert candidate.concentration(3, 2, {"A0": 0.25, "k": 3.0, "t": 0.0}) == pytest.approx(0.25)
