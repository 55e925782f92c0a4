def ideal_gas_pressure(moles, temperature, volume):
    return moles * 8.314 * temperature / volume
