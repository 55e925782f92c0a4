import pytest

H = ("H", 1.0)
METHANE = [("MOL", [("C", 12.0), H, H, H, H])], [(0, 1), (2, 0), (0, 3), (4, 0)]


def test_deuterated_methanol_with_water_and_dihydrogen(candidate):
    # Independent: carbon pays 2 for each of three hydrogens, and oxygen 1 for a deuterium.
    residues = [
        ("MOH", [("C", 12.0), H, H, H, ("O", 16.0), ("H", 2.0)]),
        ("HOH", [("O", 16.0), H, H]),
        ("HH", [H, H]),
    ]
    bonds = [(0, 1), (2, 0), (0, 3), (0, 4), (5, 4), (6, 7), (8, 6), (9, 10)]
    new, original, rest_copied = candidate.repartition(residues, bonds, 3.0)
    assert new == pytest.approx([6, 3, 3, 3, 15, 3, 16, 1, 1, 1, 1])
    assert original == pytest.approx([12, 1, 1, 1, 16, 2, 16, 1, 1, 1, 1])
    assert rest_copied


def test_undoes_an_earlier_repartitioning(candidate):
    new, _, _ = candidate.repartition(
        [("AMM", [("N", 5.0), *[("H", 4.0)] * 3])], [(0, 1), (0, 2), (0, 3)], 1.0
    )
    assert new == pytest.approx([14, 1, 1, 1])


def test_a_heavy_atom_may_be_as_light_as_its_hydrogens(candidate):
    new, _, _ = candidate.repartition([("MOL", [("C", 12.0), H, H, H])], [(0, 1), (0, 2), (0, 3)], 3.75)
    assert new == pytest.approx([3.75] * 4)


def test_methane_cannot_pay_for_heavier_hydrogens(candidate):
    with pytest.raises(ValueError):
        candidate.repartition(*METHANE, 3.5)
