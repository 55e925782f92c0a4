import subprocess

import pytest

from fumehood.cluster.pool import ClusterPool
from fumehood.errors import SandboxError
from fumehood.grading.job import Job
from fumehood.runs.folder import load_run
from fumehood.sandbox.options import Limits, SandboxOptions
from support.machine import FUMEHOOD, wait_until
from support.mixed_samples import untimed_verdicts, write_mixed_samples
from support.moles import SOLUTION, job
from support.suites import RIGHT, WRONG, write_rows, write_suite

SLEEPER = f"import time\ntime.sleep(3)\n{SOLUTION}"


def test_verdicts_equal_those_of_a_local_run(two_workers, fumehood, tmp_path):
    names = ["moles_from_mass", "vapor_pressure", "heavy_atom_count"]
    samples = write_mixed_samples(tmp_path / "mixed.jsonl", names, 90, distinct=45)
    for out, flags in {"local": [], "cluster": ["--scheduler", two_workers.address]}.items():
        done = fumehood("grade", samples, "--out", out, *flags)
        assert done.returncode == 0, done.stderr

    verdicts = untimed_verdicts(tmp_path / "cluster")
    assert verdicts == untimed_verdicts(tmp_path / "local")
    assert len(verdicts) == 90
    assert {None, "wrong_answer", "syntax", "missing_import"} <= {verdict["reason"] for verdict in verdicts}
    assert "Dask" in load_run(tmp_path / "cluster").info.sandbox


def test_files_go_out_and_figures_come_back_for_a_client_that_cannot_grade(two_workers, monkeypatch):
    monkeypatch.setattr("platform.system", lambda: "Darwin")
    driver = (
        "import matplotlib.pyplot as plt\n"
        "def exhibit():\n"
        "    plt.plot([1, 2])\n"
        "    return open('data/blob', 'rb').read().hex()\n"
    )
    with ClusterPool(SandboxOptions(scheduler=two_workers.address)) as pool:
        outcome = pool.grade(
            Job(program="", checks="", driver=driver, files={"data/blob": b"\0\xff"}, exhibit=True)
        )
    assert "00ff" in outcome.output
    assert outcome.png.startswith(b"\x89PNG")


def test_a_killed_client_resumes_on_the_same_workers(two_workers, fumehood, tmp_path):
    rows = [
        {
            "task_id": "moles",
            "completion": f"    import time; time.sleep(0.02); {n}\n{WRONG if n % 3 else RIGHT}",
        }
        for n in range(200)
    ]
    arguments = ["grade", write_rows(tmp_path, rows), "--suite", write_suite(tmp_path)]
    arguments += ["--out", tmp_path / "run", "--scheduler", two_workers.address]
    verdicts = tmp_path / "run/verdicts.jsonl"
    with subprocess.Popen([FUMEHOOD, *arguments]) as client:
        try:
            wait_until(lambda: verdicts.exists() and verdicts.stat().st_size)
        finally:
            client.kill()
    assert 0 < len(untimed_verdicts(tmp_path / "run")) < 200

    assert fumehood(*arguments).returncode == 0
    found = [(verdict["sample"], verdict["status"]) for verdict in untimed_verdicts(tmp_path / "run")]
    assert found == [(n, "failed" if n % 3 else "passed") for n in range(200)]


def test_clients_share_warm_sandboxes_and_those_for_old_limits_end(two_workers):
    def sandboxes():
        return {process for worker in two_workers.workers for process in worker.sandboxes()}

    def grade_on_both(limits, mark):
        # Bubblewrap, whose sandboxes descend from the worker and so can be counted.
        options = SandboxOptions(backend="bubblewrap", scheduler=two_workers.address, limits=limits)
        with ClusterPool(options) as pool:
            wait_until(lambda: pool.sandboxes == 2)
            work = [(n, job(f"{SOLUTION}# {mark} {n}")) for n in range(16)]
            assert {outcome.status for _, outcome in pool.run(work)} == {"passed"}

    grade_on_both(Limits(), "first")
    warm = sandboxes()
    grade_on_both(Limits(), "second")
    assert set() < sandboxes() <= warm  # those of earlier tests may have ended since

    grade_on_both(Limits(cpu_seconds=9), "third")
    wait_until(lambda: not sandboxes() & warm)


def test_closing_ends_unfinished_jobs(two_workers):
    with ClusterPool(SandboxOptions(scheduler=two_workers.address)) as pool:
        unfinished = pool.submit(job(SLEEPER))
    with pytest.raises(SandboxError, match="stopped"):
        unfinished.result(timeout=0)
    with pytest.raises(SandboxError, match="closed"):
        pool.submit(job(SOLUTION))
