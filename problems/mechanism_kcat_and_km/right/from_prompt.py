from fractions import Fraction


def turnover(steps, substrate):
    forms = sorted({form for step in steps for form in step[:2]})
    size = len(forms)
    rows = [[Fraction(0)] * (size + 1) for _ in forms]
    for source, destination, constant, kind in steps:
        rate = Fraction(constant) * (substrate if kind == "binding" else 1)
        rows[forms.index(source)][forms.index(source)] -= rate
        rows[forms.index(destination)][forms.index(source)] += rate
    rows[-1] = [Fraction(1)] * (size + 1)
    for i in range(size):
        pivot = [value / rows[i][i] for value in rows[i]]
        rows = [[value - row[i] * top for value, top in zip(row, pivot)] for row in rows]
        rows[i] = pivot
    return sum(
        rows[forms.index(source)][-1] * Fraction(k) for source, _, k, kind in steps if kind == "product"
    )


def mechanism_kcat_and_km(steps):
    # The rate law is exactly hyperbolic, so two exact points fix the Lineweaver-Burk line.
    at_one, at_two = 1 / turnover(steps, 1), 1 / turnover(steps, 2)
    slope = 2 * (at_one - at_two)
    kcat = 1 / (at_one - slope)
    return float(kcat), float(slope * kcat)
