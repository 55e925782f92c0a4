"""Each weakness of a problem, put through real sandboxes."""

from pathlib import Path

import pytest

from fumehood.gate.examination import MUTANT_CAP, Examination
from fumehood.gate.schedule import examine
from fumehood.problems.code.folder import read_folder
from support.problem_folders import MOLES, write_problem

DEF = "def moles(m, M):\n    "
TOPICS = MOLES["problem.toml"]
CLAMPED = DEF + "if m < 0:\n        m = -m * 3\n    return m / M\n"


def checks(*lines):
    body = "".join(f"    {line}\n" for line in lines)
    return f"import numpy as np\nimport pytest\n\n\ndef test_it(candidate):\n{body}"


def equivalents(*names):
    return TOPICS + "".join(f'[[equivalent]]\nmutant = "{name}"\nreason = "Unused."\n' for name in names)


@pytest.fixture
def gate(pool, tmp_path):
    def run(changes, cpu_limit=10):
        folder = read_folder(write_problem(tmp_path / "moles", changes))
        (findings,) = examine([Examination(folder, cpu_limit)], pool)
        return findings

    return run


def test_sound_problems_pass_side_by_side(pool, tmp_path):
    paths = [
        write_problem(tmp_path / "moles"),
        Path(__file__).parents[1] / "fixtures" / "format-1" / "problem",
    ]
    found = list(examine([Examination(read_folder(path), 10) for path in paths], pool))
    assert {f.name: (f.faults, f.warnings, f.killed, f.tried, f.equivalent) for f in found} == {
        "moles": ([], [], 3, 3, 0),
        "problem": ([], [], 4, 4, 1),
    }


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        (
            {"solution.py": "def moles(M, m):\n    return m / M"},
            "asks for moles(m, M), but solution.py has moles(M, m)",
        ),
        ({"solution.py": DEF + "return m * M"}, "solution.py must pass, but does not. Wrong answer"),
        ({"right/reciprocal.py": DEF + "return m // M"}, "test_methane"),
        ({"wrong/inverted.py": DEF + "return abs(m) / M"}, "wrong/inverted.py passes"),
        ({"test_checks.py": "import nowhere\n" + checks("pass")}, "nowhere"),
    ],
)
def test_faults(gate, changes, expected):
    (fault,) = gate(changes).faults
    assert expected in fault


