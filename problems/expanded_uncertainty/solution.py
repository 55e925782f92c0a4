def expanded_uncertainty(model, values, uncertainties, correlation, dofs, coverage):
    # Steps in proportion to the uncertainties suit inputs of any size. Much smaller ones would be lost
    # in the rounding of a precisely known input.
    steps = np.diag(0.01 * uncertainties)
    contributions = np.zeros(len(values))
    for index in np.flatnonzero(uncertainties):
        above, below = values + steps[index], values - steps[index]
        contributions[index] = uncertainties[index] * (model(above) - model(below)) / (above - below)[index]
    combined = math.sqrt(contributions @ correlation @ contributions)
    effective_dof = combined**4 / np.sum(contributions**4 / dofs)
    return combined, effective_dof, combined * stats.t.ppf((1 + coverage) / 2, effective_dof)
