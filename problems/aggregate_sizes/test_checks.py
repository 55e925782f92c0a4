import numpy as np

# Independent: molecules lie end to end on a line, so the gaps can be read off. With
# starts d apart, heavy atoms are d - 0.14 nm apart, and a hydrogen is at d - 0.24 nm.
MOLECULE = np.array([[0, 0, 0], [0.14, 0, 0], [0.24, 0, 0]])
BOX = np.diag([5.0, 4.0, 4.0])


def row(*starts):
    return [MOLECULE + np.array([start, 1, 1]) for start in starts]


def test_chains_form_and_break(candidate):
    frames = [row(3.0, 0.5, 1.4, 0.95, 3.45), row(0.5, 1.05, 1.6, 2.15, 2.7), row(0.2, 2.0, 0.65, 1.55, 1.1)]
    assert candidate.sizes(["MOH"] * 5, frames, BOX, "MOH", 0.35) == [[3, 2], [1, 1, 1, 1, 1], [5]]


def test_other_molecules_do_not_bridge(candidate):
    frames = [row(0.5, 0.95, 1.4, 1.85)]
    names = ["MOH", "LIG", "MOH", "MOH"]
    assert candidate.sizes(names, frames, BOX, "MOH", 0.35) == [[2, 1]]
    assert candidate.sizes(names, frames, BOX, "MOH", 0.8) == [[3]]
    assert candidate.sizes(names, frames, BOX, "LIG", 0.35) == [[1]]


def test_contacts_through_the_faces_of_a_triclinic_cell(candidate):
    cell = np.array([[4.0, 0, 0], [1.5, 3.5, 0], [-1.0, 1.2, 3.2]])
    corner = np.array([[0.1, 0.1, 0.1], [0.1, -0.2, 0.1], [0.1, 0.1, -0.2], [2, 2, 2]])
    xyz = (corner[:, None] + MOLECULE) @ np.linalg.inv(cell) % 1 @ cell
    assert candidate.sizes(["MOH"] * 4, [xyz], cell, "MOH", 0.35) == [[3, 1]]
