def membrane_ideal_selectivity(co2_permeability, n2_permeability):
    return co2_permeability / n2_permeability
