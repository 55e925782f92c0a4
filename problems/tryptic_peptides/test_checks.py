import pytest
from hypothesis import given
from hypothesis import strategies as st


# Independent: cut by inspection, after each Lys and Arg that no Pro follows.
@pytest.mark.parametrize(
    ("protein", "missed", "expected"),
    [
        ("MAKGGRLLE", 0, ["MAK", "GGR", "LLE"]),
        ("AKPGRPEPKDR", 0, ["AKPGRPEPK", "DR"]),
        ("MAKGGRLLE", 1, ["MAK", "MAKGGR", "GGR", "GGRLLE", "LLE"]),
        ("KKRA", 2, ["K", "KK", "KKR", "K", "KR", "KRA", "R", "RA", "A"]),
        ("AKPGRDK", 5, ["AKPGR", "AKPGRDK", "DK"]),
        ("GHAG", 1, ["GHAG"]),
    ],
)
def test_digests(candidate, protein, missed, expected):
    assert list(candidate.tryptic_peptides(protein, missed)) == expected


@given(st.text("AKRPG", min_size=1, max_size=30))
def test_complete_digest_loses_no_residue(candidate, protein):
    peptides = candidate.tryptic_peptides(protein, 0)
    assert "".join(peptides) == protein
    assert all(peptides)
