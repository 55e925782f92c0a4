def ternary_complex_concentration(target, ligase, degrader, kd_target, kd_ligase, alpha):
    def complexes(free):
        coupling = alpha * free / ((kd_target + free) * (kd_ligase + free))
        linear = 1 + coupling * (target + ligase)
        root = math.sqrt(linear**2 - 4 * coupling**2 * target * ligase)
        ternary = 2 * coupling * target * ligase / (linear + root)
        with_target = (target - ternary) * free / (kd_target + free)
        with_ligase = (ligase - ternary) * free / (kd_ligase + free)
        return with_target, with_ligase, ternary

    def excess(free):
        return free + sum(complexes(free)) - degrader

    # Tight binding leaves less free degrader than the default absolute tolerance.
    *_, ternary = complexes(optimize.brentq(excess, 0, degrader, xtol=np.finfo(float).tiny))
    return ternary
