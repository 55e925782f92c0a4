def tryptic_peptides(protein, missed_cleavages):
    sites = [i for i in range(1, len(protein)) if protein[i - 1] in "KR" and protein[i] != "P"]
    cuts = [0, *sites, len(protein)]
    return [
        protein[start:end] for i, start in enumerate(cuts) for end in cuts[i + 1 : i + 2 + missed_cleavages]
    ]
