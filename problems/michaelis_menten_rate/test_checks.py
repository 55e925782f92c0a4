import pytest


# Independent: the rate is half of vmax at Km, a tenth at Km / 9 and nine tenths at 9 Km.
@pytest.mark.parametrize(
    ("substrate", "vmax", "km", "expected"),
    [(2.5, 12.0, 2.5, 6.0), (0.05, 70.0, 0.45, 7.0), (36.0, 0.2, 4.0, 0.18)],
)
def test_fractions_of_vmax(candidate, substrate, vmax, km, expected):
    assert candidate.michaelis_menten_rate(substrate, vmax, km) == pytest.approx(expected, rel=1e-6)


def test_saturates_at_vmax(candidate):
    assert candidate.michaelis_menten_rate(1e7, 3.0, 0.8) == pytest.approx(3.0, rel=1e-6)


def test_no_substrate_gives_no_rate(candidate):
    assert candidate.michaelis_menten_rate(0.0, 3.0, 0.8) == 0
