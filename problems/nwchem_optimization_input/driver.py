def exhibit():
    atoms = [("O", (0.0, 0.0, 0.1173)), ("H", (0.0, 0.7572, -0.4692)), ("H", (0.0, -0.7572, -0.4692))]
    return nwchem_optimization_input(atoms, 1, 2, "cc-pVDZ")
