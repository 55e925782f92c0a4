import sympy


def integrated_rate_law(order):
    start, k, t = sympy.symbols("A0 k t", positive=True)
    power = 1 - sympy.Rational(order)
    if power == 0:
        return start * sympy.exp(-k * t)
    return (start**power - power * k * t) ** (1 / power)
