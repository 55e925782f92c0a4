import pytest
from hypothesis import given
from hypothesis import strategies as st


def test_round_wavenumbers(candidate):
    # Independent: 500 nm is 20,000 cm^-1, so the lines lie at 16,000 and 24,000 cm^-1.
    stokes, anti_stokes = map(float, candidate.raman_wavelengths(500.0, 4000.0))
    assert (stokes, anti_stokes) == pytest.approx((625.0, 416.667), rel=1e-5)


@given(laser=st.floats(200, 1100), shift=st.floats(50, 4200))
def test_lines_are_symmetric_in_energy(candidate, laser, shift):
    stokes, anti_stokes = map(float, candidate.raman_wavelengths(laser, shift))
    assert stokes > laser > anti_stokes
    assert 1 / stokes + 1 / anti_stokes == pytest.approx(2 / laser, rel=1e-5)
