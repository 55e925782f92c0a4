import numpy as np
from pyscf import gto, scf, tdscf


def cis_excited_states(atoms, basis, n_states):
    mf = scf.RHF(gto.M(atom=atoms, basis=basis, verbose=0)).run()
    cis = tdscf.TDA(mf)
    # Extra roots, because Davidson's method can skip a state.
    cis.nstates = n_states + 5
    cis.kernel()
    return 27.211386 * np.array(cis.e)[:n_states], cis.oscillator_strength(gauge="length")[:n_states]
