from pyscf import gto, scf


def counterpoise_interaction_energy(fragments, charges, basis):
    def energy(real):
        atoms = [
            (symbol if i in real else "ghost-" + symbol, position)
            for i, fragment in enumerate(fragments)
            for symbol, position in fragment
        ]
        mol = gto.M(atom=atoms, basis=basis, charge=sum(charges[i] for i in real), verbose=0)
        return scf.RHF(mol).kernel()

    everything = range(len(fragments))
    return float(2625.4996 * (energy(everything) - sum(energy([i]) for i in everything)))
