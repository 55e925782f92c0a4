import math


def adiabatic_flame_temperature(atoms, heating_value, excess_air, heat_capacities):
    carbon, hydrogen, oxygen = atoms
    need = carbon + hydrogen / 4 - oxygen / 2
    flue = {
        "CO2": carbon,
        "H2O": hydrogen / 2,
        "O2": need * excess_air,
        "N2": need * (1 + excess_air) * 79 / 21,
    }
    slope = sum(n * heat_capacities[gas][1] for gas, n in flue.items())
    cold = sum(n * heat_capacities[gas][0] for gas, n in flue.items()) + slope * 298.15
    heat = 1000 * heating_value
    return 298.15 + 2 * heat / (cold + math.sqrt(cold**2 + 2 * slope * heat))
