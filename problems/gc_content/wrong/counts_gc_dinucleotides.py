def gc_content(sequence):
    return 2 * sequence.count("GC") / len(sequence)
