import pytest

HELIUM_PAIR = [[("He", (0.0, 0.0, 0.0))], [("He", (0.0, 0.0, 1.5))]]
ION_CLUSTER = [
    [("H", (0.0, 0.0, 0.0))],
    [("H", (0.0, 0.0, 2.4)), ("H", (0.0, 0.0, 3.15))],
    [("H", (0.0, 0.9, 5.8))],
]
H5_CATION = [
    [("H", (0.0, 0.0, 0.0)), ("H", (0.0, 0.435, -0.753)), ("H", (0.0, -0.435, -0.753))],
    [("H", (0.37, 0.0, 1.6)), ("H", (-0.37, 0.0, 1.6))],
]


def test_helium_pair(candidate):
    # Independent: a separate SCF program over closed-form s-type Gaussian integrals gives this value.
    energy = candidate.counterpoise_interaction_energy(HELIUM_PAIR, [0, 0], "6-31g")
    assert float(energy) == pytest.approx(51.596, abs=0.02)


def test_three_fragments_with_a_net_charge(candidate):
    energy = candidate.counterpoise_interaction_energy(ION_CLUSTER, [-1, 0, -1], "6-31g")
    # Independent: the same separate program.
    assert float(energy) == pytest.approx(250.29, abs=0.1)


def test_bound_cluster_is_negative(candidate):
    # Independent: the same separate program.
    energy = candidate.counterpoise_interaction_energy(H5_CATION, [1, 0], "6-31g")
    assert float(energy) == pytest.approx(-4.620, abs=0.02)
