import pytest


# Independent: each equation was balanced by half-reactions or by inspection.
@pytest.mark.parametrize(
    ("left", "right", "coefficients"),
    [
        ("MnO4^- Fe^2+ H^+", "Mn^2+ Fe^3+ H2O", [1, 5, 8, 1, 5, 4]),
        ("C8H18 O2", "CO2 H2O", [2, 25, 16, 18]),
        ("Ca3(PO4)2 SiO2 C", "CaSiO3 P4 CO", [2, 6, 10, 6, 1, 10]),
        ("Cr2O7^2- H^+ e^-", "Cr^3+ H2O", [1, 14, 6, 2, 7]),
        ("Fe^3+ [Fe(CN)6]^4-", "Fe4[Fe(CN)6]3", [4, 3, 1]),
        ("Cu Ag^+", "Cu^2+ Ag", [1, 2, 1, 2]),
        ("CaCO3", "CaO CO2", [1, 1, 1]),
        ("Co CO", "Co2(CO)8", [2, 8, 1]),
        ("WO4^2- H^+", "[H2W12O42]^10- H2O", [12, 14, 1, 6]),
        (
            "K4[Fe(CN)6] KMnO4 H2SO4",
            "KHSO4 Fe2(SO4)3 MnSO4 HNO3 CO2 H2O",
            [10, 122, 299, 162, 5, 122, 60, 60, 188],
        ),
    ],
)
def test_balances(candidate, left, right, coefficients):
    assert list(candidate.balance_ionic_equation(left.split(), right.split())) == coefficients


@pytest.mark.parametrize(
    ("left", "right"),
    [
        pytest.param("H2 O2", "NH3", id="no balance"),
        pytest.param("Fe^2+", "Fe^3+", id="charge is not conserved"),
        pytest.param("C O2", "CO CO2", id="two independent reactions"),
        pytest.param("H2 H2O", "O2", id="species on the wrong side"),
        pytest.param("H2 O2 N2", "H2O", id="species that takes no part"),
    ],
)
def test_refusals(candidate, left, right):
    with pytest.raises(ValueError):
        candidate.balance_ionic_equation(left.split(), right.split())
