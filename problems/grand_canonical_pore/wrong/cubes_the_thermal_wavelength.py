import random


def grand_canonical_pore(length, diameter, mass, mu, temperature, n_steps, n_runs):
    thermal = 0.008314463 * temperature
    planck = 0.3990313  # kJ ps / mol
    wavelength = planck / math.sqrt(2 * math.pi * mass * thermal)
    ideal_count = math.exp(mu / thermal) * length / wavelength**3

    def run():
        centres = []
        for inserting in random.choices([True, False], k=n_steps):
            if inserting:
                x = length * random.random()
                fits = all(abs(math.remainder(x - other, length)) > diameter for other in centres)
                if fits and random.random() < ideal_count / (len(centres) + 1):
                    centres.append(x)
            elif random.random() < len(centres) / ideal_count:
                centres.remove(random.choice(centres))
        return centres

    return [run() for _ in range(n_runs)]
