def alpha_carbon_rmsf(traj, core):
    # Residue.is_protein misses force-field names such as HIE and CYX.
    alpha = [atom for atom in traj.topology.atoms_by_name("CA") if atom.element.symbol == "C"]
    numbers = [atom.residue.resSeq for atom in alpha]
    trace = traj.atom_slice([atom.index for atom in alpha])
    trace.superpose(trace, atom_indices=np.flatnonzero(np.isin(numbers, core)))
    return dict(zip(numbers, 10 * np.sqrt(trace.xyz.var(axis=0).sum(axis=1))))
