def plot_maxwell_construction(temperature, volumes):
    def pressure(volume):
        return 8 * temperature / (3 * volume - 1) - 3 / volume**2

    def work(volume):
        return 8 / 3 * temperature * np.log(3 * volume - 1) + 3 / volume

    figure, axes = plt.subplots()
    axes.plot(volumes, pressure(volumes), label=f"$T/T_c$ = {temperature:g}")
    if temperature < 1:
        # Replacing a trial pressure by the isotherm's mean between the outer roots is Newton's method.
        saturation = pressure(1)
        for _ in range(1):
            liquid, _, vapour = sorted(np.roots([3 * saturation, -saturation - 8 * temperature, 9, -3]))
            saturation = (work(vapour) - work(liquid)) / (vapour - liquid)
        axes.plot([liquid, vapour], [saturation, saturation], "o--", label="Coexistence")
    axes.set(xlabel="Reduced volume", ylabel="Reduced pressure")
    axes.legend()
    return figure
