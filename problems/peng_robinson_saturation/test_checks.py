import numpy as np
import pytest

R = 8.314462618
CARBON_DIOXIDE = (304.13, 7.377e6, 0.224)


def maxwell_construction(temperature, tc, pc, omega):
    # Independent: equal areas under the isotherm by quadrature, with no fugacity expression.
    kappa = np.polyval([-0.26992, 1.54226, 0.37464], omega)
    a = 0.4572355 * (R * tc) ** 2 / pc * (1 + kappa * (1 - (temperature / tc) ** 0.5)) ** 2
    b, rt = 0.0777961 * R * tc / pc, R * temperature
    pressure = pc * 10 ** (7 / 3 * (1 + omega) * (1 - tc / temperature))
    for _ in range(8):
        cubic = [
            pressure,
            pressure * b - rt,
            a - 3 * pressure * b**2 - 2 * rt * b,
            pressure * b**3 + rt * b**2 - a * b,
        ]
        liquid, _, vapor = np.sort(np.roots(cubic))
        edges = np.linspace(np.log(liquid - b), np.log(vapor - b), 4001)
        free = np.exp((edges[1:] + edges[:-1]) / 2)
        isotherm = rt / free - a / (free**2 + 4 * b * free + 2 * b**2)
        pressure = np.sum(isotherm * free) * (edges[1] - edges[0]) / (vapor - liquid)
    return [pressure, liquid, vapor]


@pytest.mark.parametrize(
    ("temperature", "fluid"),
    [
        pytest.param(273.15, CARBON_DIOXIDE, id="carbon dioxide"),
        pytest.param(300.0, (647.1, 22.064e6, 0.344), id="cold water"),
        pytest.param(100.0, (190.56, 4.599e6, 0.011), id="methane"),
        pytest.param(301.0, CARBON_DIOXIDE, id="near the critical point"),
        pytest.param(285.0, (617.7, 2.11e6, 0.49), id="cold decane"),
    ],
)
def test_equal_areas(candidate, temperature, fluid):
    expected = maxwell_construction(temperature, *fluid)
    assert list(candidate.peng_robinson_saturation(temperature, *fluid)) == pytest.approx(expected, rel=5e-3)


@pytest.mark.parametrize("temperature", [304.13, 350.0])
def test_no_saturation_from_the_critical_point(candidate, temperature):
    with pytest.raises(ValueError):
        candidate.peng_robinson_saturation(temperature, *CARBON_DIOXIDE)
