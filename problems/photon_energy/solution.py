def photon_energy(wavelength):
    planck, speed_of_light = 6.62607015e-34, 2.99792458e8
    return planck * speed_of_light / (wavelength * 1e-9)
