def heavy_atom_count(smiles):
    return sum(character.isalpha() for character in smiles)
