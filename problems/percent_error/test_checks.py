import pytest


# Independent: each measurement is its accepted value moved by a round percentage.
@pytest.mark.parametrize(
    ("measured", "accepted", "expected"),
    [(2.835, 2.7, 5.0), (0.6, 0.8, 25.0), (-49.0, -50.0, 2.0), (-2.0, 4.0, 150.0), (18.0, 18.0, 0.0)],
)
def test_measurements(candidate, measured, accepted, expected):
    assert candidate.percent_error(measured, accepted) == pytest.approx(expected, rel=1e-6)
