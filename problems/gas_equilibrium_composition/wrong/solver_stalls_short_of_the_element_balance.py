def gas_equilibrium_composition(species, gibbs_energies, feed, temperature, pressure):
    elements = sorted(set().union(*species))
    atoms = np.array([[formula.get(element, 0) for formula in species] for element in elements])
    potentials = np.array(gibbs_energies) * constants.kilo / (constants.R * temperature) + math.log(pressure)

    def log_fractions(unknowns):
        *element_potentials, _ = unknowns
        return element_potentials @ atoms - potentials

    def residuals(unknowns):
        fractions = np.exp(log_fractions(unknowns))
        balances = np.log(atoms @ fractions / (atoms @ feed)) + unknowns[-1]
        return [*balances, np.log(fractions.sum())]

    # The unknowns are the element potentials and the logarithm of the total amount.
    guess = [*(potentials @ np.linalg.pinv(atoms)), math.log(sum(feed))]
    # A short first step keeps the solver off the plateaus where one species holds all of an element.
    unknowns = optimize.root(residuals, guess, method="lm", options={"factor": constants.centi}).x
    return list(np.exp(log_fractions(unknowns) + unknowns[-1]))
