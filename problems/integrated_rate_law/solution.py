import sympy


def integrated_rate_law(order):
    initial, k, t = sympy.symbols("A0 k t")
    if order == 1:
        return initial * sympy.exp(-k * t)
    power = sympy.S.One - order
    return (initial**power - power * k * t) ** (1 / power)
