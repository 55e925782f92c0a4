import mdtraj as md


def distances(sequence, n_waters, xyz):
    """Each amino acid has the atoms N, CA, C and O, and each water one O."""
    topology = md.Topology()
    peptide = topology.add_chain()
    for number, name in enumerate(sequence, 1):
        residue = topology.add_residue(name, peptide, number)
        for atom in ("N", "CA", "C", "O"):
            topology.add_atom(atom, md.element.get_by_symbol(atom[0]), residue)
    for number in range(n_waters):
        water = topology.add_residue("HOH", topology.add_chain(), 100 + number)
        topology.add_atom("O", md.element.oxygen, water)
    return end_to_end_distance(md.Trajectory(xyz, topology))
