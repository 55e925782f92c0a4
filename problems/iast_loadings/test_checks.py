import math

import pytest

CO2 = [(3.0, 40.0), (2.2, 0.8)]
N2 = [(2.5, 0.06)]
CH4 = [(1.5, 0.5), (1.8, 0.1), (0.4, 2.0)]


def pure_state(isotherm, spreading):
    low, high = -40.0, 40.0
    for _ in range(60):
        middle = (low + high) / 2
        pressure = math.exp(middle)
        reached = sum(capacity * math.log1p(affinity * pressure) for capacity, affinity in isotherm)
        low, high = (middle, high) if reached < spreading else (low, middle)
    return pressure, sum(capacity / (1 + 1 / (affinity * pressure)) for capacity, affinity in isotherm)


@pytest.mark.parametrize(
    ("isotherms", "fractions", "spreading"),
    [
        pytest.param([CO2, [(0.8, 3.0)]], [0.6, 0.4], 5.0, id="unequal capacities"),
        pytest.param([CO2, N2], [0.995, 0.005], 6.0, id="flue gas"),
        pytest.param([N2, CH4, CO2], [0.001, 0.02, 0.979], 15.0, id="three gases"),
        pytest.param([CO2, N2], [0.9999, 0.0001], 20.0, id="high pressure"),
        pytest.param([CO2, N2], [0.3, 0.7], 0.002, id="near the Henry limit"),
        pytest.param([CH4, N2, CO2], [0.1, 0.0, 0.9], 4.0, id="absent gas"),
        pytest.param([CO2], [1.0], 8.0, id="pure gas"),
    ],
)
def test_reverse_problem(candidate, isotherms, fractions, spreading):
    # Independent: the adsorbed phase is chosen, and the gas in equilibrium with it follows gas by gas.
    states = [pure_state(isotherm, spreading) for isotherm in isotherms]
    pressures = [x * pressure for x, (pressure, _) in zip(fractions, states)]
    total = 1 / sum(x / loading for x, (_, loading) in zip(fractions, states))
    assert list(candidate.iast_loadings(isotherms, pressures)) == pytest.approx(
        [total * x for x in fractions], rel=2e-3, abs=1e-9
    )


def test_equal_capacities_give_competitive_langmuir(candidate):
    loadings = candidate.iast_loadings([[(4.0, 10.0)], [(4.0, 0.5)]], [0.3, 2.0])
    assert list(loadings) == pytest.approx([2.4, 0.8], rel=2e-3)
