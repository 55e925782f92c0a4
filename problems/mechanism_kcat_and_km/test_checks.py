import pytest

BINDING = [("E", "ES", 5.0, "binding"), ("ES", "E", 120.0, "other")]
SIMPLE = [*BINDING, ("ES", "E", 30.0, "product")]

# Independent: the closed forms that the steady-state treatment of each mechanism gives.
MECHANISMS = {
    "Briggs-Haldane": (SIMPLE, 30.0, (120 + 30) / 5),
    "acyl enzyme": (
        [*BINDING, ("ES", "EA", 40.0, "product"), ("EA", "E", 2.5, "other")],
        40 * 2.5 / (40 + 2.5),
        (120 + 40) / 5 * 2.5 / (40 + 2.5),
    ),
    "reversible chemistry": (
        [("EP", "E", 9.0, "product"), ("EP", "ES", 14.0, "other"), ("ES", "EP", 60.0, "other"), *BINDING],
        60 * 9 / (60 + 14 + 9),
        (120 * 14 + 120 * 9 + 60 * 9) / (5 * (60 + 14 + 9)),
    ),
    "three quarters of the free enzyme is inactive": (
        [("closed", "E", 2.0, "other"), ("E", "closed", 6.0, "other"), *SIMPLE],
        30.0,
        30.0 * 4,
    ),
    "nonproductive binding at twice the affinity": (
        [*SIMPLE, ("E", "SE", 1.0, "binding"), ("SE", "E", 15.0, "other")],
        30.0 / 3,
        30.0 / 3,
    ),
    "two routes to product": (
        [*SIMPLE, ("ES", "F", 10.0, "other"), ("F", "E", 4.0, "product")],
        (30 + 10) / (1 + 10 / 4),
        (120 + 30 + 10) / 5 / (1 + 10 / 4),
    ),
    "slow enzyme with weak binding": (
        [("E", "C", 0.01, "binding"), ("C", "E", 5e3, "other"), ("C", "E", 0.02, "product")],
        0.02,
        500002.0,
    ),
}


@pytest.mark.parametrize("name", MECHANISMS)
def test_mechanisms(candidate, name):
    steps, kcat, km = MECHANISMS[name]
    assert list(candidate.mechanism_kcat_and_km(steps)) == pytest.approx([kcat, km], rel=2e-3)
