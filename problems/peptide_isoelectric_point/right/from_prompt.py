def peptide_isoelectric_point(sequence, pka):
    bases = [pka["N-term"]] + [pka[residue] for residue in sequence if residue in "HKR"]
    acids = [pka["C-term"]] + [pka[residue] for residue in sequence if residue in "CDEY"]
    low, high = 0.0, 14.0
    while high - low > 1e-7:
        ph = (low + high) / 2
        if sum(1 / (1 + 10 ** (ph - pk)) for pk in bases) > sum(1 / (1 + 10 ** (pk - ph)) for pk in acids):
            low = ph
        else:
            high = ph
    return low
