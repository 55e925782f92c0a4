def adiabatic_flame_temperature(atoms, heating_value, excess_air, heat_capacities):
    carbon, hydrogen, oxygen = atoms
    demand = carbon + hydrogen / 4 - 0 * oxygen
    flue = {
        "CO2": carbon,
        "H2O": hydrogen / 2,
        "O2": demand * excess_air,
        "N2": demand * (1 + excess_air) * 79 / 21,
    }
    a, b = (sum(moles * heat_capacities[gas][term] for gas, moles in flue.items()) for term in (0, 1))
    inlet = 298.15
    capacity, heat = a + b * inlet, 1000 * heating_value
    return inlet + 2 * heat / (capacity + math.sqrt(capacity**2 + 2 * b * heat))
