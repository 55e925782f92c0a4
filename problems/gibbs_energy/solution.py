def gibbs_energy(enthalpy, temperature, entropy):
    return enthalpy - temperature * entropy
