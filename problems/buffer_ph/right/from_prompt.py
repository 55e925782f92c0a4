import math


def buffer_ph(pka, acid_concentration, base_concentration):
    return pka + math.log10(base_concentration / acid_concentration)
