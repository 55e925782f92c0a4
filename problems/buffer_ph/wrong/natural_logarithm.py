def buffer_ph(pka, acid_concentration, base_concentration):
    return pka + math.log(base_concentration / acid_concentration)
