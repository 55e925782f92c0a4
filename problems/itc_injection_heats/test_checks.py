import numpy as np
import pytest


def titration_through(free_ligand, cell_volume, protein, syringe, sites):
    # Independent: choose the free ligand after each injection. The mass balance is then linear in the
    # injected volume, so the volumes and heats follow with no equilibrium to solve.
    volumes, heats = [], []
    ligand = enthalpy_per_protein = 0.0
    for free in free_ligand:
        occupied = [count * free / (kd + free) for count, kd, _ in sites]
        bound = protein * sum(occupied)
        share = (free + bound - ligand) / (syringe + bound - ligand)
        protein *= 1 - share
        ligand = free + protein * sum(occupied)
        before = enthalpy_per_protein
        enthalpy_per_protein = sum(n * enthalpy for n, (_, _, enthalpy) in zip(occupied, sites))
        volumes.append(share * cell_volume)
        heats.append(1e-3 * cell_volume * protein * (enthalpy_per_protein - before))
    return volumes, heats


@pytest.mark.parametrize(
    ("free_ligand", "experiment"),
    [
        pytest.param([0.1, 0.4, 1.5, 6, 20], (200.0, 20.0, 250.0, [(1, 0.8, -40.0)]), id="one site"),
        pytest.param([2, 9, 30, 90], (1400.0, 35.0, 900.0, [(1.8, 12.0, 22.0)]), id="endothermic"),
        pytest.param(
            [0.005, 0.05, 1, 5, 25],
            (200.0, 15.0, 600.0, [(1, 0.02, -55.0), (2, 6.0, 18.0)]),
            id="two classes",
        ),
    ],
)
def test_isotherms(candidate, free_ligand, experiment):
    volumes, expected = titration_through(free_ligand, *experiment)
    heats = candidate.itc_injection_heats(volumes, *experiment)
    assert np.shape(heats) == (len(volumes),)
    assert list(heats) == pytest.approx(expected, rel=2e-3)


def test_tight_binding_takes_up_all_the_ligand(candidate):
    # Independent: each microlitre of 100 uM ligand is 0.1 nmol, which at -50 kJ/mol gives -5 microjoules.
    heats = candidate.itc_injection_heats([0.5, 2.0, 2.0], 200.0, 50.0, 100.0, [(1, 1e-3, -50.0)])
    assert list(heats) == pytest.approx([-2.5, -10.0, -10.0], rel=2e-3)
