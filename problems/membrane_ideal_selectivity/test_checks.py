import pytest


@pytest.mark.parametrize(
    ("co2", "n2", "selectivity"), [(150.0, 3.0, 50.0), (6.0, 0.25, 24.0), (2.0, 8.0, 0.25)]
)
def test_membranes(candidate, co2, n2, selectivity):
    assert candidate.membrane_ideal_selectivity(co2, n2) == pytest.approx(selectivity)


def test_knudsen_pores(candidate):
    # Independent: Knudsen flow goes as the inverse root of molar mass, which gives 0.798.
    assert candidate.membrane_ideal_selectivity(900 / 44.01**0.5, 900 / 28.01**0.5) == pytest.approx(
        0.798, rel=1e-3
    )
