import sympy


def concentration(numerator, denominator, values):
    """Evaluate the rate law of order numerator/denominator at the named values."""
    order = numerator if denominator == 1 else sympy.Rational(numerator, denominator)
    law = integrated_rate_law(order)
    return complex(law.subs({symbol: values[symbol.name] for symbol in law.free_symbols}))
