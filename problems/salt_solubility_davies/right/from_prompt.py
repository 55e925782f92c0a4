import math


def salt_solubility_davies(pksp, cation_charge, anion_charge, log_k_pair, common_anion, inert_salt):
    zc, za = cation_charge, -anion_charge
    p, q = za // math.gcd(zc, za), zc // math.gcd(zc, za)
    background = inert_salt + common_anion * za / 2
    strength = background + common_anion * za**2 / 2
    for _ in range(2000):
        root = math.sqrt(strength)
        log_gamma = -0.509 * (root / (1 + root) - 0.3 * strength)
        product = 10 ** (-pksp - log_gamma * (p * zc**2 + q * za**2))
        pairing = 10 ** (log_k_pair + log_gamma * 2 * zc * za)
        low, high = -60.0, 5.0
        for _ in range(70):
            middle = (low + high) / 2
            anion = 10**middle
            cation = (product / anion**q) ** (1 / p)
            pair = pairing * cation * anion
            if anion + pair * (1 - q / p) > common_anion + cation * q / p:
                high = middle
            else:
                low = middle
        updated = background + (cation * zc**2 + anion * za**2 + pair * (zc - za) ** 2) / 2
        if abs(updated - strength) <= 1e-10 * updated:
            break
        strength = (strength + updated) / 2
    return (cation + pair) / p
