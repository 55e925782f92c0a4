import numpy as np
import pytest


def march(flow, fraction, high, low, permeances, area):
    # Independent: Runge-Kutta steps along a module of given area, with the local permeate found by bisection.
    def fluxes(flows):
        x = float(flows[0] / flows.sum())
        bottom, top = 0.0, 1.0
        for _ in range(32):
            y = (bottom + top) / 2
            co2, n2 = permeances[0] * (high * x - low * y), permeances[1] * (high * (1 - x) - low * (1 - y))
            bottom, top = (y, top) if co2 * (1 - y) > n2 * y else (bottom, y)
        return np.array([co2, n2])

    feed = flows = flow * np.array([fraction, 1 - fraction])
    step = area / 20
    for _ in range(20):
        first = fluxes(flows)
        second = fluxes(flows - step * first / 2)
        third = fluxes(flows - step * second / 2)
        fourth = fluxes(flows - step * third)
        flows = flows - step * (first + 2 * second + 2 * third + fourth) / 6
    passed = feed - flows
    return float(passed[0] / feed[0]), float(passed[0] / passed.sum())


@pytest.mark.parametrize(
    ("flow", "fraction", "high", "low", "permeances", "area"),
    [
        pytest.param(100.0, 0.13, 1.1e5, 2e4, (3.3e-7, 6.6e-9), 2e4, id="flue gas"),
        pytest.param(2.5, 0.45, 2e6, 1e5, (2e-8, 1e-9), 110.0, id="compressed feed"),
        pytest.param(40.0, 0.04, 2e5, 1e5, (5e-7, 2e-8), 5e3, id="limited by the pressure ratio"),
    ],
)
def test_modules_of_known_area(candidate, flow, fraction, high, low, permeances, area):
    recovery, purity = march(flow, fraction, high, low, permeances, area)
    assert list(
        candidate.crossflow_membrane_stage(flow, fraction, high, low, *permeances, recovery)
    ) == pytest.approx([purity, area], rel=2e-3)


def test_vacuum_permeate_follows_rayleigh_distillation(candidate):
    co2, n2 = 2 * 0.9, 8 * (1 - 0.1 ** (1 / 30))
    expected = [co2 / (co2 + n2), (co2 / 3e-7 + n2 / 1e-8) / 1e5]
    assert list(candidate.crossflow_membrane_stage(10.0, 0.2, 1e5, 0.0, 3e-7, 1e-8, 0.9)) == pytest.approx(
        expected, rel=2e-3
    )
