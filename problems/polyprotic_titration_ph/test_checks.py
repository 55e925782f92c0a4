import pytest


def volume_at(ph, pkas, acid, volume, base):
    # Independent: the charge balance is linear in the titrant volume, so it inverts in closed form.
    proton = 10**-ph
    terms = [10 ** -sum(pkas[:lost]) / proton**lost for lost in range(len(pkas) + 1)]
    anion_charge = acid * sum(lost * term for lost, term in enumerate(terms)) / sum(terms)
    acidity = proton - 1e-14 / proton
    return volume * (anion_charge - acidity) / (base + acidity)


@pytest.mark.parametrize(
    ("pkas", "acid", "volume", "base", "curve"),
    [
        ([2.15, 7.20, 12.35], 0.1, 25.0, 0.2, [1.8, 2.5, 4.7, 7.2, 9.7, 12.0, 12.9]),
        ([3.13, 4.76, 6.40], 0.02, 50.0, 0.1, [2.9, 4.0, 5.5, 9.3, 11.5]),
        ([4.76], 0.1, 20.0, 0.1, [8.73, 4.76, 12.3]),
        ([1.25, 4.27], 0.5, 10.0, 5.0, [1.0, 3.0, 14.3]),
    ],
)
def test_curves(candidate, pkas, acid, volume, base, curve):
    volumes = [volume_at(ph, pkas, acid, volume, base) for ph in curve]
    assert list(candidate.polyprotic_titration_ph(pkas, acid, volume, base, volumes)) == pytest.approx(
        curve, abs=2e-3
    )


def test_acetic_acid_before_any_base(candidate):
    assert list(candidate.polyprotic_titration_ph([4.76], 0.1, 25.0, 0.1, [0.0])) == pytest.approx(
        [2.8829], abs=2e-3
    )


def test_water_dominates_a_very_dilute_acid(candidate):
    # Fully dissociated at 1e-7 mol/L, the acid raises [H+] by the golden ratio.
    assert list(candidate.polyprotic_titration_ph([2.0], 1e-7, 25.0, 0.1, [0.0])) == pytest.approx(
        [6.7910], abs=2e-3
    )
