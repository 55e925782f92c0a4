import numpy as np


def itc_injection_heats(injections, cell_volume, protein, syringe, sites):
    ligand = enthalpy = 0.0
    heats = []
    for volume in injections:
        kept = 1 - volume / cell_volume
        protein *= kept
        ligand = ligand * kept + syringe * (1 - kept)
        low, high = 0.0, ligand
        for _ in range(100):
            free = (low + high) / 2
            if free + protein * sum(n * free / (kd + free) for n, kd, _ in sites) < ligand:
                low = free
            else:
                high = free
        before = enthalpy * kept
        enthalpy = protein * sum(n * dh * free / (kd + free) for n, kd, dh in sites)
        heats.append((enthalpy - before) * cell_volume * 1e-3)
    return np.array(heats)
