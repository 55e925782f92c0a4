import re


def tryptic_peptides(protein, missed_cleavages):
    pieces = re.split("(?<=[KR])(?=[^P])", protein)
    peptides = []
    for start in range(len(pieces)):
        peptide = ""
        for piece in pieces[start : start + missed_cleavages + 1]:
            peptide += piece
            peptides.append(peptide)
    return peptides
