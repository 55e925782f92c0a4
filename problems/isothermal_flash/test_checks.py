import pytest


@pytest.mark.parametrize(
    ("fraction", "liquid", "vapor"),
    [
        (0.3, [0.1, 0.3, 0.6], [0.5, 0.35, 0.15]),
        (0.995, [0.001, 0.049, 0.15, 0.8], [0.7, 0.2, 0.0999, 0.0001]),
        (0.5, [0.4, 0.6], [0.6, 0.4]),
        (0.004, [0.002, 0.998], [0.9, 0.1]),
    ],
)
def test_mixed_phases_separate_again(candidate, fraction, liquid, vapor):
    # Independent: the feed is made by mixing two known phases.
    feed = [(1 - fraction) * x + fraction * y for x, y in zip(liquid, vapor)]
    found, found_liquid, found_vapor = candidate.isothermal_flash(
        feed, [y / x for x, y in zip(liquid, vapor)]
    )
    assert found == pytest.approx(fraction, rel=1e-3)
    assert list(found_liquid) == pytest.approx(liquid, rel=1e-3)
    assert list(found_vapor) == pytest.approx(vapor, rel=1e-3)


@pytest.mark.parametrize(("feed", "k_values"), [([0.1, 0.9], [3.0, 0.4]), ([0.5, 0.5], [1.5, 0.5])])
def test_liquid_up_to_the_bubble_point(candidate, feed, k_values):
    fraction, liquid, vapor = candidate.isothermal_flash(feed, k_values)
    assert (fraction, vapor) == (0.0, None)
    assert list(liquid) == pytest.approx(feed)


@pytest.mark.parametrize(("feed", "k_values"), [([0.9, 0.1], [3.0, 0.4]), ([0.25, 0.75], [0.5, 1.5])])
def test_vapor_from_the_dew_point(candidate, feed, k_values):
    fraction, liquid, vapor = candidate.isothermal_flash(feed, k_values)
    assert (fraction, liquid) == (1.0, None)
    assert list(vapor) == pytest.approx(feed)
