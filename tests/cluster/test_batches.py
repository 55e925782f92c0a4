import pytest
from hypothesis import given
from hypothesis import strategies as st

from fumehood.cluster import wire
from fumehood.cluster.backlog import BATCH_BYTES, FULL_BATCH, SMALL_BATCH, Backlog
from fumehood.errors import SandboxError
from fumehood.grading.job import Job, Outcome
from fumehood.runs.records import Reason
from fumehood.sandbox.options import Limits, SandboxOptions

texts = st.sampled_from(["", "same", "\ud800"]) | st.text(max_size=8)
jobs = st.builds(
    Job,
    program=texts,
    checks=texts,
    entry=texts,
    driver=texts,
    files=st.dictionaries(texts, st.binary(max_size=8), max_size=2),
    preload=st.lists(texts, max_size=2).map(tuple),
    exhibit=st.booleans(),
    cpu_seconds=st.none() | st.floats(0.1, 10),
    seed=st.integers(),
)
outcomes = st.builds(
    Outcome,
    status=st.sampled_from(["passed", "failed", "ungraded"]),
    reason=st.none() | st.sampled_from(Reason),
    detail=st.text(),
    png=st.binary(),
    seed=st.none() | st.integers(0, 2**31),
)


@given(st.lists(jobs, max_size=5))
def test_jobs_arrive_whole(batch):
    assert wire.decode_jobs(wire.encode_jobs(batch)) == batch


@given(st.lists(outcomes, max_size=3))
def test_outcomes_come_back_whole(batch):
    assert wire.decode_outcomes(wire.encode_outcomes(batch)) == batch


def test_a_problem_is_sent_once_in_a_batch():
    batch = [Job(program=f"x = {n}", checks="c" * 10_000, files={"data/a": bytes(10_000)}) for n in range(16)]
    assert len(wire.encode_jobs(batch)) < len(wire.encode_jobs(batch[:1])) + 1000


def test_a_worker_is_sized_by_its_threads_unless_the_client_says():
    limits = Limits(cpu_seconds=2)
    terms = wire.encode_terms(SandboxOptions(scheduler="tcp://127.0.0.1:1", limits=limits))
    assert wire.accept_terms(terms, threads=37) == SandboxOptions(workers=37, limits=limits)
    assert wire.accept_terms(wire.encode_terms(SandboxOptions(workers=3)), threads=37).workers == 3


def backlog_of(count, **fields):
    backlog = Backlog()
    for number in range(count):
        backlog.add(Job(**{"program": str(number), "checks": ""} | fields))
    return backlog


def test_batches_are_bounded_and_finer_when_work_is_short():
    assert len(backlog_of(100).take(sandboxes=2)) == FULL_BATCH
    assert len(backlog_of(100).take(sandboxes=200)) == SMALL_BATCH
    assert len(backlog_of(1).take(sandboxes=2)) == 1


def test_large_programs_go_alone_but_a_shared_file_counts_once():
    assert len(backlog_of(20, program="#" * (BATCH_BYTES + 1)).take(sandboxes=1)) == 1
    assert len(backlog_of(20, files={"data/a": bytes(BATCH_BYTES // 2)}).take(sandboxes=1)) == FULL_BATCH


def test_a_failure_ends_waiting_and_later_jobs():
    backlog = Backlog()
    early = backlog.add(Job(program="", checks=""))
    backlog.fail(SandboxError("gone"))
    for outcome in (early, backlog.add(Job(program="", checks=""))):
        with pytest.raises(SandboxError, match="gone"):
            outcome.result(timeout=0)
