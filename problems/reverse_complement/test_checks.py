import pytest
from hypothesis import given
from hypothesis import strategies as st


# Independent: paired base by base; the EcoRI site GAATTC is its own reverse complement.
@pytest.mark.parametrize(
    ("sequence", "expected"), [("ATGC", "GCAT"), ("GATTACA", "TGTAATC"), ("GAATTC", "GAATTC"), ("A", "T")]
)
def test_sequences(candidate, sequence, expected):
    assert candidate.reverse_complement(sequence) == expected


@given(st.text("ACGT", min_size=1, max_size=60))
def test_twice_gives_the_original_strand(candidate, sequence):
    assert candidate.reverse_complement(candidate.reverse_complement(sequence)) == sequence
