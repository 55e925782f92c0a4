"""Small problem folders and nlcc-data checkouts for tests. A file given as None is left out."""

MOLES = {
    "problem.toml": 'topics = ["genchem"]\n',
    "prompt.txt": 'def moles(m, M):\n    """Return the mol in m grams, at M g/mol."""\n    [insert]\n',
    "solution.py": "def moles(m, M):\n    return m / M\n",
    "test_checks.py": (
        "import pytest\n\n\n"
        "def test_water(candidate):\n    assert candidate.moles(36.0, 18.0) == pytest.approx(2.0)\n\n\n"
        "def test_methane(candidate):\n    assert candidate.moles(4.0, 16.0) == pytest.approx(0.25)\n"
    ),
    "right/reciprocal.py": "def moles(m, M):\n    return m * M**-1\n",
    "wrong/inverted.py": "def moles(m, M):\n    return M / m\n",
}

NLCC_MOLES = {
    "moles.yml": "name: moles\nprompt: moles.txt\ncontext: numpy\ntest: moles.py\ncategories: genchem,code\n",
    "moles.txt": 'def moles(m, M):\n  """Moles in m grams, at M g/mol"""\n  [insert]\n  return n',
    "moles.py": "result = np.isclose(moles(36.0, 18.0), 2.0)",
}


def write_files(folder, files):
    for name, content in files.items():
        if content is not None:
            path = folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def write_problem(folder, changes=None):
    return write_files(folder, MOLES | (changes or {}))


def write_nlcc_problem(checkout, changes=None, folder="moles"):
    write_files(checkout / "data" / folder, NLCC_MOLES | (changes or {}))
    return checkout
