def gibbs_energy(enthalpy, temperature, entropy):
    return float(enthalpy - temperature * entropy)
