import math

import pytest

R = 8.314462618e-3
TEMPERATURES = [298.0, 273.0, 333.0]
GRIDS = [[0.2, 1.0, 2.6, 3.5], [0.5, 1.7, 3.1, 4.4], [0.1, 0.8, 2.1, 3.0]]
# Independent: on this Temkin surface log pressure is linear in loading, and the heat is 42 - 4 q.
TEMKIN = [
    [(1e6 * math.exp(0.3 * q - (42 - 4 * q) / (R * t)), q) for q in grid]
    for t, grid in zip(TEMPERATURES, GRIDS)
]


@pytest.mark.parametrize("loading", [1.4, 2.8, 0.5, 3.0])
def test_heat_falls_with_coverage(candidate, loading):
    assert candidate.isosteric_heat(TEMPERATURES, TEMKIN, loading) == pytest.approx(
        42 - 4 * loading, rel=1e-3
    )


def test_two_isotherms_suffice(candidate):
    assert candidate.isosteric_heat(TEMPERATURES[:2], TEMKIN[:2], 3.4) == pytest.approx(28.4, rel=1e-3)


def test_every_temperature_enters_the_fit(candidate):
    # At 1000/T = 2.8, 3.0, 3.2 and 3.4, the least-squares slope of these points is -3400 K.
    temperatures = [1000 / inverse for inverse in (2.8, 3.0, 3.2, 3.4)]
    isotherms = [[(math.exp(log - 1), 1.0), (math.exp(log + 1), 2.0)] for log in (4.0, 3.9, 2.5, 2.2)]
    assert candidate.isosteric_heat(temperatures, isotherms, 1.5) == pytest.approx(3400 * R, rel=1e-3)


@pytest.mark.parametrize("loading", [0.4, 3.2])
def test_no_extrapolation(candidate, loading):
    with pytest.raises(ValueError):
        candidate.isosteric_heat(TEMPERATURES, TEMKIN, loading)
