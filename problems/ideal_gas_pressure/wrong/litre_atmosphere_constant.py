def ideal_gas_pressure(moles, temperature, volume):
    return moles * 0.082057 * temperature / volume
