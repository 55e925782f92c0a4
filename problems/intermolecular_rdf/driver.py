import mdtraj as md
import numpy as np


def distribution(molecules, xyz, cells, *arguments):
    topology = md.Topology()
    chain = topology.add_chain()
    for symbols in molecules:
        residue = topology.add_residue("MOL", chain)
        for symbol in symbols:
            topology.add_atom(symbol, md.element.get_by_symbol(symbol), residue)
    traj = md.Trajectory(np.array(xyz), topology)
    traj.unitcell_vectors = np.array(cells)
    return intermolecular_rdf(traj, *arguments)
