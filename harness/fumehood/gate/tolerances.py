"""Finding tolerances that accept zero. The checks are watched as they run, so computed values count too."""

import re
from dataclasses import replace

from fumehood.grading.job import Job, Outcome

# Put after the checks, which keep their line numbers. It runs in the judge.
_WATCHER = """

import math as _math
import sys as _sys

import numpy as _numpy
import pytest as _pytest

_comparisons = {}


def _watch(compare, is_approx):
    def watched(*args, **kwargs):
        caller = _sys._getframe(1)
        if caller.f_globals is globals():
            try:
                _record(caller.f_lineno, compare, is_approx, args, kwargs)
            except Exception:
                pass  # not a comparison of numbers
        return compare(*args, **kwargs)

    return watched


def _record(line, compare, is_approx, args, kwargs):
    expected = args[0 if is_approx else 1]
    is_table = isinstance(expected, dict)
    sizes = abs(_numpy.asarray(list(expected.values()) if is_table else expected, dtype=complex))
    if not sizes.max() > 0:
        return
    zero = dict.fromkeys(expected, 0) if is_table else _numpy.zeros(sizes.shape).tolist()
    try:
        result = compare(*args, **kwargs) == zero if is_approx else compare(zero, *args[1:], **kwargs)
    except AssertionError:
        result = False
    chosen = any(key in kwargs for key in ("abs", "atol", "abs_tol"))
    _comparisons.setdefault(line, []).append((result is None or _numpy.all(result), chosen, sizes.max()))


@_pytest.fixture(autouse=True, scope="module")
def _watch_comparisons():
    patch = _pytest.MonkeyPatch()
    for module, name in [
        (_pytest, "approx"),
        (_math, "isclose"),
        (_numpy, "isclose"),
        (_numpy, "allclose"),
        (_numpy.testing, "assert_allclose"),
    ]:
        compare = getattr(module, name)
        watched = _watch(compare, name == "approx")
        patch.setattr(module, name, watched)
        globals().update({alias: watched for alias, value in globals().items() if value is compare})
    yield
    patch.undo()


def test_that_no_tolerance_accepts_zero():
    found = []
    for line, uses in sorted(_comparisons.items()):
        # An absolute tolerance that the author chose may be meant for the few answers near zero.
        always = all(accepted for accepted, _, _ in uses)
        sizes = [size for accepted, chosen, size in uses if accepted and (always or not chosen)]
        if sizes:
            found.append("<%d: %.3g>" % (line, max(sizes)))
    if found:
        raise AssertionError(" ".join(found))
"""


def watch_tolerances(job: Job) -> Job:
    return replace(job, checks=job.checks + _WATCHER)


def lax_tolerances(outcome: Outcome) -> dict[int, str]:
    """From a watched job: each line that accepts zero, with the size of what it expects."""
    if "test_that_no_tolerance_accepts_zero" not in outcome.check:
        return {}
    return {int(line): size for line, size in re.findall(r"<(\d+): ([^>]+)>", outcome.detail)}
