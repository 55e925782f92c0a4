"""However fumehood ends, its sandboxes end too."""

import json
import os
import signal
import socket
import subprocess
import threading
import time
import uuid
from contextlib import suppress

import psutil
import pytest

from fumehood import load_run
from fumehood.sandbox.docker import LABEL, connect
from support.engines import offered_backends
from support.machine import FUMEHOOD, is_gone, wait_until
from support.suites import write_rows, write_suite


class SlowRun:
    """`fumehood grade` on answers that name their processes, and then wait for a while."""

    def __init__(self, folder, backend, *flags, seconds, **environment):
        self.name = uuid.uuid4().hex[:12]
        body = f"    import os, time\n    open('/proc/self/comm', 'w').write({self.name!r})\n"
        body += f"    time.sleep({seconds})\n    return m / M  # "
        rows = write_rows(folder, [{"task_id": "moles", "completion": body + str(n)} for n in range(3)])
        self.command = [FUMEHOOD, "grade", rows, "--out", folder / "run"]
        self.command += ["--suite", write_suite(folder), "--sandbox", backend, "--workers", "1", *flags]
        self.process = subprocess.Popen(
            self.command, stderr=subprocess.PIPE, text=True, env=os.environ | environment
        )
        self.answer = wait_until(self.answers)[0]
        [self.relay] = psutil.Process(self.process.pid).children()

    def answers(self):
        return [found for found in psutil.process_iter(["name"]) if found.info["name"] == self.name]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.communicate()


def containers(backend, process):
    if backend != "docker":
        return []
    with connect() as engine:
        return engine.containers(all=True, filters={"label": f"{LABEL}={process.pid}"})


@pytest.mark.parametrize(
    "ending", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL], ids=lambda ending: ending.name
)
def test_no_process_or_container_survives(options, ending, tmp_path):
    with SlowRun(tmp_path, options.backend, *["--fresh"] * options.fresh, seconds=120) as run:
        processes = [
            run.answer,
            run.answer.parent(),
            *psutil.Process(run.process.pid).children(recursive=True),
        ]
        assert bool(containers(options.backend, run.relay)) == (options.backend == "docker")
        run.process.send_signal(ending)
        said = run.process.communicate(timeout=30)[1]
        assert "Traceback" not in said
        assert ending != signal.SIGINT or "the same command resumes" in said
        assert run.process.returncode != 0
    wait_until(lambda: all(map(is_gone, processes)) and not containers(options.backend, run.relay), 20)
    assert list(load_run(tmp_path / "run").verdicts()) == []


def test_a_sandbox_killed_from_outside_is_not_the_answers_fault(backend, tmp_path):
    with SlowRun(tmp_path, backend, seconds=0.5) as run:
        run.answer.parent().kill()
        assert run.process.wait(90) == 0
    assert [verdict.status for verdict in load_run(tmp_path / "run").verdicts()] == ["passed"] * 3


def test_a_killed_relay_takes_its_sandboxes_along_and_fails_no_answer(backend, tmp_path):
    with SlowRun(tmp_path, backend, seconds=1) as run:
        processes = [run.answer, run.answer.parent(), *run.relay.children(recursive=True)]
        run.relay.kill()
        said = run.process.communicate(timeout=60)[1]
        assert "killed by signal 9" in said and "Traceback" not in said
        assert run.process.returncode == 1
    wait_until(lambda: all(map(is_gone, processes)) and not containers(backend, run.relay), 20)
    subprocess.run(run.command, check=True, capture_output=True)
    assert [verdict.status for verdict in load_run(tmp_path / "run").verdicts()] == ["passed"] * 3


@pytest.mark.parametrize("relay_too", [False, True], ids=["Ctrl-Z", "suspended"])
def test_pausing_fumehood_past_the_wall_limit_fails_no_answer(tmp_path, relay_too):
    with SlowRun(tmp_path, "bubblewrap", "--wall-seconds", "4", seconds=0.5) as run:
        paused = [run.process, run.relay] if relay_too else [run.process]
        for process in paused:
            process.send_signal(signal.SIGSTOP)
        time.sleep(5.5)
        for process in paused:
            process.send_signal(signal.SIGCONT)
        assert run.process.wait(90) == 0
    assert [verdict.status for verdict in load_run(tmp_path / "run").verdicts()] == ["passed"] * 3


class EngineRelay:
    """The real engine behind a socket of this test's, which it can cut as the engine's death would."""

    def __init__(self, path):
        self.engine = os.environ.get("DOCKER_HOST", "unix:///var/run/docker.sock").removeprefix("unix://")
        self.sockets = [socket.socket(socket.AF_UNIX)]
        self.sockets[0].bind(path)
        self.sockets[0].listen()
        threading.Thread(target=self.accept, daemon=True).start()

    def accept(self):
        with suppress(OSError):
            while True:
                client, engine = self.sockets[0].accept()[0], socket.socket(socket.AF_UNIX)
                self.sockets += [client, engine]
                engine.connect(self.engine)
                for ends in ((client, engine), (engine, client)):
                    threading.Thread(target=self.copy, args=ends, daemon=True).start()

    def copy(self, source, target):
        with suppress(OSError):
            while data := source.recv(65536):
                target.sendall(data)
            target.shutdown(socket.SHUT_WR)

    def cut(self):
        for end in self.sockets:
            with end, suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)


if "docker" in offered_backends():

    def test_if_the_engine_dies_the_run_stops_with_the_cause_and_resumes(tmp_path_factory):
        folder = tmp_path_factory.mktemp("e")  # a socket's path must be short
        relay = EngineRelay(str(folder / "s"))
        with SlowRun(folder, "docker", seconds=1, DOCKER_HOST=f"unix://{folder}/s") as run:
            relay.cut()
            assert "engine stopped answering" in run.process.communicate(timeout=60)[1]
            assert run.process.returncode == 1
        assert not json.loads((folder / "run/run.json").read_text())["finished"]
        subprocess.run(run.command, check=True, capture_output=True)
        assert [verdict.status for verdict in load_run(folder / "run").verdicts()] == ["passed"] * 3
