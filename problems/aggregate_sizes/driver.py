import mdtraj as md
import numpy as np


def sizes(residue_names, xyz, cell, residue_name, cutoff):
    """Every residue has the atoms C, O and HO."""
    topology = md.Topology()
    chain = topology.add_chain()
    for number, name in enumerate(residue_names, 1):
        residue = topology.add_residue(name, chain, number)
        for atom in ("C", "O", "HO"):
            topology.add_atom(atom, md.element.get_by_symbol(atom[0]), residue)
    traj = md.Trajectory(np.reshape(xyz, (len(xyz), -1, 3)), topology)
    traj.unitcell_vectors = np.tile(cell, (len(xyz), 1, 1))
    return [list(frame) for frame in aggregate_sizes(traj, residue_name, cutoff)]
