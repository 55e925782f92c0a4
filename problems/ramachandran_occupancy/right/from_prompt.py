import mdtraj as md
import numpy as np


def ramachandran_occupancy(path, phi, psi, half_width):
    traj = md.load(str(path))

    def near(compute, centre):
        quartets, angles = compute(traj)
        offsets = (np.degrees(angles) - centre + 180) % 360 - 180
        return {
            traj.topology.atom(int(q[1])).residue.resSeq: np.abs(column) <= half_width
            for q, column in zip(quartets, offsets.T)
        }

    in_phi, in_psi = near(md.compute_phi, phi), near(md.compute_psi, psi)
    return {number: float(np.mean(in_phi[number] & in_psi[number])) for number in in_phi if number in in_psi}
