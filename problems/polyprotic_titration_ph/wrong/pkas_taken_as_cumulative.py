def polyprotic_titration_ph(pkas, acid_molarity, acid_volume, base_molarity, base_volumes):
    def net_charge(ph, added):
        weights = np.array([1.0] + [10 ** (ph - pka) for pka in pkas])
        protons_lost = np.average(range(len(weights)), weights=weights)
        solutes = base_molarity * added - protons_lost * acid_molarity * acid_volume
        return solutes / (acid_volume + added) + 10**-ph - 10 ** (ph - 14)

    return [optimize.brentq(net_charge, -2, 16, args=(added,)) for added in base_volumes]
