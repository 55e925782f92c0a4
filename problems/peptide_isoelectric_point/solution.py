def peptide_isoelectric_point(sequence, pka):
    groups = ["N-term", "C-term", *sequence]
    bases = [pka[group] for group in groups if group in ("N-term", "H", "K", "R")]
    acids = [pka[group] for group in groups if group in ("C-term", "C", "D", "E", "Y")]

    def net_charge(ph):
        positive = sum(1 / (1 + 10 ** (ph - value)) for value in bases)
        negative = sum(1 / (1 + 10 ** (value - ph)) for value in acids)
        return positive - negative

    return optimize.brentq(net_charge, 0, 14)
