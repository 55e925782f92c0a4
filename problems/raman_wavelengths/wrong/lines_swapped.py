def raman_wavelengths(laser_wavelength, raman_shift):
    nm_per_cm = 1e7
    laser = nm_per_cm / laser_wavelength
    return nm_per_cm / (laser + raman_shift), nm_per_cm / (laser - raman_shift)
