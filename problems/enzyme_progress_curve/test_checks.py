import math

import numpy as np
import pytest


def time_to_reach(product, substrate, vmax, km, kp, half_life):
    # Independent: the integrated rate law gives the time for each product concentration in closed form.
    work = km * (1 + substrate / kp) * math.log(substrate / (substrate - product)) + (1 - km / kp) * product
    decay = math.log(2) / half_life
    return -math.log1p(-decay * work / vmax) / decay


@pytest.mark.parametrize(
    ("products", "assay"),
    [
        ([5.0, 30.0, 60.0, 85.0], (100.0, 2.0, 40.0, 25.0, 300.0)),
        ([0.0, 0.2, 1.0, 1.9], (2.0, 0.5, 15.0, 400.0, 90.0)),
        ([400.0], (500.0, 3.0, 5.0, 0.8, 1e5)),
    ],
)
def test_integrated_rate_law(candidate, products, assay):
    curve = candidate.enzyme_progress_curve([time_to_reach(product, *assay) for product in products], *assay)
    assert np.shape(curve) == (len(products),)
    assert list(curve) == pytest.approx(products, rel=3e-3, abs=1e-6)


def test_stable_enzyme_converts_everything(candidate):
    curve = candidate.enzyme_progress_curve([2000.0, 4000.0], 50.0, 1.0, 20.0, 60.0, 1e9)
    assert list(curve) == pytest.approx([50.0, 50.0], rel=3e-3)
