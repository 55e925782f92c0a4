import re


def longest_orf_protein(sequence, table):
    proteins = []
    for strand in (sequence, str(Seq(sequence).reverse_complement())):
        for reading in re.findall("(?=(ATG(?:...)*))", strand):
            protein, stop, _ = str(Seq(reading).translate()).partition("*")
            if stop:
                proteins.append(protein)
    return max(sorted(proteins), key=len, default="")
