def green_kubo_viscosity(pressure, dt, volume, temperature, max_lag):
    isotropic = np.einsum("tii,jk->tjk", pressure, np.eye(3)) / 3
    shear = (pressure + np.einsum("tij->tji", pressure)) / 2 - isotropic
    n_frames = len(shear)
    correlation = [
        np.sum(shear[lag:] * shear[: n_frames - lag]) / (n_frames - lag) for lag in range(max_lag + 1)
    ]
    # bar^2 fs nm^3 / J is 1e-32 Pa s, or 1e-29 mPa s.
    return float(np.trapz(correlation, dx=dt) * volume * 1e-29 / (10 * 1.380649e-23 * temperature))
