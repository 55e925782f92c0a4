import math

import pytest


# Independent: worked analysis-of-variance tables, with the mean squares given in each case's name.
@pytest.mark.parametrize(
    ("results", "within", "laboratory"),
    [
        pytest.param([[9.0, 11.0], [12.0, 14.0], [15.0, 17.0]], 2, (18 - 2) / 2, id="balanced, 2 and 18"),
        pytest.param(
            [[4.0], [7.0, 9.0], [9.0, 10.0, 11.0, 12.0, 13.0]],
            12 / 5,
            (367 / 16 - 12 / 5) / (17 / 8),
            id="unbalanced, 12/5 and 367/16",
        ),
        pytest.param([[1.0, 5.0], [2.0, 4.2]], 5.21, 0, id="negative estimate, 5.21 and 0.01"),
        pytest.param([[0.5, 0.5], [0.7, 0.7]], 0, 0.02, id="perfect replicates, 0 and 0.04"),
    ],
)
def test_trials(candidate, results, within, laboratory):
    expected = [math.sqrt(within), math.sqrt(within + laboratory)]
    assert list(candidate.interlaboratory_precision(results)) == pytest.approx(expected, rel=1e-5, abs=1e-7)
