import numpy as np
import pytest

ACETIC = np.array([[-1.5, 0.0, 0.1], [0.0, 0.0, 0.0], [0.6, 1.1, 0.0], [0.7, -1.2, 0.2]])
ROTATION = np.array([[2, -1, 2], [2, 2, -1], [-1, 2, 2]]) / 3
SHIFT = np.array([1.0, -2.0, 2.0])


def rmsd(candidate, smiles, pose_a, pose_b, superpose):
    return candidate.symmetry_corrected_rmsd(smiles, pose_a, pose_b, superpose)


@pytest.mark.parametrize("smiles", ["CC(=O)O", "CC(=O)[O-]", "C[N+](=O)[O-]", "CC(=O)[18OH]"])
def test_exchanged_oxygens_and_a_shift(candidate, smiles):
    # Independent: once the oxygens are matched, every atom has moved by the 3 angstroms of the shift.
    assert rmsd(candidate, smiles, ACETIC, ACETIC[[0, 1, 3, 2]] + SHIFT, False) == pytest.approx(3, abs=1e-4)


def test_different_elements_are_not_exchanged(candidate):
    expected = np.linalg.norm(ACETIC[2] - ACETIC[3]) / np.sqrt(2)
    assert rmsd(candidate, "CC(=O)N", ACETIC, ACETIC[[0, 1, 3, 2]], False) == pytest.approx(
        expected, abs=1e-4
    )


def test_rigid_motion_is_removed(candidate):
    for pose in np.random.default_rng(0).normal(scale=2, size=(10, 4, 3)):
        moved = pose[[0, 1, 3, 2]] @ ROTATION + SHIFT
        assert rmsd(candidate, "CC(=O)O", pose, moved, True) == pytest.approx(0, abs=1e-3)


def test_mirror_image_cannot_be_superposed(candidate):
    # Independent: the best proper fit to a mirror image leaves twice the spread along the thinnest axis.
    pose = np.array([[0.8, 0.8, 0.8], [0, 0, 0], [1.0, -1.0, -1.0], [-1.1, 1.1, -1.1], [-1.2, -1.2, 1.2]])
    expected = 2 * np.sqrt(np.linalg.eigvalsh(np.cov(pose.T, bias=True))[0])
    mirrored = (pose * [1, 1, -1]) @ ROTATION + SHIFT
    assert rmsd(candidate, "FC(Cl)(Br)I", pose, mirrored, True) == pytest.approx(expected, abs=1e-4)


def test_ring_flips_as_a_whole(candidate):
    pose = np.random.default_rng(1).normal(scale=2, size=(7, 3))
    assert rmsd(candidate, "Cc1ccccc1", pose, pose[[0, 1, 6, 5, 4, 3, 2]], False) == pytest.approx(
        0, abs=1e-3
    )
    # Exchanging only the ortho carbons breaks bonds, so either they or the meta carbons stay mismatched.
    gap = min(np.linalg.norm(pose[2] - pose[6]), np.linalg.norm(pose[3] - pose[5]))
    half_flipped = pose[[0, 1, 6, 3, 4, 5, 2]]
    assert rmsd(candidate, "Cc1ccccc1", pose, half_flipped, False) == pytest.approx(
        gap * np.sqrt(2 / 7), abs=1e-4
    )


def test_all_1296_relabellings_of_perfluoro_tert_butanol(candidate):
    pose = np.random.default_rng(2).normal(scale=2, size=(14, 3))
    relabelled = pose[[0, 1, 10, 13, 12, 11, 6, 9, 8, 7, 2, 5, 4, 3]]
    smiles = "OC(C(F)(F)F)(C(F)(F)F)C(F)(F)F"
    assert rmsd(candidate, smiles, pose, relabelled, False) == pytest.approx(0, abs=1e-3)
