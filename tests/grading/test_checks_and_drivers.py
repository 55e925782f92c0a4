"""What the author of a problem can count on."""

import weakref
from textwrap import dedent

import pytest

from fumehood.grading import guest
from fumehood.grading.job import Job
from guest import wire
from support.machine import wait_until

CALLS_F = "def test(candidate):\n    candidate.f()\n"


@pytest.fixture
def grade(pool):
    def run(program, checks=CALLS_F, **fields):
        return pool.grade(Job(program=dedent(program), checks=dedent(checks), entry="f", **fields))

    return run


def test_both_ends_name_the_frames_alike():
    kinds = {name: kind for name, kind in vars(wire).items() if isinstance(kind, bytes)}
    assert kinds == {name: getattr(guest, name) for name in kinds}


def test_the_environment_is_that_of_june_2021(grade):
    program = """
        def f():
            import sys, Bio, bs4, hypothesis, matplotlib, mdtraj, mendeleev, networkx, numpy, pandas, pyscf
            import rdkit.Chem.Draw, requests, scipy, sklearn, sympy
            from simtk import openmm
            openmm.Platform.getPlatformByName("CPU")
            return sys.version[:6], numpy.__version__, rdkit.__version__, openmm.__version__
    """
    checks = "def test(candidate):\n    assert candidate.f() == ('3.8.10', '1.21.0', '2021.03.3', '7.5.1')"
    assert grade(program, checks).status == "passed"


def test_large_arrays_cross_both_ways(grade):
    checks = """
        import numpy as np
        def test(candidate):
            sent = np.arange(300_000.0).reshape(-1, 3)
            assert (candidate.f(sent.T, factor=2) == 2 * sent.T).all()
    """
    assert grade("def f(x, factor): return x * factor", checks).status == "passed"


def test_fixtures_classes_and_hypothesis_work(grade):
    checks = """
        import pytest
        from hypothesis import given, strategies as st
        @pytest.fixture(scope="module", params=[1, 2])
        def doubled(candidate, request):
            return request.param, candidate.f(request.param)
        def test_fixture(doubled, tmp_path):
            assert doubled[1] == 2 * doubled[0] and tmp_path.is_dir()
        @pytest.mark.parametrize("x", [3])
        def test_plain(candidate, x):
            assert candidate.f(x) == 6
        class TestGroup:
            def test_method(self, candidate, doubled):
                assert candidate.f(4) == 8
        @given(st.integers(10, 1000))
        def test_property(candidate, x):
            assert candidate.f(x) == 2 * x
    """
    assert grade("def f(x): return 2 * x", checks).status == "passed"
    failing = {
        "x == 2": "test_fixture[2]",
        "x == 3": "test_plain[3]",
        "x == 4": "test_method[1]",
        "x > 9": "test_property",
    }
    for condition, check in failing.items():
        assert grade(f"def f(x): return 2 * x + ({condition})", checks).check == check


def test_a_failure_shows_actual_and_expected(grade):
    outcome = grade(
        "def f(): return 7.0",
        "import pytest\ndef test(candidate):\n    assert candidate.f() == pytest.approx(2, abs=1)",
    )
    assert outcome.detail.splitlines()[0] == "assert 7.0 == 2 ± 1.0e+00"
    assert "0x" not in outcome.detail


def test_an_exception_is_expected_by_its_base_or_its_name(grade):
    program = "class ChargeError(ValueError): pass\ndef f(): raise ChargeError('not neutral')"
    expecting = "import pytest\ndef test(candidate):\n    with pytest.raises({}):\n        candidate.f()"
    assert grade(program, expecting.format("ValueError")).status == "passed"
    assert grade(program, expecting.format("Exception, match='ChargeError'")).status == "passed"
    assert grade(program, expecting.format("KeyError")).detail == "ChargeError: not neutral (line 2)"


def test_a_driver_has_the_answers_functions_and_data_but_not_its_imports(grade):
    program = "import math\nsum = None\ndef f(callback): return callback(2)"
    driver = (
        "def run(): return sum([f(lambda x: x), int(open('data/n').read())])\ndef leans(): return math.pi"
    )
    files = {"data/n": b"40"}
    assert (
        grade(program, "def test(candidate): assert candidate.run() == 42", driver=driver, files=files).status
        == "passed"
    )
    assert "NameError" in grade(program, "def test(candidate): candidate.leans()", driver=driver).detail


@pytest.mark.parametrize(
    ("program", "reason", "missing"),
    [
        ("def f(:", "syntax", ""),
        ("def f(): match 1:\n  case 1: pass", "syntax", ""),
        ("def g(): pass", "no_code", ""),
        ("import openmm\ndef f(): pass", "missing_import", "openmm"),
        ("def f(): return np.pi", "missing_import", "np"),
        ("def f(): return sqrt(2)", "missing_import", "sqrt"),
        ("def f(): return itertools.count()", "missing_import", "itertools"),
        ("import math\ndef f(): return math.molar_mass", "invented_api", "math.molar_mass"),
        ("from math import avogadro", "invented_api", "math.avogadro"),
        ("import numpy.chemistry", "invented_api", "numpy.chemistry"),
        ("def f(): return MolToRDC('C')", "invented_api", "MolToRDC"),
        ("def f(): return R * 2", "exception", ""),
        ("def f(): return None.x", "exception", ""),
        ("def f(): return f()", "exception", ""),
        ("def f(): return input()", "exception", ""),
        ("def f(): raise ValueError('\\ud800')", "exception", ""),
    ],
)
def test_failures_are_told_apart(grade, program, reason, missing):
    outcome = grade(program)
    assert (outcome.status, outcome.reason, outcome.missing) == ("failed", reason, missing)


def test_an_exhibit_keeps_text_and_a_figure_even_after_a_failed_check(grade):
    program = "import matplotlib.pyplot as plt\ndef f(): plt.plot([1, 2])"
    driver = "def exhibit():\n    f()\n    return 'a line'"
    outcome = grade(program, "def test(candidate): assert candidate.f()", driver=driver, exhibit=True)
    assert (outcome.status, outcome.output, outcome.png[:4]) == ("failed", "a line", b"\x89PNG")


def test_a_broken_exhibit_changes_no_verdict_and_shows_its_error(grade):
    outcome = grade("def f(): pass", driver="def exhibit(): 1 / 0", exhibit=True)
    assert (outcome.status, outcome.output) == (
        "passed",
        "ZeroDivisionError: division by zero (driver.py, line 1)",
    )


def test_a_problem_with_no_checks_is_never_scored(grade):
    outcomes = [grade(program, "") for program in ("def f(): pass", "def f(:")]
    assert {(outcome.status, outcome.reason) for outcome in outcomes} == {("ungraded", "no_checks")}


def test_identical_jobs_are_graded_once(pool):
    first, second = (pool.submit(Job(program="def f(): pass", checks=CALLS_F)) for _ in range(2))
    assert first.result() is second.result()
    assert first.result().status == "passed"


def test_a_remembered_outcome_lets_go_of_those_who_waited(pool):
    def waiter(future):
        pass

    pool.submit(Job(program="def f(): pass  # waited for", checks=CALLS_F)).add_done_callback(waiter)
    waiter = weakref.ref(waiter)
    assert wait_until(lambda: waiter() is None, 60)
