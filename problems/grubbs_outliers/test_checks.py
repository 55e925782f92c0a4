import math
import statistics

import pytest


def with_extreme_value(others, statistic):
    count = len(others) + 1
    squares = statistics.variance(others) * (count - 2)
    gap = statistic * math.sqrt(squares / ((count - 1) ** 3 / count**2 - statistic**2 * (count - 1) / count))
    return [*others, statistics.mean(others) + gap]


def test_indices_refer_to_the_original_list(candidate):
    values = [10.1, 2.0, 10.0, 9.9, 10.2, 11.5, 9.8, 10.0]
    assert list(candidate.grubbs_outliers(values, 0.05)) == [1, 5]


# Independent: tabulated two-sided critical values are 1.715 (5 values, 5%), 1.764 (5 values, 1%)
# and 2.290 (10 values, 5%). Each sample's statistic is set just to one side.
@pytest.mark.parametrize(
    ("count", "alpha", "critical"), [(5, 0.05, 1.715), (5, 0.01, 1.764), (10, 0.05, 2.290)]
)
def test_either_side_of_the_critical_value(candidate, count, alpha, critical):
    others = [5 + 0.1 * step for step in range(count - 1)]
    assert list(candidate.grubbs_outliers(with_extreme_value(others, critical + 0.003), alpha)) == [count - 1]
    assert list(candidate.grubbs_outliers(with_extreme_value(others, critical - 0.003), alpha)) == []


@pytest.mark.parametrize(
    ("values", "expected"),
    [([50.0, 1.0, 1.001], [0]), ([4.0, 4.0, 9.0, 4.0, 4.0], [2]), ([2.0, 2.0, 2.0], []), ([1.0, 99.0], [])],
)
def test_stopping_rules(candidate, values, expected):
    assert list(candidate.grubbs_outliers(values, 0.05)) == expected
