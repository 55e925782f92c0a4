def alpha_carbon_rmsf(traj, core):
    alpha = [atom for atom in traj.topology.atoms_by_name("CA") if atom.residue.is_protein]
    numbers = [atom.residue.resSeq for atom in alpha]
    trace = traj.atom_slice([atom.index for atom in alpha])
    trace.superpose(trace, atom_indices=np.flatnonzero(np.isin(numbers, core)))
    return dict(zip(numbers, 10 * np.sqrt(trace.xyz.var(axis=0).sum(axis=1))))
