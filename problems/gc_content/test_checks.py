import pytest
from hypothesis import given
from hypothesis import strategies as st


# Independent: counted base by base.
@pytest.mark.parametrize(
    ("sequence", "expected"), [("GATTACA", 2 / 7), ("GGGCA", 0.8), ("ATTA", 0), ("CCG", 1), ("C", 1)]
)
def test_sequences(candidate, sequence, expected):
    assert candidate.gc_content(sequence) == pytest.approx(expected, abs=1e-4)


@given(st.text("ACGT", min_size=1, max_size=60))
def test_exchanging_strong_and_weak_bases_gives_the_remainder(candidate, sequence):
    exchanged = sequence.translate(str.maketrans("ACGT", "CATG"))
    assert candidate.gc_content(sequence) + candidate.gc_content(exchanged) == pytest.approx(1, abs=2e-4)
