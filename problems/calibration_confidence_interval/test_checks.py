import math

import pytest

# Independent: the residuals 0.1 * (1, -2, 0, 2, -1) are orthogonal to the line 1 + 2.5 x, so that is the fit,
# with variance 0.1 / 3 and Sxx = 40. Student's t for 3 degrees of freedom is 3.1824 (95%) and 5.8409 (99%).
STANDARDS = [0.0, 2.0, 4.0, 6.0, 8.0]
SIGNALS = [1.1, 5.8, 11.0, 16.2, 20.9]
SCATTER = math.sqrt(0.1 / 3) / 2.5


def test_one_reading_at_the_centre(candidate):
    found = candidate.calibration_confidence_interval(STANDARDS, SIGNALS, [11.0], 0.95)
    assert list(found) == pytest.approx([4.0, 3.1824 * SCATTER * math.sqrt(1 + 1 / 5)], rel=1e-3)


@pytest.mark.parametrize("sign", [1, -1])
def test_replicates_near_the_top_of_a_rising_or_falling_line(candidate, sign):
    signals = [sign * signal for signal in SIGNALS]
    readings = [sign * reading for reading in (18.1, 18.6, 18.8)]
    found = candidate.calibration_confidence_interval(STANDARDS, signals, readings, 0.99)
    assert list(found) == pytest.approx([7.0, 5.8409 * SCATTER * math.sqrt(1 / 3 + 1 / 5 + 9 / 40)], rel=1e-3)


def test_perfect_line_has_no_uncertainty(candidate):
    found = candidate.calibration_confidence_interval([1.0, 2.0, 5.0], [3.0, 5.0, 11.0], [8.0, 9.0], 0.95)
    assert list(found) == pytest.approx([3.75, 0.0], abs=1e-5)
