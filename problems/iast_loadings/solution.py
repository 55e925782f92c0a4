def iast_loadings(isotherms, partial_pressures):
    sites = [np.transpose(isotherm) for isotherm in isotherms]

    def residuals(log_pure):
        pure = np.exp(log_pure)
        spreading = [capacity @ np.log1p(affinity * p) for (capacity, affinity), p in zip(sites, pure)]
        return [*np.diff(np.log(spreading)), np.log(np.sum(partial_pressures / pure))]

    pure = np.exp(optimize.root(residuals, np.zeros(len(sites)), method="lm").x)
    fractions = partial_pressures / pure
    loadings = [
        capacity @ (affinity * p / (1 + affinity * p)) for (capacity, affinity), p in zip(sites, pure)
    ]
    return list(fractions / np.sum(fractions / loadings))
