import mdtraj as md
import numpy as np


def coefficient(symbols, xyz, cell, times, atom_name, first_lag, last_lag):
    topology = md.Topology()
    chain = topology.add_chain()
    for symbol in symbols:
        topology.add_atom(symbol, md.element.get_by_symbol(symbol), topology.add_residue(symbol, chain))
    traj = md.Trajectory(xyz, topology, time=times)
    traj.unitcell_vectors = np.tile(cell, (len(xyz), 1, 1))
    return wrapped_diffusion_coefficient(traj, atom_name, first_lag, last_lag)
