import random

import pytest

from fumehood.grading.job import Job
from fumehood.grading.pool import LocalPool
from fumehood.sandbox.options import Limits, SandboxOptions

CHECKS = "import pytest\ndef test(candidate):\n    assert candidate.moles(36, 18) == pytest.approx(2)\n"
DRAW = (
    "import random, numpy; "
    "print(random.random(), random.Random().random(), "
    "numpy.random.rand(), numpy.random.default_rng().random(), {'a', 'b', 'c'})"
)
MIX = {
    "return m / M": None,
    "return m * M": "wrong_answer",
    "return m /": "syntax",
    "return np.divide(m, M)": "missing_import",
    "return math.moles(m, M)": "invented_api",
    "return m / 0": "exception",
    "math.pi = math.floor = None; return m / M": None,
    "return m / M + math.floor(math.pi) - 3": None,
    "sum(range(10**10))": "timeout",
    "bytearray(3 << 30)": "memory",
    "import os; os.abort()": "crash",
    "import os; os.mkdir('locked', 0); return m / M": None,
    "import os; return m / M + len(os.listdir())": None,
    "print('x' * (2 << 20))": "output_limit",
    f"{DRAW}; return m / M": None,
}


def job(body, **fields):
    program = f"import math\ndef moles(m, M):\n    {body}\n"
    return Job(program=program, checks=CHECKS, entry="moles", preload=("import math",), **fields)


def graded(options, bodies, **fields):
    with LocalPool(options) as pool:
        return dict(pool.run((body, job(body, **fields)) for body in bodies))


def test_warm_and_fresh_agree_in_any_order_with_any_workers(backend):
    results = []
    for seed, (fresh, workers) in enumerate([(True, 2), (False, 1), (False, 3)]):
        order = random.Random(seed).sample(list(MIX), len(MIX))
        outcomes = graded(SandboxOptions(backend=backend, fresh=fresh, workers=workers), order, cpu_seconds=1)
        assert {body: outcome.reason for body, outcome in outcomes.items()} == MIX
        results.append({body: (o.status, o.detail, o.output, o.seed) for body, o in outcomes.items()})
    assert results[0] == results[1] == results[2]


def test_a_slow_right_answer_passes_with_32_workers_as_with_one():
    spin = "import time; [0 for _ in iter(lambda: time.process_time() < 0.3, False)]; return m / M  # {}"
    for workers in (1, 32):
        options = SandboxOptions(backend="bubblewrap", workers=workers, limits=Limits(cpu_seconds=1.5))
        outcomes = graded(options, map(spin.format, range(workers)))
        assert [outcome.status for outcome in outcomes.values()] == ["passed"] * workers


@pytest.mark.parametrize("preload", [(), ("import numpy",)])
def test_each_sample_has_its_own_recorded_seed(hood, preload):
    def draw(program, seed=0, driver=""):
        outcome = hood.pool.grade(Job(program=program, checks="", preload=preload, seed=seed, driver=driver))
        return outcome.seed, *outcome.output.split()[:4]

    first = draw(DRAW)
    assert len(first) == 5
    assert draw(DRAW, driver="# another job, and the same sample") == first
    for other in (draw(DRAW + " "), draw(DRAW, seed=1)):
        assert not set(first) & set(other)
