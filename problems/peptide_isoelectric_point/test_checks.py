import math

import pytest

PKA = {"N-term": 9.6, "C-term": 2.3, "C": 8.3, "D": 3.9, "E": 4.2, "H": 6.0, "K": 10.5, "R": 12.5, "Y": 10.1}


@pytest.mark.parametrize(("amine", "acid"), [(9.6, 2.3), (8.0, 3.1)])
def test_only_the_termini_titrate(candidate, amine, acid):
    # Independent: with one acid and one base, the isoelectric point is the mean of their pKa values.
    pka = {**PKA, "N-term": amine, "C-term": acid}
    assert candidate.peptide_isoelectric_point("GASNL", pka) == pytest.approx((amine + acid) / 2, abs=2e-3)


@pytest.mark.parametrize("sequence", ["D", "K", "H", "GCY", "EEEEDA", "RRRRRRRRK", "DRVYIHPFHL", "D" * 400])
def test_net_charge_changes_sign_there(candidate, sequence):
    # Independent: the charge is the number of protons bound, less the number of acidic groups.
    groups = ["N-term", "C-term"] + [residue for residue in sequence if residue in PKA]
    acids = 1 + sum(residue in "CDEY" for residue in sequence)

    def charge(ph):
        return sum(10**-ph / (10**-ph + 10 ** -PKA[group]) for group in groups) - acids

    point = candidate.peptide_isoelectric_point(sequence, PKA)
    assert charge(point - 0.002) > 0 > charge(point + 0.002)


def test_strongly_acidic_side_chains(candidate):
    # Ten equal acids balance the one amine when a tenth of them are ionized.
    pka = {**PKA, "C-term": 1.5, "D": 1.5}
    assert candidate.peptide_isoelectric_point("D" * 9, pka) == pytest.approx(1.5 - math.log10(9), abs=2e-3)
