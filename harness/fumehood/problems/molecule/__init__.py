"""Molecules between SMILES, names and descriptions, after section III D of White et al."""
