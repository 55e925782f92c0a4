import numpy as np


def assert_close(actual, expected, rtol=0, atol=0):
    assert np.shape(actual) == np.shape(expected)
    np.testing.assert_allclose(actual, expected, rtol=rtol, atol=atol)


def band(origin, b_e, alpha, p_numbers, r_numbers):
    def term(v, j):
        return v * origin + (b_e - alpha * (v + 0.5)) * j * (j + 1)

    return (
        {j: term(1, j - 1) - term(0, j) for j in p_numbers},
        {j: term(1, j + 1) - term(0, j) for j in r_numbers},
    )


def test_band_with_missing_lines(candidate):
    # Independent: the lines are differences of term values with known constants.
    constants = (2885.98, 10.593, 0.307)
    lines = band(*constants, [5, 1, 2, 8], [0, 3, 4])
    assert_close(candidate.rovibrational_band_constants(*lines), constants, rtol=1e-6)


def test_one_branch_only(candidate):
    constants = (2143.27, 1.9313, 0.0175)
    for lines in band(*constants, [], [2, 7, 15]), band(*constants, [1, 6, 12, 20], []):
        assert_close(candidate.rovibrational_band_constants(*lines), constants, rtol=1e-5)


def test_every_line_has_equal_weight(candidate):
    constants = (2558.9, 8.465, 0.233)
    p_branch, r_branch = band(*constants, [1, 2], [0, 1])
    # These errors are orthogonal to the model, so that least squares removes them exactly.
    p_branch[2] -= 0.1
    p_branch[1] += 0.2
    r_branch[0] -= 0.2
    r_branch[1] += 0.1
    assert_close(candidate.rovibrational_band_constants(p_branch, r_branch), constants, rtol=1e-5)
