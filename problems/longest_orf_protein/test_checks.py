import pytest


# Independent: each sequence was assembled from the codons of its protein. In the vertebrate
# mitochondrial code (table 2) TGA is Trp, ATA is Met and AGA is a stop.
@pytest.mark.parametrize(
    ("sequence", "table", "expected"),
    [
        pytest.param("CCATGAAATTTGGGTAACC", 1, "MKFG", id="third frame"),
        pytest.param("GTTACCCAAATTTCATGG", 1, "MKFG", id="other strand"),
        pytest.param("ATGAAATAGCATGGCCGAAGAATGA", 1, "MAEE", id="longer of two"),
        pytest.param("ATGAAAATGCCCTAA", 1, "MKMP", id="internal methionine"),
        pytest.param("ATGAAATAAATGCCCCCCCCCCCC", 1, "MK", id="unterminated frame"),
        pytest.param("ATGTGGTAAATGGCCTAAATGAAATAA", 1, "MA", id="tie"),
        pytest.param("ATGAAATGAATAAGACCC", 1, "MK", id="standard code"),
        pytest.param("ATGAAATGAATAAGACCC", 2, "MKWM", id="mitochondrial code"),
        pytest.param("ATACCCCCCATGAAATAA", 2, "MK", id="ATA does not start"),
        pytest.param("ATGTAA", 1, "M", id="shortest frame"),
        pytest.param("CCCGGGTAACC", 1, "", id="no start"),
    ],
)
def test_proteins(candidate, sequence, table, expected):
    assert candidate.longest_orf_protein(sequence, table) == expected
