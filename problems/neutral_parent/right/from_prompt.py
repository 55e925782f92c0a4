from rdkit import Chem


def neutral_parent(smiles):
    fragments = Chem.GetMolFrags(Chem.MolFromSmiles(smiles), asMols=True)
    mol = max(fragments, key=lambda fragment: fragment.GetNumHeavyAtoms())
    changing = [
        atom
        for atom in mol.GetAtoms()
        if (atom.GetFormalCharge() == -1 or (atom.GetFormalCharge() == 1 and atom.GetTotalNumHs()))
        and not any(other.GetFormalCharge() * atom.GetFormalCharge() < 0 for other in atom.GetNeighbors())
    ]
    for atom in changing:
        atom.SetNumExplicitHs(atom.GetTotalNumHs() - atom.GetFormalCharge())
        atom.SetNoImplicit(True)
        atom.SetFormalCharge(0)
    Chem.SanitizeMol(mol)
    return Chem.MolToSmiles(mol)
