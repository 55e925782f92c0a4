import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.metrics import cohen_kappa_score

from fumehood.scores.agreement import cohen_kappa, ordinal_alpha, pairwise_agreement


def test_alpha_matches_krippendorffs_worked_example():
    # Four raters and twelve units, with gaps.
    units = ["111", "2232", "3333", "3333", "2222", "1234", "4444", "1121", "2222", "555", "11", "3"]
    assert ordinal_alpha([list(map(int, unit)) for unit in units]) == pytest.approx(0.815, abs=0.0005)


@settings(max_examples=30)
@given(st.lists(st.tuples(st.booleans(), st.booleans()), max_size=30))
def test_kappa_agrees_with_scikit_learn(more):
    pairs = [(True, False), *more]
    assert cohen_kappa(pairs) == pytest.approx(cohen_kappa_score(*zip(*pairs, strict=True)))


def test_agreement_is_undefined_where_nothing_varies_or_nothing_is_shared():
    assert ordinal_alpha([[5, 5], [5, 5], [1]]) is None
    assert cohen_kappa([(True, True)]) is None
    assert pairwise_agreement([[True]]) is None


def test_pairwise_agreement_weighs_each_sample_alike():
    assert pairwise_agreement([[True, True], [True, True, False]]) == pytest.approx((1 + 1 / 3) / 2)
