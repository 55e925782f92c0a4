def fit_tight_binding_inhibitor(inhibitor, rates, substrate, km):
    def morrison(total, apparent_ki, enzyme, uninhibited):
        linear = enzyme + total + apparent_ki
        bound = (linear - np.sqrt(linear**2 - 4 * enzyme * total)) / 2
        return uninhibited * (1 - bound / enzyme)

    guess = [np.median(inhibitor), np.median(inhibitor), rates.max()]
    fitted, _ = optimize.curve_fit(morrison, inhibitor, rates, guess, bounds=(0, np.inf))
    apparent_ki, enzyme, uninhibited = fitted
    return apparent_ki, enzyme, uninhibited
