def stochastic_velocity_rescaling(velocities, masses, n_dof, temperature, tau, dt):
    kinetic = np.einsum("a,rax->r", masses, velocities**2) / 2
    memory = np.exp(-dt / tau)
    noise = (1 - memory) * 0.008314463 * temperature / 2
    new_kinetic = noise * np.random.noncentral_chisquare(n_dof, memory * kinetic / noise)
    return velocities * np.sqrt(new_kinetic / kinetic)[:, None, None]
