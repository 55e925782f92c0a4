import mdtraj as md
import numpy as np


def radii(symbols, xyz):
    topology = md.Topology()
    residue = topology.add_residue("MOL", topology.add_chain())
    for symbol in symbols:
        topology.add_atom(symbol, md.element.get_by_symbol(symbol), residue)
    return radius_of_gyration(md.Trajectory(np.array(xyz, dtype=float), topology))
