import pytest

HYDROGEN = [("H", (0.0, 0.0, 0.0)), ("H", (0.0, 0.0, 0.740848))]  # 1.4 bohr
MIXED_ALKALI = [("Li", (0.0, 0.0, 0.0)), ("Na", (0.0, 0.0, 2.9))]
NOBLE_PAIR = [("He", (0.0, 0.0, 0.0)), ("Ne", (0.0, 3.0, 0.0))]


def test_hydrogen_has_no_core(candidate):
    # Independent: the two-level closed form, with Szabo and Ostlund's integrals for H2 at 1.4 bohr.
    exchange, gap = 0.1813, 0.6703 + 0.5782
    energy = candidate.frozen_core_mp2_energy(HYDROGEN, "sto-3g")
    assert float(energy) == pytest.approx(-(exchange**2) / (2 * gap), rel=2e-3)


def test_first_elements_of_two_periods(candidate):
    energy = candidate.frozen_core_mp2_energy(MIXED_ALKALI, "sto-3g")
    assert float(energy) == pytest.approx(-0.0141395, abs=3e-6)


def test_noble_gases_keep_their_valence_shells(candidate):
    energy = candidate.frozen_core_mp2_energy(NOBLE_PAIR, "6-31g")
    assert float(energy) == pytest.approx(-0.1245602, abs=3e-6)
