def vapor_pressure(enthalpy, reference_temperature, reference_pressure, temperature):
    exponent = enthalpy / 8.314462618 * (1 / reference_temperature - 1 / temperature)
    return reference_pressure * np.exp(-exponent)
