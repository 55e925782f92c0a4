import pytest
from hypothesis import given
from hypothesis import strategies as st


def test_five_titres(candidate):
    # Independent: the squared deviations sum to 0.1, so the variance of the mean is 0.1 / (4 * 5).
    assert candidate.standard_error([25.1, 25.2, 25.3, 25.4, 25.5]) == pytest.approx(0.005**0.5, rel=1e-6)


def test_identical_readings(candidate):
    assert candidate.standard_error([7.0, 7.0, 7.0]) == pytest.approx(0, abs=1e-9)


@given(st.floats(-100, 100), st.floats(0.1, 50))
def test_duplicates_give_half_their_difference(candidate, first, gap):
    assert candidate.standard_error([first, first + gap]) == pytest.approx(gap / 2, rel=1e-6)
