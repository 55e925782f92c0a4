import math
import re
from collections import Counter
from fractions import Fraction


def balance_ionic_equation(reactants, products):
    def parse(formula):
        body, _, charge = formula.partition("^")
        stack = [Counter()]
        for token, digits in re.findall(r"([A-Z][a-z]?|[()\[\]])(\d*)", body):
            times = int(digits or 1)
            if token in ("(", "["):
                stack.append(Counter())
            elif token in (")", "]"):
                for symbol, n in stack.pop().items():
                    stack[-1][symbol] += n * times
            else:
                stack[-1][token] += times
        if charge:
            stack[0]["charge"] = int(charge[-1] + (charge[:-1] or "1"))
        return stack[0]

    columns = [(1, parse(f)) for f in reactants] + [(-1, parse(f)) for f in products]
    keys = sorted({key for _, counts in columns for key in counts})
    rows = [[Fraction(sign * counts[key]) for sign, counts in columns] for key in keys]
    rank, free = 0, []
    for j in range(len(columns)):
        found = next((i for i in range(rank, len(rows)) if rows[i][j]), None)
        if found is None:
            free.append(j)
            continue
        rows[rank], rows[found] = rows[found], rows[rank]
        pivot = [value / rows[rank][j] for value in rows[rank]]
        rows = [[a - row[j] * b for a, b in zip(row, pivot)] for row in rows]
        rows[rank] = pivot
        rank += 1
    if len(free) != 1:
        raise ValueError("no unique balance")
    coefficients = [-row[free[0]] for row in rows[:rank]]
    coefficients.insert(free[0], Fraction(1))
    if min(coefficients) <= 0:
        raise ValueError("no positive balance")
    scale = 1
    for value in coefficients:
        scale *= value.denominator // math.gcd(scale, value.denominator)
    return [int(value * scale) for value in coefficients]
