def reverse_complement(sequence):
    return str(Seq(sequence).reverse_complement())
