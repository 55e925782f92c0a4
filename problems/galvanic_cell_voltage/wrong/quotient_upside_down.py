def galvanic_cell_voltage(first, second, temperature):
    thermal_voltage = constants.k * temperature / constants.e

    def potential(standard, charge, concentration):
        return standard - thermal_voltage / charge * math.log(concentration)

    return abs(potential(*first) - potential(*second))
