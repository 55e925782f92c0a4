import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from fumehood.cluster.pool import ClusterPool
from fumehood.errors import SandboxError
from fumehood.sandbox.options import SandboxOptions
from support.clusters import WITHOUT_FUMEHOOD, Cluster
from support.machine import FUMEHOOD, wait_until
from support.moles import SOLUTION, job
from support.suites import RIGHT, write_rows, write_suite


def slow_jobs(count, seconds=0.02):
    return [(n, job(f"import time\ntime.sleep({seconds})\n{SOLUTION}# {n}")) for n in range(count)]


def test_it_waits_for_workers_and_regrades_what_killed_ones_held(no_workers, wait_for_note):
    with ThreadPoolExecutor() as background, no_workers:
        opening = background.submit(ClusterPool, SandboxOptions(scheduler=no_workers.address))
        wait_for_note("Waiting for a worker to join")
        first, second = no_workers.add_worker(), no_workers.add_worker()
        lost = first.address
        with opening.result() as pool:
            wait_until(lambda: pool.sandboxes == 2)
            graded = []
            for number, outcome in pool.run(slow_jobs(160)):
                graded.append((number, outcome.status))
                if len(graded) == 1:
                    first.kill()
                if len(graded) == 60:  # which leaves none for a while
                    second.kill()
                    no_workers.add_worker(threads=3)
            assert pool.sandboxes == 3
    assert sorted(graded) == [(number, "passed") for number in range(160)]
    wait_for_note(f"The worker at {lost} has left")


def test_unfit_workers_are_refused_by_address_and_cause(no_workers, wait_for_note, tmp_path):
    (tmp_path / "old/fumehood-0.0.1.dist-info").mkdir(parents=True)
    (tmp_path / "old/fumehood-0.0.1.dist-info/METADATA").write_text("Name: fumehood\nVersion: 0.0.1\n")
    (tmp_path / "old/bwrap").write_text("#!/bin/sh\necho bubblewrap 0.9.0\nexit 1\n")
    (tmp_path / "old/bwrap").chmod(0o755)
    preludes = {
        "Its fumehood version is 0.0.1": "sys.path.insert(0, 'old')",
        "Its environment digest is": "from fumehood.environment import lock; lock.RECIPE = 0",
        "It cannot import fumehood": WITHOUT_FUMEHOOD,
        "sandbox": f"import os; os.environ['PATH'] = {str(tmp_path / 'old')!r}",
    }
    unfit = {cause: no_workers.add_worker(prelude=prelude) for cause, prelude in preludes.items()}
    addresses = {cause: worker.address for cause, worker in unfit.items()}
    options = SandboxOptions(scheduler=no_workers.address, backend="bubblewrap")

    with pytest.raises(SandboxError, match=r"Every worker .* was refused"):
        ClusterPool(options)
    for cause, address in addresses.items():
        refusal = f"Refused the worker at {address}: "
        assert cause in wait_for_note(refusal).partition(refusal)[2].splitlines()[0]

    fit = no_workers.add_worker()
    assert fit.address
    with ClusterPool(options) as pool:
        assert [outcome.status for _, outcome in pool.run(slow_jobs(40, seconds=0))] == ["passed"] * 40
    assert fit.sandboxes()
    assert not any(worker.sandboxes() for worker in unfit.values())


def test_a_lost_scheduler_is_an_error_and_the_pool_works_once_it_is_back(no_workers, tmp_path):
    no_workers.add_worker()
    with ClusterPool(SandboxOptions(scheduler=no_workers.address)) as pool:
        unfinished = pool.submit(slow_jobs(1, seconds=20)[0][1])
        no_workers.scheduler.kill()
        with pytest.raises(SandboxError, match=f"scheduler at {no_workers.address} was lost"):
            unfinished.result()

        (tmp_path / "again").mkdir()
        with Cluster(tmp_path / "again", port=no_workers.address.rpartition(":")[2]) as again:
            again.add_worker()
            assert pool.grade(job(SOLUTION)).status == "passed"


def test_the_command_reports_a_lost_scheduler_without_a_traceback(no_workers, tmp_path):
    rows = write_rows(tmp_path, [{"task_id": "moles", "completion": RIGHT}])
    command = [FUMEHOOD, "grade", rows, "--suite", write_suite(tmp_path)]
    command += ["--out", tmp_path / "run", "--scheduler", no_workers.address]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as client:
        waiting = client.stderr.readline()
        no_workers.scheduler.kill()
        complaint = client.stderr.read()
    assert "Waiting for a worker" in waiting
    assert client.returncode == 1
    assert complaint.startswith(f"Error: The Dask scheduler at {no_workers.address} was lost")
    assert len(complaint.splitlines()) == 1


def test_a_job_that_keeps_losing_its_worker_stops_the_run(no_workers, monkeypatch):
    monkeypatch.setattr("fumehood.cluster.dispatch.MOST_LOSSES", 1)
    no_workers.add_worker(prelude="import os, fumehood.cluster.remote as r; r.grade = lambda *_: os._exit(1)")
    with ClusterPool(SandboxOptions(scheduler=no_workers.address)) as pool:
        unfinished = pool.submit(job(SOLUTION))
        no_workers.add_worker()
        with pytest.raises(SandboxError, match="lost with the same sample"):
            unfinished.result()
