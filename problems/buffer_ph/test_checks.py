import pytest
from hypothesis import given
from hypothesis import strategies as st


@pytest.mark.parametrize(
    ("pka", "acid", "base", "ph"), [(4.76, 0.02, 0.2, 5.76), (9.25, 0.5, 0.05, 8.25), (7.2, 0.1, 0.2, 7.501)]
)
def test_unequal_buffers(candidate, pka, acid, base, ph):
    # Independent: a tenfold excess moves the pH by one unit, and a twofold excess by 0.301.
    assert candidate.buffer_ph(pka, acid, base) == pytest.approx(ph, abs=0.005)


def test_equimolar_buffer_sits_at_the_pka(candidate):
    assert candidate.buffer_ph(6.35, 0.05, 0.05) == pytest.approx(6.35, abs=0.005)


@given(st.floats(3, 11), st.floats(0.01, 1), st.floats(0.01, 1))
def test_swapping_acid_and_base_mirrors_the_ph(candidate, pka, first, second):
    assert candidate.buffer_ph(pka, first, second) + candidate.buffer_ph(pka, second, first) == pytest.approx(
        2 * pka, abs=0.01
    )
