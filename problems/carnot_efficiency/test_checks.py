import pytest


@pytest.mark.parametrize(
    ("hot", "cold", "efficiency"), [(400.0, 300.0, 0.25), (1500.0, 300.0, 0.8), (20.0, 2.0, 0.9)]
)
def test_engines(candidate, hot, cold, efficiency):
    assert candidate.carnot_efficiency(hot, cold) == pytest.approx(efficiency)


def test_engine_produces_no_entropy(candidate):
    # Independent: the rejected heat carries exactly the entropy that came in.
    rejected = 1 - candidate.carnot_efficiency(823.0, 291.0)
    assert rejected / 291.0 == pytest.approx(1 / 823.0)
