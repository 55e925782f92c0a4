import math


def galvanic_cell_voltage(first, second, temperature):
    def potential(standard, charge, concentration):
        return standard + 8.314 * temperature / (charge * 96485) * math.log(concentration)

    return abs(potential(*first) - potential(*second))
