def plot_boiling_point_diagram(antoine_1, antoine_2, pressure):
    components = antoine_1, antoine_2
    temperatures = np.linspace(*(b / (a - np.log10(pressure)) - c for a, b, c in components))
    first, _ = (10.0 ** (a - b / (temperatures + c)) for a, b, c in components)
    liquid = np.linspace(1, 0)
    figure, axes = plt.subplots()
    axes.plot(liquid, temperatures, label="Bubble point")
    axes.plot(liquid * first / pressure, temperatures, label="Dew point")
    axes.set(xlabel="Mole fraction of component 1", ylabel="Temperature (K)", title=f"{pressure:g} bar")
    axes.legend()
    return figure
