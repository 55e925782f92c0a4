"""A pool's relay process, beside the things that a caller's program does."""

import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from textwrap import dedent

import psutil
import pytest

from fumehood.errors import SandboxError
from fumehood.grading.job import Job
from fumehood.grading.pool import LocalPool
from fumehood.sandbox.options import SandboxOptions
from support.machine import is_gone, wait_until
from support.moles import CHECKS, SOLUTION, job

ONE = SandboxOptions(backend="bubblewrap", workers=1)
SLEEPER = f"import time\ntime.sleep(20)\n{SOLUTION}"


@contextmanager
def caller(folder, body):
    """A script with no `__main__` guard, which has a pool open and can `grade` a right answer."""
    script = folder / "train.py"
    script.write_text(
        dedent(f"""
            import os, signal, sys, time
            from fumehood.grading.job import Job
            from fumehood.grading.pool import LocalPool
            from fumehood.sandbox.options import SandboxOptions

            pool = LocalPool(SandboxOptions(backend="bubblewrap", workers=1))

            def grade():
                job = Job(program={SOLUTION!r}, checks={CHECKS!r}, entry="moles")
                print(pool.grade(job).status, flush=True)
        """)
        + dedent(body)
    )
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, script], start_new_session=True, **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


def test_outcomes_find_their_jobs_among_many_threads(pool):
    def grade(n):
        files = {"data/n": b"%d" % (n // 4) * 50_000}  # more than the connection holds at once
        program = f"print({n}, len(open('data/n').read()))"
        return pool.grade(Job(program=program, checks="", files=files)).output.split()

    with ThreadPoolExecutor(8) as threads:
        found = list(threads.map(grade, range(60)))
    assert found == [[str(n), str(len(str(n // 4)) * 50_000)] for n in range(60)]


def test_closing_drops_running_and_waiting_jobs():
    before = set(psutil.Process().children(recursive=True))
    with LocalPool(ONE) as pool:
        unfinished = [pool.submit(job(f"{SLEEPER}# {n}")) for n in range(200)]
    for future in unfinished:
        with pytest.raises(SandboxError, match="stopped"):
            future.result(timeout=0)
    with pytest.raises(SandboxError, match="closed"):
        pool.submit(job(SOLUTION))
    assert set(psutil.Process().children(recursive=True)) <= before


def test_a_killed_relay_is_replaced_for_the_next_job():
    before = set(psutil.Process().children())
    with LocalPool(ONE) as pool:
        [relay] = set(psutil.Process().children()) - before
        lost = pool.submit(job(SLEEPER))
        relay.kill()
        with pytest.raises(SandboxError, match="killed by signal 9"):
            lost.result(timeout=60)
        assert pool.grade(job(SOLUTION)).status == "passed"


def test_a_fault_in_one_job_keeps_its_traceback_and_spares_the_next():
    with LocalPool(ONE) as pool:
        with pytest.raises(RuntimeError, match=r"(?s)worker\.py.*TypeError"):
            pool.grade(Job(program=SOLUTION, checks=CHECKS, files={"data/text": "not bytes"}))
        assert pool.grade(job(SOLUTION)).status == "passed"


def test_files_changed_in_place_are_sent_again(pool):
    files = {}
    for text in "12":
        files["data/n"] = text.encode()
        outcome = pool.grade(Job(program="print(open('data/n').read())", checks="", files=files))
        assert outcome.output.strip() == text


def test_options_may_be_of_the_callers_own_class():
    class Ours(SandboxOptions):
        lab: str = "B12"

    with LocalPool(Ours(backend="bubblewrap", workers=1)) as pool:
        assert pool.grade(job(SOLUTION)).status == "passed"


@pytest.mark.parametrize("here", ["", "."])
def test_the_working_folder_is_not_imported_from(tmp_path, monkeypatch, here):
    (tmp_path / "pydantic.py").write_text("open('imported', 'w').close()")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [here, *sys.path])  # as in a notebook
    with LocalPool(ONE) as pool:
        assert pool.grade(job(SOLUTION)).status == "passed"
    assert not (tmp_path / "imported").exists()


def test_an_upgrade_under_a_running_program_is_refused(tmp_path, monkeypatch):
    (tmp_path / "fumehood-99.dist-info").mkdir()
    (tmp_path / "fumehood-99.dist-info/METADATA").write_text("Name: fumehood\nVersion: 99\n")
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(SandboxError, match=r"Another version of fumehood.*Start it again.$"):
        LocalPool(ONE)


def test_a_caller_that_catches_ctrl_c_can_go_on(tmp_path):
    body = """
        try:
            os.killpg(0, signal.SIGINT)
            time.sleep(20)
        except KeyboardInterrupt:
            grade()
    """
    with caller(tmp_path, body) as process:
        assert process.communicate(timeout=60) == ("passed\n", "")


def test_a_warning_to_every_process_of_the_job_loses_no_sample():
    before = set(psutil.Process().children())
    with LocalPool(ONE) as pool:
        [relay] = set(psutil.Process().children()) - before
        running = pool.submit(job(f"import time\ntime.sleep(1)\n{SOLUTION}"))
        for warning in (signal.SIGUSR1, signal.SIGTERM):
            relay.send_signal(warning)
        assert running.result(timeout=60).status == "passed"


def test_a_daemon_with_closed_streams_can_grade(tmp_path):
    body = """
        pool.close()
        sys.stdout = sys.stderr
        os.close(0), os.close(1)
        pool = LocalPool(pool.options)
        grade()
    """
    with caller(tmp_path, body) as process:
        assert process.communicate(timeout=60) == ("", "passed\n")


def test_a_fork_of_the_caller_does_not_close_its_pool(tmp_path):
    body = """
        if os.fork() == 0:
            pool.close()
            os._exit(0)
        os.wait()
        grade()
    """
    with caller(tmp_path, body) as process:
        assert process.communicate(timeout=60)[0] == "passed\n"


def test_a_fork_of_a_killed_caller_keeps_no_sandbox_alive(tmp_path):
    body = """
        grade()
        if fork := os.fork():
            print(fork, flush=True)
        time.sleep(60)
    """
    with caller(tmp_path, body) as process:
        assert process.stdout.readline() == "passed\n"
        fork = int(process.stdout.readline())
        try:
            others = [p for p in psutil.Process(process.pid).children(recursive=True) if p.pid != fork]
            assert len(others) > 2
            process.kill()
            wait_until(lambda: all(map(is_gone, others)), 20)
        finally:
            os.kill(fork, signal.SIGKILL)
