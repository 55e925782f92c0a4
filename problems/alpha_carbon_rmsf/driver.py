import mdtraj as md
import numpy as np


def fluctuations(numbers, n_calcium, xyz, core):
    """Return the answer, and how far it moved any coordinate. A residue is N, CA and C."""
    topology = md.Topology()
    protein = topology.add_chain()
    for number in numbers:
        residue = topology.add_residue("ALA", protein, number)
        for name in ("N", "CA", "C"):
            topology.add_atom(name, md.element.get_by_symbol(name[0]), residue)
    for number in range(n_calcium):
        ion = topology.add_residue("CA", topology.add_chain(), 200 + number)
        topology.add_atom("CA", md.element.calcium, ion)
    traj = md.Trajectory(xyz, topology)
    before = traj.xyz.copy()
    result = alpha_carbon_rmsf(traj, core)
    return result, np.abs(traj.xyz - before).max()
