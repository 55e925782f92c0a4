def amine_co2_loading(amine, pressure, henry, k_amine, k_carbamate, k_first, k_second, k_water):
    dissolved = pressure / henry

    def speciate(ph):
        proton = 10**-ph
        bicarbonate = k_first * dissolved / proton
        carbonate = k_second * bicarbonate / proton
        bound = 0 if k_carbamate is None else bicarbonate / k_carbamate
        free = amine / (1 + proton / k_amine + bound)
        cations = proton + free * proton / k_amine
        anions = k_water / proton + bicarbonate + carbonate + free * bound
        return cations - anions, dissolved + bicarbonate + carbonate + free * bound

    ph = optimize.brentq(lambda ph: speciate(ph)[0], 0, 14)
    _, absorbed = speciate(ph)
    return absorbed / amine, ph
