import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st


def parameters_for(lean, rich):
    # Independent: the two equal-activity conditions are linear in the Margules parameters.
    def coefficients(x):
        y = 1 - x
        return np.array([[y * y * (1 - 2 * x), 2 * x * y * y], [2 * y * x * x, x * x * (1 - 2 * y)]])

    ideal = np.log([rich / lean, (1 - rich) / (1 - lean)])
    return np.linalg.solve(coefficients(lean) - coefficients(rich), ideal).tolist()


@pytest.mark.parametrize(
    ("lean", "rich"), [(0.05, 0.8), (0.3, 0.97), (0.1, 0.9), (0.0002, 0.995), (0.36, 0.42), (0.1, 0.45)]
)
def test_coexisting_liquids(candidate, lean, rich):
    first, second = candidate.margules_miscibility_gap(*parameters_for(lean, rich))
    assert [first, 1 - first, second, 1 - second] == pytest.approx([lean, 1 - lean, rich, 1 - rich], rel=2e-3)


@pytest.mark.parametrize(("a12", "a21"), [(1.98, 1.98), (0.0, 0.0), (-3.0, -1.0), (2.1, 1.0), (0.5, 1.5)])
def test_miscible_liquids(candidate, a12, a21):
    assert candidate.margules_miscibility_gap(a12, a21) is None


@given(st.floats(0.001, 0.45))
def test_regular_solutions_split_symmetrically(candidate, lean):
    a = math.log((1 - lean) / lean) / (1 - 2 * lean)
    first, second = candidate.margules_miscibility_gap(a, a)
    assert [first, 1 - second] == pytest.approx([lean, lean], rel=2e-3)
