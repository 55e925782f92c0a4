import pytest


def assert_hits(hits, indices, similarities):
    assert [index for index, _ in hits] == indices
    assert [similarity for _, similarity in hits] == pytest.approx(similarities, abs=1e-6)


def test_small_alcohols(candidate):
    # Independent: ethanol has 6 distinct atom environments. It shares 2 of the 3 in methanol,
    # 5 of the 8 in propanol and none with benzene.
    hits = candidate.similarity_search("CCO", ["CO", "c1ccccc1", "CCCO", "OCC"], 2, 2048, 0.1)
    assert_hits(hits, [3, 2, 0], [1, 5 / 9, 2 / 7])


def test_radius_zero_sees_only_atom_types_and_ties_keep_their_order(candidate):
    hits = candidate.similarity_search("CCO", ["CO", "CCCCO", "CCCO"], 0, 2048, 0.0)
    assert_hits(hits, [1, 2, 0], [1, 1, 2 / 3])


def test_threshold_is_inclusive(candidate):
    assert_hits(candidate.similarity_search("CCO", ["CCCO", "C(O)C"], 2, 2048, 1.0), [1], [1])


def test_unreadable_entries_keep_their_index(candidate):
    hits = candidate.similarity_search("CCO", ["C1CC", "C(C)(C)(C)(C)C", "CCCO"], 2, 2048, 0.0)
    assert_hits(hits, [2], [5 / 9])


def test_a_two_bit_vector_saturates(candidate):
    hits = candidate.similarity_search("CC(=O)Oc1ccccc1C(=O)O", ["CN1CCCC1c1cccnc1"], 2, 2, 0.0)
    assert_hits(hits, [0], [1])


def test_no_hits(candidate):
    assert_hits(candidate.similarity_search("CCO", ["c1ccccc1"], 2, 1024, 0.5), [], [])
