def polyprotic_titration_ph(pkas, acid_molarity, acid_volume, base_molarity, base_volumes):
    def ph_at(volume):
        acid = acid_molarity * acid_volume / (acid_volume + volume)
        sodium = base_molarity * volume / (acid_volume + volume)
        low, high = -3.0, 17.0
        for _ in range(60):
            ph = (low + high) / 2
            forms = [1.0]
            for pka in pkas:
                forms.append(forms[-1] * 10 ** (ph - pka))
            anions = acid * sum(i * form for i, form in enumerate(forms)) / sum(forms)
            if sodium + 10**-ph > anions + 10 ** (ph - 14):
                low = ph
            else:
                high = ph
        return ph

    return [ph_at(volume) for volume in base_volumes]
