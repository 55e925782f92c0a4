import pytest


# Independent: each neutral solution is chosen first, and its constants follow from the mass-action laws.
@pytest.mark.parametrize(
    ("ph", "free", "carbamate", "bicarbonate", "carbonate", "dissolved"),
    [
        pytest.param(8.6, 0.35, 2.1, 0.3, 0.02, 0.002, id="rich primary amine"),
        pytest.param(10.2, 4.2, 0.36, 0.006, 0.008, 8e-7, id="lean primary amine"),
        pytest.param(6.9, 0.01, 0.3, 1.7, 0.001, 0.45, id="high pressure"),
        pytest.param(9.3, 2.5, 0.0, 0.4, 0.06, 4e-4, id="tertiary amine"),
        pytest.param(10.6, 0.009, 1e-4, 2e-4, 4e-4, 3e-8, id="hydroxide matters"),
        pytest.param(4.0, 1e-9, 0.0, 3e-4, 2e-10, 0.06, id="protons matter"),
    ],
)
def test_speciation(candidate, ph, free, carbamate, bicarbonate, carbonate, dissolved):
    proton, k_water, henry = 10**-ph, 2.9e-14, 4200.0
    protonated = carbamate + bicarbonate + 2 * carbonate + k_water / proton - proton
    amine = free + protonated + carbamate
    loading, found_ph = candidate.amine_co2_loading(
        amine,
        henry * dissolved,
        henry,
        free * proton / protonated,
        free * bicarbonate / carbamate if carbamate else None,
        bicarbonate * proton / dissolved,
        carbonate * proton / bicarbonate,
        k_water,
    )
    assert loading == pytest.approx((carbamate + bicarbonate + carbonate + dissolved) / amine, rel=2e-3)
    assert found_ph == pytest.approx(ph, abs=2e-3)
