def salt_solubility_davies(pksp, cation_charge, anion_charge, log_k_pair, common_anion, inert_salt):
    divisor = math.gcd(cation_charge, anion_charge)
    cations, anions = -anion_charge // divisor, cation_charge // divisor
    charges = np.array([cation_charge, anion_charge, cation_charge + anion_charge])
    spectator_strength = inert_salt - anion_charge * common_anion / 2

    def saturate(strength):
        root = np.sqrt(strength)
        log_gamma = -0.509 * charges**2 * (root / (1 + root) - 0.3 * strength)

        def species(log_anion):
            log_cation = -(pksp + anions * log_anion) / cations
            return 10 ** ([log_cation, log_anion, log_k_pair + log_cation + log_anion] - log_gamma)

        def excess_anion(log_anion):
            cation, anion, pair = species(log_anion)
            return anion + pair - common_anion - (cation + pair) * anions / cations

        return species(optimize.brentq(excess_anion, -30, 1))

    def ionic_strength(guess):
        return spectator_strength + saturate(guess) @ charges**2 / 2

    cation, _, _ = saturate(optimize.fixed_point(ionic_strength, spectator_strength, method="iteration"))
    return cation / cations
