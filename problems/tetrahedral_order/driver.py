import mdtraj as md
import numpy as np


def order(residue_names, oxygens, boxes):
    """Put a water (HOH) or a carbonyl group (any other name) at each oxygen."""
    topology = md.Topology()
    chain = topology.add_chain()
    owners, offsets = [], []
    for index, residue_name in enumerate(residue_names):
        residue = topology.add_residue(residue_name, chain, index + 1)
        atoms = {"O": [0, 0, 0], "C": [0.12, 0, 0]}
        if residue_name == "HOH":
            atoms = {"O": [0, 0, 0], "H1": [0.096, 0, 0], "H2": [-0.024, 0.093, 0]}
        for name, offset in atoms.items():
            topology.add_atom(name, md.element.get_by_symbol(name[0]), residue)
            owners.append(index)
            offsets.append(offset)
    traj = md.Trajectory(np.array(oxygens)[:, owners] + offsets, topology)
    traj.unitcell_vectors = np.array([np.diag(box) for box in boxes])
    return tetrahedral_order(traj)
