import mdtraj as md
import numpy as np


def correlations(waters, box, *arguments):
    """waters has the shape (frames, molecules, 3 atoms, 3)."""
    n_frames, n_waters = waters.shape[:2]
    topology = md.Topology()
    chain = topology.add_chain()
    for number in range(n_waters):
        residue = topology.add_residue("HOH", chain, number + 1)
        oxygen = topology.add_atom("O", md.element.oxygen, residue)
        for name in ("H1", "H2"):
            topology.add_bond(oxygen, topology.add_atom(name, md.element.hydrogen, residue))
    traj = md.Trajectory(waters.reshape(n_frames, -1, 3), topology)
    traj.unitcell_vectors = np.tile(np.diag(box), (n_frames, 1, 1))
    return hydrogen_bond_correlation(traj, *arguments)
