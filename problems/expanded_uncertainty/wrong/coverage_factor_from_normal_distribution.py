def expanded_uncertainty(model, values, uncertainties, correlation, dofs, coverage):
    # Steps in proportion to the uncertainties suit inputs of any size.
    fraction = 0.01
    changes = [model(values + step) - model(values - step) for step in np.diag(fraction * uncertainties)]
    contributions = np.array(changes) / (2 * fraction)
    combined = math.sqrt(contributions @ correlation @ contributions)
    effective_dof = combined**4 / np.sum(contributions**4 / dofs)
    return combined, effective_dof, combined * stats.norm.ppf((1 + coverage) / 2)
