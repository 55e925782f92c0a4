def vft_viscosity_fit(temperatures, viscosities):
    t, logs = np.array(temperatures), np.log10(viscosities)

    def line(vogel):
        return stats.linregress(1 / (t - vogel), logs)

    vogel = optimize.fminbound(lambda vogel: -line(vogel).rvalue, 0, t.min())
    fit = line(vogel)
    decades = 12 - fit.intercept
    glass = vogel + fit.slope / decades
    return vogel, glass, decades * glass / (glass - vogel)
