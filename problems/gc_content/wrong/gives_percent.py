def gc_content(sequence):
    return 100 * (sequence.count("G") + sequence.count("C")) / len(sequence)
