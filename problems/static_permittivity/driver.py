import mdtraj as md
import numpy as np


def permittivity(molecules, xyz, boxes, charges, temperature):
    topology = md.Topology()
    chain = topology.add_chain()
    for symbols in molecules:
        residue = topology.add_residue("MOL", chain)
        for number, symbol in enumerate(symbols, 1):
            topology.add_atom(f"{symbol}{number}", md.element.get_by_symbol(symbol), residue)
    traj = md.Trajectory(xyz, topology)
    traj.unitcell_vectors = np.array([np.diag(box) for box in boxes])
    return static_permittivity(traj, np.array(charges), temperature)
