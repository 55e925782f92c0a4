from itertools import combinations


def tetrahedral_order(traj):
    oxygens = [atom.index for atom in traj.topology.atoms_by_name("O") if atom.residue.name == "HOH"]
    order = []
    for xyz, box in zip(traj.xyz[:, oxygens], traj.unitcell_lengths):
        for centre in xyz:
            arms = xyz - centre
            arms -= box * np.round(arms / box)
            nearest = [arm / np.linalg.norm(arm) for arm in sorted(arms, key=np.linalg.norm)[1:5]]
            order.append(1 - 3 / 8 * sum((a @ b + 1 / 3) ** 2 for a, b in combinations(nearest, 2)))
    return np.reshape(order, (traj.n_frames, len(oxygens)))
