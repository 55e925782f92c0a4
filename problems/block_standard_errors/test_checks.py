import math

import numpy as np
import pytest


def test_square_wave(candidate):
    # Independent: n block means of 3 + 1 and 3 - 1 have a standard error of 1 / sqrt(n - 1),
    # and blocks that span a whole period all have the same mean.
    series = 3 + np.tile([1.0] * 4 + [-1.0] * 4, 4)
    expected = [31**-0.5, 15**-0.5, 7**-0.5, 0.0]
    assert list(candidate.block_standard_errors(series, 4)) == pytest.approx(expected, abs=1e-7)


def test_drift(candidate):
    # Independent: n means spaced by d have a standard error of d * sqrt((n + 1) / 12).
    expected = [length * math.sqrt((count + 1) / 12) for length, count in [(1, 23), (2, 11), (4, 5)]]
    assert list(candidate.block_standard_errors(np.arange(23.0), 3)) == pytest.approx(expected, rel=1e-6)


def test_leftover_points_are_dropped_from_the_end(candidate):
    errors = candidate.block_standard_errors(np.array([1.0, 3.0, 6.0, 10.0, 30.0]), 2)
    assert list(errors) == pytest.approx([math.sqrt(546 / 20), 3.0], rel=1e-6)


def test_too_short_a_series(candidate):
    assert list(candidate.block_standard_errors(np.array([1.0, 2.0, 4.0]), 4)) == []
