import pytest
from hypothesis import given
from hypothesis import strategies as st


def assert_recovers_equilibrium(candidate, target, ligase, degrader, kd_target, kd_ligase, alpha):
    # Independent: start from the free concentrations, form each complex by mass action and add up the totals.
    with_target = target * degrader / kd_target
    with_ligase = ligase * degrader / kd_ligase
    ternary = alpha * with_target * ligase / kd_ligase
    found = candidate.ternary_complex_concentration(
        target + with_target + ternary,
        ligase + with_ligase + ternary,
        degrader + with_target + with_ligase + ternary,
        kd_target,
        kd_ligase,
        alpha,
    )
    assert found == pytest.approx(ternary, rel=2e-3, abs=0)


@pytest.mark.parametrize(
    "state",
    [
        pytest.param((40.0, 90.0, 12.0, 25.0, 70.0, 15.0), id="cooperative"),
        pytest.param((8.0, 300.0, 55.0, 110.0, 20.0, 0.2), id="anticooperative"),
        pytest.param((200.0, 500.0, 1e-5, 2.0, 30.0, 50.0), id="trace degrader"),
        pytest.param((800.0, 500.0, 1e-13, 0.1, 1.0, 100.0), id="trace of a tight binder"),
        pytest.param((0.002, 0.03, 1e6, 20.0, 150.0, 3.0), id="hook effect"),
    ],
)
def test_regimes(candidate, state):
    assert_recovers_equilibrium(candidate, *state)


@pytest.mark.parametrize("totals", [(0.0, 50.0, 20.0), (50.0, 0.0, 20.0), (50.0, 20.0, 0.0)])
def test_needs_all_three_partners(candidate, totals):
    assert candidate.ternary_complex_concentration(*totals, 10.0, 30.0, 5.0) == pytest.approx(0, abs=1e-6)


@given(st.tuples(*[st.floats(0.5, 100)] * 6))
def test_any_equilibrium(candidate, state):
    assert_recovers_equilibrium(candidate, *state)
