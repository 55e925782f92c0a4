def slater_effective_charge(atomic_number, configuration, subshell):
    def group(label):
        return int(label[0]), ["s", "d", "f"].index(label[1].replace("p", "s"))

    own = group(subshell)
    shell, penetrating = int(subshell[0]), subshell[1] in "sp"
    within_group = 0.30 if subshell == "1s" else 0.35
    screening = 0.0
    for term in configuration.split():
        other, electrons = group(term), int(term[2:])
        if other == own:
            screening += within_group * electrons
        elif penetrating and int(term[0]) == shell - 1:
            screening += 0.85 * electrons
        elif other < own:
            screening += electrons
    return atomic_number - screening
