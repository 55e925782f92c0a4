import math

from rdkit import Chem
from rdkit.Chem import Descriptors


def ionic_liquid_co2_molality(cation, anion, co2_fraction):
    plus, minus = Chem.MolFromSmiles(cation), Chem.MolFromSmiles(anion)
    if plus is None or minus is None:
        raise ValueError("invalid SMILES")
    positive, negative = Chem.GetFormalCharge(plus), -Chem.GetFormalCharge(minus)
    if positive <= 0 or negative <= 0:
        raise ValueError("an ion has the wrong charge")
    mass = (negative * Descriptors.MolWt(plus) + positive * Descriptors.MolWt(minus)) / math.gcd(
        positive, negative
    )
    return 1000 * co2_fraction / ((1 - co2_fraction) * mass)
