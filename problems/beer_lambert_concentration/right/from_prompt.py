def beer_lambert_concentration(absorbance, molar_absorptivity, path_length):
    return absorbance / (molar_absorptivity * path_length)
