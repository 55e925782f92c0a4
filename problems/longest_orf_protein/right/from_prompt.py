from Bio.Data import CodonTable


def longest_orf_protein(sequence, table):
    code = CodonTable.unambiguous_dna_by_id[table]
    proteins = []
    for strand in (sequence, sequence[::-1].translate(str.maketrans("ACGT", "TGCA"))):
        for frame in range(3):
            protein = ""
            for start in range(frame, len(strand) - 2, 3):
                codon = strand[start : start + 3]
                if codon in code.stop_codons:
                    proteins.append(protein)
                    protein = ""
                elif protein or codon == "ATG":
                    protein += code.forward_table[codon]
    return min(proteins, key=lambda protein: (-len(protein), protein), default="")
