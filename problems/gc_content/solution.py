def gc_content(sequence):
    return (sequence.count("G") + sequence.count("C")) / len(sequence)
