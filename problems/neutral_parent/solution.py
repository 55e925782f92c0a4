def neutral_parent(smiles):
    fragments = Chem.GetMolFrags(Chem.MolFromSmiles(smiles), asMols=True)
    parent = max(fragments, key=lambda fragment: fragment.GetNumHeavyAtoms())
    ionized = Chem.MolFromSmarts("[$([+1;!H0;!$(*~[-1,-2,-3])]),$([-1;!$(*~[+1,+2,+3])])]")
    for (index,) in parent.GetSubstructMatches(ionized):
        atom = parent.GetAtomWithIdx(index)
        atom.SetNumExplicitHs(atom.GetTotalNumHs() - atom.GetFormalCharge())
        atom.SetFormalCharge(0)
    Chem.SanitizeMol(parent)
    return Chem.MolToSmiles(parent)
