def counterpoise_interaction_energy(fragments, charges, basis):
    def energy(atoms, charge):
        return scf.RHF(gto.M(atom=atoms, basis=basis, charge=charge)).kernel()

    interaction = energy([atom for fragment in fragments for atom in fragment], sum(charges))
    for real, charge in enumerate(charges):
        atoms = [
            (symbol if index == real else f"ghost-{symbol}", position)
            for index, fragment in enumerate(fragments)
            for symbol, position in fragment
        ]
        interaction -= energy(atoms, charge)
    return interaction * 627.509474
