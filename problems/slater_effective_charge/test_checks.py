import pytest

ARGON = "1s2 2s2 2p6 3s2 3p6"
IRON = f"{ARGON} 4s2 3d6"
PLATINUM = f"{ARGON} 4s2 3d10 4p6 5s2 4d10 5p6 6s1 4f14 5d9"


@pytest.mark.parametrize(
    ("subshell", "charge"), [("3d", 6.25), ("4s", 3.75), ("3p", 14.75), ("2s", 21.85), ("1s", 25.7)]
)
def test_every_group_of_iron(candidate, subshell, charge):
    # Independent: the textbook worked example of the rules.
    assert candidate.slater_effective_charge(26, IRON, subshell) == pytest.approx(charge)


@pytest.mark.parametrize(
    ("subshell", "screening"),
    [
        ("4d", 9 * 0.35 + 36),
        ("4f", 13 * 0.35 + 46),
        ("5p", 7 * 0.35 + 32 * 0.85 + 28),
        ("5d", 8 * 0.35 + 68),
        ("6s", 17 * 0.85 + 60),
    ],
)
def test_groups_around_a_filled_f_subshell(candidate, subshell, screening):
    assert candidate.slater_effective_charge(78, PLATINUM, subshell) == pytest.approx(78 - screening)


def test_ions_and_hydrogen(candidate):
    assert candidate.slater_effective_charge(9, "2p6 1s2 2s2", "2p") == pytest.approx(4.85)
    assert candidate.slater_effective_charge(1, "1s1", "1s") == pytest.approx(1.0)
