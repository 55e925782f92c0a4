def crossflow_membrane_stage(
    feed_flow, co2_fraction, feed_pressure, permeate_pressure, co2_permeance, n2_permeance, recovery
):
    def n2_per_co2(n2, co2):
        x = co2 / (co2 + n2)
        co2_drive, n2_drive = co2_permeance * feed_pressure * x, n2_permeance * feed_pressure * (1 - x)
        # The ratio of the two fluxes is the positive root of a quadratic.
        linear = co2_drive - n2_drive - permeate_pressure * (co2_permeance - n2_permeance)
        return (np.sqrt(linear**2 + 4 * co2_drive * n2_drive) - linear) / (2 * co2_drive)

    co2_in, n2_in = feed_flow * co2_fraction, feed_flow * (1 - co2_fraction)
    co2_passed = co2_in * recovery
    _, n2_out = integrate.odeint(n2_per_co2, n2_in, [co2_in, co2_in - co2_passed]).ravel()
    n2_passed = n2_in - n2_out
    # The two driving forces sum to the total pressure difference everywhere.
    area = (co2_passed / co2_permeance + n2_passed / n2_permeance) / (feed_pressure - permeate_pressure)
    return co2_passed / (co2_passed + n2_passed), area
