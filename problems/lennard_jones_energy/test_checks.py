import pytest
from hypothesis import given
from hypothesis import strategies as st


def test_argon_at_the_bottom_of_its_well(candidate):
    # Independent: the minimum is -epsilon, at 2^(1/6) sigma.
    assert candidate.lennard_jones_energy(2 ** (1 / 6) * 0.34, 0.996, 0.34) == pytest.approx(-0.996, rel=1e-6)


def test_wall_and_tail(candidate):
    # Independent: 4 (4096 - 64) at half of sigma, and 4 (1/4096 - 1/64) at twice sigma.
    assert candidate.lennard_jones_energy(0.15, 0.5, 0.3) == pytest.approx(8064, rel=1e-6)
    assert candidate.lennard_jones_energy(0.6, 2.0, 0.3) == pytest.approx(-63 / 512, rel=1e-6)


@given(epsilon=st.floats(0.01, 5), sigma=st.floats(0.1, 0.6))
def test_crosses_zero_at_sigma(candidate, epsilon, sigma):
    assert candidate.lennard_jones_energy(sigma, epsilon, sigma) == pytest.approx(0, abs=1e-9)
