import math


def ionic_liquid_co2_molality(cation, anion, co2_fraction):
    positive, negative = Chem.MolFromSmiles(cation), Chem.MolFromSmiles(anion)
    if positive is None or negative is None:
        raise ValueError("invalid SMILES")
    plus, minus = Chem.GetFormalCharge(positive), -Chem.GetFormalCharge(negative)
    if plus <= 0 or minus <= 0:
        raise ValueError("a salt needs a positive and a negative ion")
    mass = (minus * Descriptors.MolWt(positive) + plus * Descriptors.MolWt(negative)) / math.gcd(plus, minus)
    return 1000 * co2_fraction / ((1 - co2_fraction) * mass)
