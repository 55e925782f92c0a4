import math

import pytest


@pytest.mark.parametrize(
    ("temperature", "fractions", "enthalpies"),
    [
        (270.0, [0.87, 0.13], [9.9, 19.0]),
        (410.0, [0.2, 0.5, 0.3], [25.0, 12.0, 17.0]),
        (60.0, [0.25, 0.75], [0.72, 0.94]),
        (1500.0, [0.02, 0.98], [130.0, 60.0]),
    ],
)
def test_liquidus_curves_meet(candidate, temperature, fractions, enthalpies):
    # Independent: the eutectic is chosen, and each melting point follows in closed form.
    melting = [1 / (1 / temperature + 8.31446e-3 * math.log(x) / h) for x, h in zip(fractions, enthalpies)]
    found, liquid = candidate.eutectic_point(melting, enthalpies)
    assert found == pytest.approx(temperature, rel=2e-4)
    assert list(liquid) == pytest.approx(fractions, rel=2e-3)


def test_enantiomers_meet_at_the_racemate(candidate):
    temperature, liquid = candidate.eutectic_point([400.0, 400.0], [25.0, 25.0])
    assert temperature == pytest.approx(366.23, abs=0.1)
    assert list(liquid) == pytest.approx([0.5, 0.5], rel=2e-3)
