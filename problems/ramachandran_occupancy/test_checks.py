import pytest

# Independent: the files were built from these (phi, psi), one pair per model.
#   two_chains.pdb  12: (-60, -45) (-65, -40)  (-120, 130) (-60, -45)
#                   13: (-60, -45) (-150, 175) (-150, -170) (60, 45)
#                   22: (60, 45)   (-60, 140)  (-120, -45) (-70, -30)
#   capped.pdb       2: (-80, 80)  (-175, 170) (170, -175)
#                    3: (-60, -45) (-60, -45)  (-80, 80)


@pytest.mark.parametrize(
    ("basin", "expected"),
    [
        ((-60, -45, 30), {12: 0.75, 13: 0.25, 22: 0.25}),
        ((-135, 160, 40), {12: 0.25, 13: 0.5, 22: 0}),
        ((60, 45, 10), {12: 0, 13: 0.25, 22: 0.25}),
    ],
)
def test_two_uncapped_chains(candidate, basin, expected):
    assert candidate.ramachandran_occupancy("data/two_chains.pdb", *basin) == pytest.approx(
        expected, abs=1e-6
    )


def test_caps_complete_the_terminal_residues(candidate):
    result = candidate.ramachandran_occupancy("data/capped.pdb", 180, 180, 20)
    assert result == pytest.approx({2: 2 / 3, 3: 0}, abs=1e-6)
