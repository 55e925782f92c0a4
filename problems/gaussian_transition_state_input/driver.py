def exhibit():
    atoms = [
        ("C", (0.0, 0.0, 0.0)),
        ("Cl", (0.0, 0.0, 2.32)),
        ("Cl", (0.0, 0.0, -2.32)),
        ("H", (1.07, 0.0, 0.0)),
        ("H", (-0.535, 0.9266, 0.0)),
        ("H", (-0.535, -0.9266, 0.0)),
    ]
    return gaussian_transition_state_input(atoms, -1, 1, "M062X", "6-31+G(d,p)", "Acetonitrile")
