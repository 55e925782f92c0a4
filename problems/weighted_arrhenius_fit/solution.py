def weighted_arrhenius_fit(temperatures, rate_constants, uncertainties):
    weights = rate_constants / uncertainties
    abscissa = -1000 / (constants.R * temperatures)
    fitted, covariance = np.polyfit(abscissa, np.log(rate_constants), 1, w=weights, cov="unscaled")
    energy, log_prefactor = fitted
    energy_error, log_prefactor_error = np.sqrt(np.diag(covariance))
    return energy, energy_error, log_prefactor, log_prefactor_error