@pytest.mark.parametrize(
    ("changes", "place", "cure"),
    [
        (
            {"solution.py": f"\n{DEF}return np.divide(m, M)"},
            "(solution.py, line 3)",
            "before it: import math.",
        ),
        ({"right/reciprocal.py": f"import pint\n{DEF}pass"}, "(right/reciprocal.py, line 1)", "sandbox.md"),
        ({"solution.py": DEF + "return object()"}, "solution.py must pass", "in driver.py"),
        ({"test_checks.py": checks("candidate(1, 2)")}, "(test_checks.py, line 6)", "candidate.moles(...)"),
        ({"test_checks.py": checks("moles(1, 2)")}, "(test_checks.py, line 6)", "candidate.moles(...)"),
        ({"test_checks.py": "from solution import *\n" + checks("pass")}, "solution", "candidate.moles(...)"),
        ({"driver.py": "\nfrom solution import moles"}, "(driver.py, line 2)", "without importing it"),
        ({"driver.py": "math.pi"}, "(driver.py, line 1)", "imports of its own"),
        (
            {"prompt.txt": MOLES["prompt.txt"].replace("M):", "M: float | None):")},
            "(prompt.txt, line 1)",
            "Python 3.8",
        ),
        (
            {"problem.toml": TOPICS + "expert = true", "driver.py": "def exhibit():\n    mole(1, 2)"}
            | {"right/reciprocal.py": None},
            "exhibit() must run on solution.py",
            "(driver.py, line 2)",
        ),
        (
            {"data/a.csv": "\ufeff2", "solution.py": DEF + "return float(open('data/a.csv').read())"},
            "(solution.py, line 2)",
            "data/a.csv begins with a byte-order mark",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_beginners_slip_is_placed_in_their_own_file_and_given_a_cure(gate, changes, place, cure):
    (fault,) = gate(changes).faults
    assert place in fault
    assert cure in fault


def test_a_reference_near_the_time_limit_is_a_fault(gate):
    burn = "import time\nstart = time.process_time()\nwhile time.process_time() < start + 0.1:\n    pass\n"
    (fault,) = gate({"solution.py": burn + MOLES["solution.py"]}, cpu_limit=0.1).faults
    assert "smaller inputs" in fault


def test_one_input_lets_a_constant_through(gate):
    (fault,) = gate({"test_checks.py": checks("assert candidate.moles(36, 18) == 2")}).faults
    assert "first result passes" in fault


def test_broadcasting_and_a_negated_comparison_let_empty_answers_and_nan_through(gate):
    lax = checks(
        *(f"assert not np.any(abs(np.array(candidate.moles({n}, 2)) - {n / 2}) > 0.1)" for n in (6, 8))
    )
    faults = gate({"test_checks.py": lax}).faults
    assert [fault.split(" passes")[0] for fault in faults] == [
        f"an answer that returns {what}" for what in ("NaN", "an empty list", "an empty array")
    ]


def test_a_check_of_ratios_alone_lets_the_scaled_result_through(gate):
    findings = gate({"test_checks.py": checks("assert candidate.moles(1, 2) / candidate.moles(1, 4) == 2")})
    assert [mutant.name for mutant in findings.survivors] == ["result * 10", "result * 1000"]
    assert any("at least 80%" in fault for fault in findings.faults)


def test_a_result_without_numbers_is_not_scaled(gate):
    findings = gate(
        {
            "solution.py": DEF + "return [str(m / M)]",
            "test_checks.py": checks(*(f"assert candidate.moles({n}, 2) == ['{n / 2}']" for n in (1, 3))),
            "right/reciprocal.py": None,
        }
    )
    assert (findings.faults, findings.killed, findings.tried) == ([], 1, 1)


def test_a_recursive_reference_is_scaled_once(gate):
    findings = gate(
        {
            "solution.py": DEF + "return m / M if isinstance(m, float) else moles(float(m), M)",
            "test_checks.py": checks(
                *(f"assert candidate.moles({n}, 2) in ({n / 2}, {n * 5})" for n in (1, 3))
            ),
        }
    )
    assert [mutant.name for mutant in findings.survivors] == ["result * 10"]


def test_an_untested_branch_survives_until_it_is_listed(gate):
    survivors = gate({"solution.py": CLAMPED}).survivors
    names = [mutant.name for mutant in survivors]
    assert sorted(names) == ["* -> / in -m * 3", "0 -> 1 in m < 0", "3 -> 4 in -m * 3", "drop - in -m"]
    listed = gate({"solution.py": "# Moved down.\n\n" + CLAMPED, "problem.toml": equivalents(*names)})
    assert (listed.faults, listed.warnings, listed.survivors, listed.equivalent) == ([], [], [], 4)


def test_stale_equivalents_are_reported(gate):
    killed, gone = gate({"problem.toml": equivalents("/ -> * in m / M", "/ -> * in mass / M")}).warnings
    assert "the checks kill it" in killed
    assert "The nearest is '/ -> * in m / M'" in gone


def test_an_endless_mutant_is_killed(gate):
    findings = gate({"solution.py": DEF + "while False:\n        pass\n    return m / M"})
    assert (findings.killed, findings.survivors) == (4, [])


def test_a_long_reference_is_sampled_and_the_rest_is_counted(gate):
    findings = gate({"solution.py": DEF + f"return m / M * sum({list(range(1, 50))}) / 1225"})
    assert (findings.tried, findings.untried) == (MUTANT_CAP, 55 - MUTANT_CAP)


def test_tolerances_that_accept_zero_are_warned_of_by_line(gate):
    findings = gate(
        {
            "test_checks.py": checks(
                "tiny, n = 18 / 6e23, candidate.moles(18 / 6e23, 18)",
                "assert n == pytest.approx(tiny / 18, rel=1e-3)",
                "assert n == pytest.approx(tiny / 18, rel=1e-3, abs=0)",
                "assert np.allclose([n], [tiny / 18])",
                "assert np.allclose([n], [tiny / 18], atol=0)",
                "np.testing.assert_allclose(n, tiny / 18)",
                "assert candidate.moles(1, 18) == pytest.approx(0.056, abs=0.1)",
                "assert candidate.moles(0, 18) == pytest.approx(0, abs=1e-9)",
            )
        }
    )
    assert [warning.split(", but")[0] for warning in findings.warnings] == [
        "test_checks.py, line 7 expects 1.67e-24",
        "test_checks.py, line 9 expects 1.67e-24",
        "test_checks.py, line 12 expects 0.056",
    ]


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"right/reciprocal.py": None}, "right/ has no answer"),
        ({"wrong/inverted.py": None}, "wrong/ has no answer"),
        ({"wrong/inverted.py": DEF + "return np.divide(M, m)"}, "fails before its mistake shows"),
        ({"problem.toml": 'topics = ["termo", "electrochemistry"]'}, "apart from the standard 'thermo'"),
        ({"wrong/inverted.py": "def moles(m: list[float], M):\n    pass"}, "fails before its mistake shows"),
        ({"wrong/oops.py.txt": ""}, "wrong/oops.py.txt is not used"),
        ({"test_checks.py": checks("assert False") + checks("pass") + MOLES["test_checks.py"]}, "same name"),
        ({"test_checks.py": MOLES["test_checks.py"] + "def Test_it(candidate): 1 / 0"}, "Test_it never runs"),
        ({"drivers.py": "pass"}, "If driver.py is meant"),
        ({"problem.toml": TOPICS + "expert = true"}, "no exhibit()"),
    ],
)
def test_warnings_are_not_faults(gate, changes, expected):
    findings = gate(changes)
    (warning,) = findings.warnings
    assert expected in warning
    assert findings.faults == []


@pytest.mark.parametrize(("body", "faults"), [("return m / M", 0), ("return m / 0", 1)])
def test_a_problem_with_no_checks_must_still_make_its_exhibit(gate, body, faults):
    findings = gate(
        {
            "problem.toml": TOPICS + "expert = true",
            "test_checks.py": None,
            "solution.py": DEF + body,
            "driver.py": "def exhibit():\n    return str(moles(36, 18))",
        }
    )
    assert len(findings.faults) == faults
    assert findings.tried == 0
