"""Every promise is tested on each backend, warm and fresh."""

from textwrap import dedent

import pytest

from fumehood.grading.job import Job
from fumehood.grading.pool import LocalPool
from fumehood.sandbox.options import Limits, SandboxOptions
from support.engines import engine_answers, offered_backends

LIMITS = Limits(
    cpu_seconds=5, wall_seconds=60, memory_mb=300, processes=16, scratch_mb=8, output_kb=64, result_mb=1
)
RETURNS_42 = "def test_answer(candidate):\n    assert candidate.answer() == 42\n"
STARTED = "the answer started"


class Hood:
    def __init__(self, pool):
        self.pool = pool
        self.jobs = 0

    def run(self, body, checks=RETURNS_42, **fields):
        """Grades a function `answer` with this body, and makes sure that the body was entered."""
        lines = "".join(f"    {line}\n" for line in dedent(body).strip().splitlines())
        self.jobs += 1  # or a repeated job would be remembered instead of run
        program = (
            f"import os, sys, time  # {self.jobs}\ndef answer():\n    print({STARTED!r}, flush=True)\n{lines}"
        )
        outcome = self.pool.grade(Job(program=program, checks=dedent(checks), entry="answer", **fields))
        assert STARTED in outcome.output, outcome
        return outcome

    def passes(self, body, **fields):
        outcome = self.run(body, **fields)
        assert outcome.status == "passed", outcome
        return outcome

    def fails(self, body, reason, mentioning="", **fields):
        outcome = self.run(body, **fields)
        assert (outcome.status, outcome.reason) == ("failed", reason), outcome
        assert mentioning in outcome.detail, outcome
        return outcome


@pytest.fixture(scope="session", params=offered_backends())
def backend(request):
    assert request.param != "docker" or engine_answers(), "CI must start a Docker engine"
    return request.param


@pytest.fixture(scope="session", params=["warm", "fresh"])
def options(request, backend):
    # One worker, so that each sample really follows the last one in the same warm sandbox.
    return SandboxOptions(backend=backend, fresh=request.param == "fresh", workers=1, limits=LIMITS)


@pytest.fixture(scope="session")
def hood(options):
    with LocalPool(options) as pool:
        yield Hood(pool)


@pytest.fixture
def hood_with(options):
    """A sandbox of its own, with other limits."""
    pools = []

    def make(**limits):
        pools.append(LocalPool(options.model_copy(update={"limits": LIMITS.model_copy(update=limits)})))
        return Hood(pools[-1])

    yield make
    for pool in pools:
        pool.close()
