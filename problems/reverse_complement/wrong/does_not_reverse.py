def reverse_complement(sequence):
    return str(Seq(sequence).complement())
