import math

import pytest

R = 8.314462618e-3
REFORMING = [{"C": 1, "H": 4}, {"H": 2, "O": 1}, {"C": 1, "O": 1}, {"C": 1, "O": 2}, {"H": 2}]
EXHAUST = [{"N": 2}, {"O": 2}, {"H": 2, "O": 1}, {"H": 2}, {"N": 1, "O": 1}, {"O": 1, "H": 1}, {"Ar": 1}]
AMMONIA = [{"N": 2}, {"H": 2}, {"N": 1, "H": 3}]


@pytest.mark.parametrize(
    ("species", "feed", "amounts", "temperature", "pressure", "element_potentials"),
    [
        pytest.param(
            REFORMING,
            [1.0, 3.0, 0.0, 0.0, 0.0],
            [0.2, 1.9, 0.5, 0.3, 2.7],
            1000.0,
            5.0,
            {"C": -0.5, "H": 0.4, "O": -23.0},
            id="steam reforming",
        ),
        pytest.param(
            AMMONIA, [10.0, 30.0, 0.0], [6.0, 18.0, 8.0], 700.0, 200.0, {"N": 1.8, "H": 2.4}, id="ammonia"
        ),
        pytest.param(
            EXHAUST,
            [4.0, 1.0, 0.0, 1.0, 0.0, 0.0, 0.05],
            [3.99998, 0.49997995, 0.9999999, 2e-11, 4e-5, 2e-7, 0.05],
            1000.0,
            0.5,
            {"N": -0.5, "O": -1.5, "H": -13.5, "Ar": -5.4},
            id="traces in lean exhaust",
        ),
    ],
)
def test_mixtures_with_known_minima(
    candidate, species, feed, amounts, temperature, pressure, element_potentials
):
    # Independent: the equilibrium is chosen, and the Gibbs energies that make it the minimum follow from it.
    potentials = [
        sum(element_potentials[element] * count for element, count in formula.items()) for formula in species
    ]
    energies = [
        R * temperature * (mu - math.log(pressure * n / sum(amounts))) for mu, n in zip(potentials, amounts)
    ]
    assert list(
        candidate.gas_equilibrium_composition(species, energies, feed, temperature, pressure)
    ) == pytest.approx(amounts, rel=5e-3, abs=0)


@pytest.mark.parametrize("pressure", [0.1, 10.0])
def test_dissociation_with_dependent_element_balances(candidate, pressure):
    constant = math.exp(-(2 * 51.3 - 97.9) / (R * 298.15))
    degree = math.sqrt(constant / (constant + 4 * pressure))
    amounts = candidate.gas_equilibrium_composition(
        [{"N": 2, "O": 4}, {"N": 1, "O": 2}], [97.9, 51.3], [2.0, 0.0], 298.15, pressure
    )
    assert list(amounts) == pytest.approx([2 * (1 - degree), 4 * degree], rel=5e-3)


def test_lean_methane_burns_out(candidate):
    # Independent: combustion is complete, and what is left of each fuel lies below 1e-12 mol.
    energies = [-34.0, -218.5, -157.6, -395.0, 0.0, 0.0]
    amounts = candidate.gas_equilibrium_composition(
        [*REFORMING, {"O": 2}], energies, [1.0, 0.0, 0.0, 0.0, 0.0, 2.4], 518.0, 20.0
    )
    assert list(amounts) == pytest.approx([0.0, 2.0, 0.0, 1.0, 0.0, 0.4], rel=5e-3, abs=1e-12)


def test_traces_from_a_stoichiometric_feed(candidate):
    # Independent: 2 mol of steam at 1 bar hold x mol of O2 and 2x of H2, so K = x**3 / 2.
    oxygen = (2 * math.exp(-2 * 203.5 / (R * 800.0))) ** (1 / 3)
    amounts = candidate.gas_equilibrium_composition(
        [{"H": 2}, {"O": 2}, {"H": 2, "O": 1}], [0.0, 0.0, -203.5], [2.0, 1.0, 0.0], 800.0, 1.0
    )
    assert list(amounts) == pytest.approx([2 * oxygen, oxygen, 2.0], rel=5e-3, abs=0)
