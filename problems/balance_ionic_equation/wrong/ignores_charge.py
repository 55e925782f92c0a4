import re
from collections import Counter


def balance_ionic_equation(reactants, products):
    def parse(species):
        formula, _, charge = species.partition("^")
        counts, outer = Counter(), []
        for token, digits in re.findall(r"([A-Z][a-z]?|[()\[\]])(\d*)", formula):
            multiple = int(digits or "1")
            if token in "([":
                outer.append(counts)
                counts = Counter()
            elif token in ")]":
                counts = outer.pop() + Counter({key: n * multiple for key, n in counts.items()})
            else:
                counts[token] += multiple
        if charge:
            size = int(charge.rstrip("+-") or "1")
            counts["charge"] = 0 * size
        return counts

    columns = [parse(species) for species in reactants]
    columns += [Counter({key: -n for key, n in parse(species).items()}) for species in products]

    # Integer elimination: each conservation law removes one vector from the basis of balances.
    basis = [[int(i == j) for i in range(len(columns))] for j in range(len(columns))]
    for key in sorted(set().union(*columns)):
        excess = [(sum(n * column[key] for n, column in zip(vector, columns)), vector) for vector in basis]
        basis = [vector for amount, vector in excess if not amount]
        unbalanced = [(amount, vector) for amount, vector in excess if amount]
        if unbalanced:
            scale, pivot = unbalanced.pop()
            basis += [
                [scale * n - amount * p for n, p in zip(vector, pivot)] for amount, vector in unbalanced
            ]
    if len(basis) != 1:
        raise ValueError("the equation has no unique balance")
    (balance,) = basis
    if min(balance) <= 0 <= max(balance):
        raise ValueError("no balance has only positive coefficients")
    divisor = 0
    for n in balance:
        divisor = math.gcd(divisor, n)
    return [abs(n) // divisor for n in balance]
