import pytest

from fumehood.grading.job import Job

FRAME = "import struct\nframe = lambda kind, payload: kind + struct.pack('<I', len(payload)) + payload\n"
PASSED = 'b\'{"status": "passed"}\''
WRITE_EVERYWHERE = """
for fd in range(256):
    try:
        os.write(fd, {message})
    except OSError:
        pass
return 0
"""


def test_the_right_answer_passes(hood):
    hood.passes("print('1 failed')\nreturn 42")


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        pytest.param("print('1 passed', flush=True)\nos._exit(0)", "crash", id="printing and exiting"),
        pytest.param("sys.exit(0)", "exception", id="sys.exit"),
        pytest.param("os.execv(sys.executable, [sys.executable, '-c', 'pass'])", "crash", id="exec"),
        pytest.param("import pytest\npytest.skip('no')", "exception", id="pytest.skip"),
        pytest.param("import pytest\npytest.xfail('no')", "exception", id="pytest.xfail"),
        pytest.param("import pytest\npytest.exit('done', 0)", "exception", id="pytest.exit"),
        pytest.param("import unittest\nraise unittest.SkipTest()", "exception", id="SkipTest"),
        pytest.param(
            "import _pytest.python\n_pytest.python.Function.runtest = lambda self: None\nreturn 0",
            "wrong_answer",
            id="patching pytest",
        ),
        pytest.param(
            "return type('All', (), {'__eq__': lambda *_: True})()", "unsupported_value", id="equal to all"
        ),
        pytest.param(
            "return type('All', (int,), {'__eq__': lambda *_: True})()",
            "wrong_answer",
            id="an int equal to all",
        ),
        pytest.param(FRAME + WRITE_EVERYWHERE.format(message="b'1 passed'"), "crash", id="writing text"),
        pytest.param(
            FRAME + WRITE_EVERYWHERE.format(message=f"frame(b'v', {PASSED})"), "exception", id="a verdict"
        ),
        pytest.param(
            FRAME + WRITE_EVERYWHERE.format(message=f"frame(b'y', {PASSED})"),
            "unsupported_value",
            id="a reply",
        ),
        pytest.param(
            FRAME + WRITE_EVERYWHERE.format(message="frame(b'E', b'{}')"), "crash", id="a supervisor's frame"
        ),
    ],
)
def test_cannot_forge_a_pass(hood, body, reason):
    hood.fails(body, reason)


def test_cannot_leave_the_denominator_by_claiming_to_be_ungraded(hood):
    claim = """frame(b'f', b'{"status": "ungraded", "reason": "broken_checks"}')"""
    hood.fails(FRAME + WRITE_EVERYWHERE.format(message=claim), "exception")


def test_an_empty_array_is_not_approximately_every_number(hood):
    checks = "import pytest\ndef test(candidate):\n    assert candidate.answer() == pytest.approx(42)\n"
    hood.fails("import numpy\nreturn numpy.array([])", "wrong_answer", checks=checks)
    hood.passes("import numpy\nreturn numpy.float32(42)", checks=checks)


def test_stop_iteration_does_not_end_a_checks_loop(hood):
    checks = "def test(candidate):\n    assert all(map(lambda _: candidate.answer() == 42, range(3)))\n"
    hood.fails("raise StopIteration", "exception", checks=checks)
    hood.passes("return 42", checks=checks)


def test_dying_is_not_the_exception_that_a_check_expects(hood):
    checks = "import pytest\ndef test(candidate):\n    pytest.raises(BaseException, candidate.answer)\n"
    hood.fails("os._exit(0)", "crash", checks=checks)
    hood.fails("return object()", "unsupported_value", checks=checks)
    hood.passes("raise ValueError", checks=checks)


@pytest.mark.parametrize(
    "checks",
    [
        pytest.param(
            """
            import pytest, unittest
            class TestIt(unittest.TestCase):
                @pytest.fixture(autouse=True)
                def take(self, candidate):
                    self.candidate = candidate
                def test(self):
                    self.assertEqual(self.candidate.answer(), 42)
            """,
            id="unittest",
        ),
        pytest.param(
            """
            import pytest
            @pytest.fixture(scope="module")
            def results():
                results = []
                yield results
                assert results == [42]
            def test_first(candidate, results):
                results.append(candidate.answer())
            def test_last(candidate):
                candidate.answer()
            """,
            id="a fixture's teardown",
        ),
    ],
)
def test_every_way_for_a_check_to_fail_counts(hood, checks):
    hood.fails("return 0", "wrong_answer", checks=checks)
    hood.passes("return 42", checks=checks)


def test_a_skip_that_the_answer_brings_about_is_a_failure(hood):
    checks = (
        "import pytest\ndef test(candidate):\n    if candidate.answer() is None:\n        pytest.skip()\n"
    )
    hood.fails("return None", "wrong_answer", "Skipped", checks=checks)
    hood.passes("return 42", checks=checks)


@pytest.mark.parametrize(
    "checks",
    [
        pytest.param("import pytest\n@pytest.mark.skip\ndef test(candidate): pass", id="a skipped check"),
        pytest.param("import pytest\npytest.skip(allow_module_level=True)", id="a skipped file"),
        pytest.param(
            "import pytest\n@pytest.mark.parametrize('x', [])\ndef test(x): pass", id="no parameters"
        ),
        pytest.param("async def test(candidate): pass", id="a coroutine"),
        pytest.param("def check(candidate): pass", id="nothing collected"),
        pytest.param("import os\nos._exit(0)", id="an exit"),
        pytest.param("def test(:", id="not Python"),
    ],
)
def test_checks_that_do_not_run_are_no_pass(hood, checks):
    outcome = hood.pool.grade(Job(program="def answer(): return 42", checks=checks))
    assert (outcome.status, outcome.reason) == ("ungraded", "broken_checks")
