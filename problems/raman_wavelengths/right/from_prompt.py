def raman_wavelengths(laser_wavelength, raman_shift):
    laser = 1e7 / laser_wavelength
    return 1e7 / (laser - raman_shift), 1e7 / (laser + raman_shift)
