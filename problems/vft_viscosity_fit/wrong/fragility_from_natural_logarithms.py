def vft_viscosity_fit(temperatures, viscosities):
    t, logs = np.array(temperatures), np.log10(viscosities)

    def line(vogel):
        return stats.linregress(1 / (t - vogel), logs)

    vogel = optimize.fminbound(lambda vogel: -line(vogel).rvalue, 0, t.min())
    fit = line(vogel)
    decades = 15 - fit.intercept  # 1e12 Pa s is 1e15 mPa s.
    glass = vogel + fit.slope / decades
    return vogel, glass, math.log(10) * decades * glass / (glass - vogel)
