def michaelis_menten_rate(substrate, vmax, km):
    return vmax * km / (km + substrate)
