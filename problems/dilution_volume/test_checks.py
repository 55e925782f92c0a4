import pytest


@pytest.mark.parametrize(
    ("stock", "final", "volume", "needed"),
    [(12.0, 3.0, 500.0, 125.0), (0.5, 0.05, 250.0, 25.0), (2.0, 0.002, 50.0, 0.05)],
)
def test_serial_factors(candidate, stock, final, volume, needed):
    # Independent: 4-, 10- and 1000-fold dilutions take that fraction of the final volume.
    assert candidate.dilution_volume(stock, final, volume) == pytest.approx(needed)


def test_no_dilution_is_all_stock(candidate):
    assert candidate.dilution_volume(0.3, 0.3, 40.0) == pytest.approx(40.0)
