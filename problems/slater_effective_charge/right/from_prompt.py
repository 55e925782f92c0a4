def slater_effective_charge(atomic_number, configuration, subshell):
    def group(label):
        return int(label[0]), {"s": 0, "p": 0, "d": 1, "f": 2}[label[1]]

    own = group(subshell)
    shielding = 0.0
    for term in configuration.split():
        other, count = group(term), int(term[2:])
        if term[:2] == subshell:
            count -= 1
        if other == own:
            shielding += count * (0.30 if own[0] == 1 else 0.35)
        elif other < own:
            shielding += count * (0.85 if own[1] == 0 and other[0] == own[0] - 1 else 1.0)
    return atomic_number - shielding
