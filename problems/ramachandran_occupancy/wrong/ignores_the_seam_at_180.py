def ramachandran_occupancy(path, phi, psi, half_width):
    traj = md.load(path)

    def near(compute, centre):
        quartets, angles = compute(traj)
        inside = np.abs(np.degrees(angles) - centre) < half_width
        numbers = [traj.topology.atom(index).residue.resSeq for _, index, _, _ in quartets]
        return dict(zip(numbers, inside.T))

    near_phi, near_psi = near(md.compute_phi, phi), near(md.compute_psi, psi)
    return {number: np.mean(near_phi[number] & near_psi[number]) for number in near_phi if number in near_psi}
