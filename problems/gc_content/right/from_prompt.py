def gc_content(sequence):
    return sum(base in "GC" for base in sequence) / len(sequence)
