def itc_injection_heats(injections, cell_volume, protein, syringe, sites):
    counts, kds, enthalpies = np.array(sites, dtype=float).T

    def bound(free, protein):
        return protein * counts * free / (kds + free)

    def excess(free, protein, ligand):
        return free + bound(free, protein).sum() - ligand

    ligand = stored = 0.0
    heats = []
    for volume in injections:
        kept = 1 - volume / cell_volume
        ligand = ligand * kept + syringe * volume / cell_volume
        free = optimize.brentq(excess, 0, ligand, args=(protein, ligand))
        # uL times uM times kJ/mol is nanojoules.
        enthalpy = cell_volume * (bound(free, protein) @ enthalpies) / 1000
        heats.append(enthalpy - stored * kept)
        stored = enthalpy
    return np.array(heats)
