def solvent_regeneration_energy(
    amine_mass_fraction,
    amine_molar_mass,
    lean_loading,
    rich_loading,
    heat_capacity,
    approach,
    desorption_heat,
    overhead_co2_fraction,
    vaporization_heat,
):
    if rich_loading <= lean_loading:
        raise ValueError("the rich loading must exceed the lean loading")
    cyclic_capacity = 1000 * amine_mass_fraction / amine_molar_mass * (rich_loading - lean_loading)
    sensible = heat_capacity * approach / cyclic_capacity
    latent = vaporization_heat * (1 - overhead_co2_fraction) / overhead_co2_fraction
    return (desorption_heat + sensible + latent) / 44.01
