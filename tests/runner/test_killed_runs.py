"""kill -9 at random moments. FUMEHOOD_TEST_KILLED_RUNS=50 gives the full trial."""

import os
import random
import subprocess
import time

import pytest

from fumehood import load_run
from support.machine import FUMEHOOD
from support.scripted_server import ScriptedServer
from support.suites import write_suite

PLANNED = 2 * 3 * 10
CONCURRENCY = 3


@pytest.mark.parametrize("seed", range(int(os.environ.get("FUMEHOOD_TEST_KILLED_RUNS", 3))))
def test_a_killed_run_resumes_to_exactly_its_plan(seed, tmp_path):
    chance = random.Random(seed)

    def answer(request):
        time.sleep(0.04)
        return [f"    return m {'/*'[request.number % 2]} M  # {request.number}"]

    with ScriptedServer(answer) as server:
        command = [FUMEHOOD, "eval", "--model", "openai:test", "-k", "10"]
        command += ["--base-url", server.url, "--suite", write_suite(tmp_path, ["moles", "more_moles"])]
        command += ["--out", tmp_path / "run", "--concurrency", str(CONCURRENCY), "--sandbox", "bubblewrap"]
        options = {
            "env": os.environ | {"OPENAI_API_KEY": "none"},
            "stdout": subprocess.DEVNULL,
            "stderr": subprocess.DEVNULL,
        }
        # Timed from the run's own progress, so that on any machine the kill lands in the work.
        after_requests = chance.choice([0, *range(0, PLANNED + 1, 6)])
        with subprocess.Popen(command, **options) as process:
            while process.poll() is None and not (
                (tmp_path / "run").exists() and len(server.requests) >= after_requests
            ):
                time.sleep(0.002)
            time.sleep(chance.uniform(0, 0.2))
            process.kill()
        survivors = list(load_run(tmp_path / "run").samples()) if (tmp_path / "run/run.json").exists() else []
        subprocess.run(command, check=True, timeout=300, **options)

    run = load_run(tmp_path / "run")
    samples = {sample.key: sample for sample in run.samples()}
    assert list(run.samples())[: len(survivors)] == survivors
    assert len(samples) == len({sample.reply for sample in run.samples()}) == PLANNED
    assert PLANNED <= len(server.requests) <= PLANNED + CONCURRENCY  # only replies in flight are lost
    assert len((run.path / "verdicts.jsonl").read_text().splitlines()) == PLANNED
    passed = {verdict.key: verdict.status == "passed" for verdict in run.verdicts()}
    assert passed == {key: "/" in sample.reply for key, sample in samples.items()}
    assert run.info.finished
