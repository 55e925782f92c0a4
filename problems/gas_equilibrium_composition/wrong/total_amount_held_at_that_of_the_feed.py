def gas_equilibrium_composition(species, gibbs_energies, feed, temperature, pressure):
    elements = sorted(set().union(*species))
    atoms = np.array([[formula.get(element, 0) for formula in species] for element in elements])
    standard = np.array(gibbs_energies) * constants.kilo / (constants.R * temperature) + math.log(pressure)
    amounts = np.full(len(species), np.mean(feed))

    # Newton steps on the logarithms of the amounts; the multipliers are the element potentials.
    for _ in range(500):
        affinities = -standard - np.log(amounts / amounts.sum())
        # Summed exactly, or the rounding of the major species would swamp the traces.
        missing = [math.fsum([*np.repeat(feed, row), *np.repeat(-amounts, row)]) for row in atoms]
        held = atoms @ amounts
        matrix = np.block([[(atoms * amounts) @ atoms.T, held[:, None]], [held, np.zeros(1)]])
        right = [*(missing - atoms @ (amounts * affinities)), -amounts @ affinities]
        *potentials, growth = np.linalg.lstsq(matrix, right, rcond=None)[0]
        # Measured from the element potentials, the affinities vanish at equilibrium and add no rounding.
        standard = standard - potentials @ atoms
        steps = affinities + potentials @ atoms + growth
        amounts = amounts * np.exp(np.tanh(steps))
    return list(amounts / amounts.sum() * sum(feed))
