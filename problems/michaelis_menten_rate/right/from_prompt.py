def michaelis_menten_rate(substrate, vmax, km):
    return vmax * substrate / (km + substrate)
