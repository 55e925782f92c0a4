import math

import pytest

RT = 8.314462618e-3 * 313.0


def test_flue_gas(candidate):
    # Independent: changes of chemical potential, summed over the streams of a 100 mol feed.
    transfers = [(10.8, 0.9 / 0.12), (1.2, 0.1 / 0.88), (1.2, 1.2 / 88 / 0.12), (86.8, 86.8 / 88 / 0.88)]
    work = RT * sum(moles * math.log(ratio) for moles, ratio in transfers) / 10.8
    assert candidate.minimum_capture_work(0.12, 0.9, 0.9, 313.0) == pytest.approx(work, rel=1e-3)


def test_complete_separation_of_an_equimolar_gas(candidate):
    assert candidate.minimum_capture_work(0.5, 1.0, 1.0, 626.0) == pytest.approx(
        4 * RT * math.log(2), rel=1e-3
    )


def test_skimming_air(candidate):
    assert candidate.minimum_capture_work(4e-4, 1e-3, 1.0, 313.0) == pytest.approx(
        RT * math.log(2500), rel=1e-3
    )


def test_full_recovery_at_low_purity(candidate):
    work = RT * (math.log(0.5 / 0.2) + math.log(0.5 / 0.8) + 3 * math.log(1 / 0.8))
    assert candidate.minimum_capture_work(0.2, 1.0, 0.5, 313.0) == pytest.approx(work, rel=1e-3)
