def ramachandran_occupancy(path, phi, psi, half_width):
    traj = md.load(path)

    def near(compute, centre):
        quartets, angles = compute(traj)
        inside = np.cos(angles - np.radians(centre)) > np.cos(np.radians(half_width))
        numbers = [traj.topology.atom(index).residue.resSeq for _, index, _, _ in quartets]
        return dict(zip(numbers, inside.T))

    near_phi, near_psi = near(md.compute_phi, phi), near(md.compute_psi, psi)
    columns = zip(near_phi.items(), near_psi.values())
    return {number: np.mean(a & b) for (number, a), b in columns if number in near_psi}
