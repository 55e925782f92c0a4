def photon_energy(wavelength):
    planck, speed_of_light = 1.054571817e-34, 2.99792458e8
    return planck * speed_of_light / (wavelength * 1e-9)
