def mechanism_kcat_and_km(steps):
    forms = sorted({source for source, *_ in steps} - {"E"})

    def unit(form):
        return np.array([name == form for name in forms], dtype=float)

    def total(terms):
        return sum(terms, np.zeros(len(forms)))

    # Relative to E, each form's population is a resting part plus a part proportional to substrate.
    drain = sum(k * np.outer(unit(old) - unit(new), unit(old)) for old, new, k, _ in steps)
    resting_inflow = total(k * unit(new) for old, new, k, kind in steps if old == "E" and kind != "binding")
    binding_inflow = total(k * unit(new) for _, new, k, kind in steps if kind == "binding")
    release = total(k * unit(old) for old, _, k, kind in steps if kind == "product")
    resting = np.linalg.solve(drain, resting_inflow)
    working = np.linalg.solve(drain, binding_inflow)
    return release @ working / working.sum(), (1 + resting.sum()) / working.sum()
