def photon_energy(wavelength):
    return 6.62607015e-34 * 299792458 / (wavelength * 1e-9)
