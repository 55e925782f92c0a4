import numpy as np
import pytest


def debye_susceptibility(mean_square_dipole, volume, temperature):
    """Work in SI units from a dipole in e nm and a volume in nm^3."""
    numerator = mean_square_dipole * (1.602177e-19 * 1e-9) ** 2
    return numerator / (3 * 8.854188e-12 * volume * 1e-27 * 1.380649e-23 * temperature)


def test_one_freely_turning_dipole(candidate):
    # Independent: Debye's result for a dilute polar gas, with a dipole of 0.04 e nm.
    directions = np.vstack([np.eye(3), -np.eye(3)])
    xyz = np.stack([0.03 + 0.1 * directions, np.full((6, 3), 0.03)], axis=1) % 1.0
    result = candidate.permittivity([["H", "F"]], xyz, np.ones((6, 3)), [0.4, -0.4], 300.0)
    assert result - 1 == pytest.approx(debye_susceptibility(0.04**2, 1.0, 300), rel=2e-3)


def test_polarised_mixture_at_constant_pressure(candidate):
    random = np.random.RandomState(3)
    molecules = [["O", "H", "H"]] * 8 + [["Ar"]] + [["H", "F"]] * 4
    charges = np.array([-0.82, 0.41, 0.41] * 8 + [0] + [0.45, -0.45] * 4)
    owner = np.repeat(np.arange(13), [len(molecule) for molecule in molecules])
    boxes = random.uniform(0.8, 1.2, (7, 3))
    centres = random.uniform(0, 1, (7, 13, 3)) * boxes[:, None]
    whole = centres[:, owner] + random.uniform(-0.06, 0.06, (7, 33, 3)) + np.outer(charges, [0, 0, 0.04])
    dipoles = np.einsum("a,tax->tx", charges, whole)
    fluctuation = (dipoles**2).sum(axis=1).mean() - (dipoles.mean(axis=0) ** 2).sum()
    expected = debye_susceptibility(fluctuation, boxes.prod(axis=1).mean(), 350)
    result = candidate.permittivity(molecules, whole % boxes[:, None], boxes, charges, 350.0)
    assert result - 1 == pytest.approx(expected, rel=2e-3)


def test_sliding_a_molecule_polarises_nothing(candidate):
    xyz = (np.array([[0.1, 0.2, 0.3], [0.2, 0.2, 0.3]]) + 0.25 * np.arange(5)[:, None, None]) % 1.0
    result = candidate.permittivity([["H", "F"]], xyz, np.ones((5, 3)), [0.4, -0.4], 250.0)
    assert result == pytest.approx(1, abs=1e-4)
