def peng_robinson_saturation(temperature, critical_temperature, critical_pressure, acentric_factor):
    if temperature >= critical_temperature:
        raise ValueError("no phases coexist at or above the critical temperature")
    reduced = temperature / critical_temperature
    kappa = 0.37464 + 1.54226 * acentric_factor - 0.26992 * acentric_factor**2
    b = 0.0777961 * constants.R * critical_temperature / critical_pressure
    attraction = 0.4572355 / 0.0777961 * (1 + kappa * (1 - math.sqrt(reduced))) ** 2 / reduced

    # Volumes are in units of b, and pressures in units of RT/b.
    free, well = np.poly1d([1, -1]), np.poly1d([1, 2, -1])
    numerator, denominator = well - free * attraction, free * well

    def volumes(pressure):
        roots = (numerator - denominator * pressure).roots.real
        return np.array([roots.min(), roots.max()])

    def gibbs_difference(pressure):
        v, root = volumes(pressure), math.sqrt(2)
        cohesion = attraction / (2 * root) * np.log((v + 1 + root) / (v + 1 - root))
        liquid, vapor = pressure * v - np.log(free(v)) - cohesion
        return liquid - vapor

    turning = (numerator.deriv() * denominator - numerator * denominator.deriv()).roots
    *_, liquid_spinodal, vapor_spinodal = np.sort(turning.real)
    low, high = (numerator(v) / denominator(v) for v in (liquid_spinodal, vapor_spinodal))
    pressure = optimize.brentq(gibbs_difference, max(low, constants.pico), high, xtol=constants.atto)
    liquid, vapor = volumes(pressure) * b
    return pressure * constants.R * temperature / b, liquid, vapor
