import pytest

HYDROGEN = [("H", (0.0, 0.0, 0.0)), ("H", (0.0, 0.0, 0.740848))]  # 1.4 bohr
WATER = [("O", (0.0, 0.0, 0.0)), ("H", (0.866812, 0.677228, 0.0)), ("H", (-0.866812, 0.677228, 0.0))]


def test_hydrogen(candidate):
    # Independent: Szabo and Ostlund's minimal-basis H2 at 1.4 bohr.
    assert float(candidate.hartree_fock_energy(HYDROGEN, "sto-3g", 0)) == pytest.approx(-1.1167, abs=1e-4)


def test_cation_in_another_basis(candidate):
    atoms = [("He", (0.0, 0.0, 0.0)), ("H", (0.0, 0.774, 0.0))]
    energy = candidate.hartree_fock_energy(atoms, "6-31g", 1)
    assert float(energy) == pytest.approx(-2.909842, abs=1e-5)


def test_water(candidate):
    assert float(candidate.hartree_fock_energy(WATER, "sto-3g", 0)) == pytest.approx(-74.94208, abs=2e-5)
