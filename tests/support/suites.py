"""A tiny suite whose problem is `moles(m, M)`, and samples files for it."""

import json

PROMPT = 'def moles(m, M):\n    """Return the moles in m grams, for M in g/mol."""\n    [insert]\n'
CHECKS = "def test_water(candidate):\n    assert candidate.moles(36, 18) == 2\n"
RIGHT, WRONG = "    return m / M\n", "    return m * M\n"


def write_suite(parent, names=("moles",)):
    for name in names:
        folder = parent / "suite" / name
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "problem.toml").write_text('topics = ["genchem"]\n')
        (folder / "prompt.txt").write_text(PROMPT)
        (folder / "test_checks.py").write_text(CHECKS)
        (folder / "solution.py").write_text(f"def moles(m, M):\n{RIGHT}")
    return parent / "suite"


def write_rows(parent, rows):
    path = parent / "answers.jsonl"
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path
