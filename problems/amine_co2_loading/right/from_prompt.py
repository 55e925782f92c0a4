def amine_co2_loading(amine, pressure, henry, k_amine, k_carbamate, k_first, k_second, k_water):
    dissolved = pressure / henry
    low, high = -2.0, 16.0
    for _ in range(60):
        ph = (low + high) / 2
        proton = 10**-ph
        bicarbonate = k_first * dissolved / proton
        carbonate = k_second * bicarbonate / proton
        bound = 0 if k_carbamate is None else bicarbonate / k_carbamate
        free = amine / (1 + proton / k_amine + bound)
        if proton + free * proton / k_amine > bicarbonate + 2 * carbonate + free * bound + k_water / proton:
            low = ph
        else:
            high = ph
    return (dissolved + bicarbonate + carbonate + free * bound) / amine, ph
