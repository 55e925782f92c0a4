import math

import pytest


# Independent: each saturated solution is chosen first, and its constants follow without iteration.
@pytest.mark.parametrize(
    ("charges", "formula", "solubility", "pair", "common", "inert"),
    [
        pytest.param((2, -2), (1, 1), 0.015, 0.0048, 0.0, 0.0, id="like gypsum in water"),
        pytest.param((2, -2), (1, 1), 0.010, 0.0048, 0.03, 0.05, id="like gypsum in brine"),
        pytest.param((2, -1), (1, 2), 0.02, 0.007, 0.0, 0.0, id="cationic pair"),
        pytest.param((2, -1), (1, 2), 3e-7, 4e-8, 0.02, 0.1, id="like fluorite in fluoride"),
        pytest.param((1, -2), (2, 1), 0.022, 0.009, 0.04, 0.0, id="anionic pair"),
        pytest.param((3, -2), (2, 3), 2e-5, 1.5e-5, 0.0, 0.01, id="three to two"),
        pytest.param((1, -1), (1, 1), 1.8e-5, 3e-7, 0.0, 0.3, id="like silver chloride"),
    ],
)
def test_saturated_solutions(candidate, charges, formula, solubility, pair, common, inert):
    (plus, minus), (cations, anions) = charges, formula
    cation, anion = cations * solubility - pair, anions * solubility + common - pair
    ions = [
        (cation, plus),
        (anion, minus),
        (pair, plus + minus),
        (inert + abs(minus) * common, 1),
        (inert, -1),
    ]
    strength = sum(amount * charge**2 for amount, charge in ions) / 2
    davies = 0.509 * (strength**0.5 / (1 + strength**0.5) - 0.3 * strength)
    logs = [math.log10(amount) - davies * charge**2 for amount, charge in ions[:3]]
    pksp = -cations * logs[0] - anions * logs[1]
    result = candidate.salt_solubility_davies(pksp, plus, minus, logs[2] - logs[0] - logs[1], common, inert)
    assert result == pytest.approx(solubility, rel=2e-3, abs=0)
