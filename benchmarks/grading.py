"""Time per sample with one worker and distinct programs: fumehood, beside three other ways to grade.

One-off start-up is left out for all. The `docker` rows need an engine. human-eval is fetched from PyPI,
and runs inside a sandbox like everything else.
"""

import argparse
import json
import platform
import subprocess
import sys
import tempfile
import time
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path

from fumehood import ProblemOptions, SandboxError, SandboxOptions
from fumehood.grading.job import Job
from fumehood.grading.pool import LocalPool
from fumehood.machine import usable_cores
from fumehood.problems.catalog import select_problems
from fumehood.prompts.contexts import load_topic
from fumehood.sandbox.backends import open_backend
from fumehood.sandbox.base import PYTHON, VARIABLES
from fumehood.sandbox.options import Limits

INSIDE = Path(__file__).with_name("grading_inside.py").read_text()


def small_job(topic: str, body: str, cases: list[tuple[object, float]]) -> Job:
    imports = load_topic(topic).imports
    checks = (
        f"import pytest\n@pytest.mark.parametrize('given, expected', {cases})\n"
        "def test(candidate, given, expected):\n"
        "    assert candidate.f(given) == pytest.approx(expected, rel=1e-3)\n"
    )
    return Job(
        program="\n".join([*imports, "def f(x):", f"    {body}\n"]), checks=checks, entry="f", preload=imports
    )


ARITHMETIC = small_job("python", "return x / 18.015", [(18.015, 1), (36.03, 2), (9.0075, 0.5), (180.15, 10)])
RDKIT = small_job(
    "rdkit",
    "return Descriptors.MolWt(Chem.MolFromSmiles(x))",
    [("O", 18.015), ("CCO", 46.069), ("c1ccccc1", 78.114), ("CC(=O)Oc1ccccc1C(=O)O", 180.159)],
)


def references(every: int) -> list[Job]:
    problems = [p for p in select_problems(ProblemOptions()) if not p.info.translation_of]
    jobs = [p.job("\n".join([*p.topic.imports, p.solution])) for p in problems[::every]]
    return sorted((replace(job, exhibit=False) for job in jobs), key=lambda job: job.preload)


def distinct(jobs: list[Job], copies: int, label: str = "") -> list[Job]:
    return [replace(job, program=f"{job.program}\n# {label}{n}") for job in jobs for n in range(copies)]


def time_fumehood(backend: str, jobs: list[Job], copies: int, workers: int = 1) -> tuple[float, int, int]:
    """Seconds in all, samples passed, and samples."""
    with LocalPool(SandboxOptions(backend=backend, workers=workers)) as pool:
        list(pool.run(enumerate(distinct(jobs[:1], 10 * workers, "warm-up "))))
        work = distinct(jobs, copies)
        started = time.perf_counter()
        passed = sum(outcome.status == "passed" for _, outcome in pool.run(enumerate(work)))
        return time.perf_counter() - started, passed, len(work)


def as_message(way: str, jobs: list[Job], **more: object) -> bytes:
    rows = [{**vars(job), "files": {name: data.hex() for name, data in job.files.items()}} for job in jobs]
    return json.dumps({"way": way, "jobs": rows, **more}).encode() + b"\n"


def time_docker_run(jobs: list[Job], copies: int) -> tuple[float, int, int]:
    with closing(open_backend(SandboxOptions(backend="docker"))) as backend:
        image = backend.image

    command = [
        "docker",
        "run",
        "--rm",
        "-i",
        "--network=none",
        "--read-only",
        "--cap-drop=ALL",
        "--memory=2g",
    ]
    command += [
        "--pids-limit=64",
        "--tmpfs=/tmp:uid=65534",
        *(f"--env={k}={v}" for k, v in VARIABLES.items()),
    ]
    work, passed = distinct(jobs, copies), 0
    started = time.perf_counter()
    for job in work:
        ran = subprocess.run(
            [*command, image, PYTHON, "-c", INSIDE], input=as_message("pytest", [job]), capture_output=True
        )
        passed += ran.returncode == 0
    return time.perf_counter() - started, passed, len(work)


def time_inside(way: str, jobs: list[Job], copies: int, **more: object) -> tuple[float, int, int]:
    with closing(open_backend(SandboxOptions(backend="bubblewrap"))) as backend:
        sandbox = backend.start(["-c", INSIDE], Limits())
        deadline, printed = time.monotonic() + 3600, b""
        sandbox.send(as_message(way, jobs, copies=copies, **more), deadline)
        with suppress(ConnectionResetError):
            while True:
                printed += sandbox.receive(deadline)
        complaint = sandbox.destroy()
    return tuple(json.loads(printed or sys.exit(complaint)))


def human_eval_source() -> str:
    with tempfile.TemporaryDirectory() as folder:
        install = [
            "pip",
            "install",
            "--quiet",
            "--no-deps",
            "--only-binary=:all:",
            "--target",
            folder,
            "human-eval==1.0.3",
        ]
        subprocess.run([sys.executable, "-m", *install], check=True, capture_output=True)
        return Path(folder, "human_eval/execution.py").read_text()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--workloads", default="arithmetic,rdkit,references")
    parser.add_argument("--every", type=int, default=1, help="take every Nth bundled reference")
    arguments = parser.parse_args()
    try:
        open_backend(SandboxOptions(backend="docker")).close()
        backends = ["bubblewrap", "docker"]
    except SandboxError as error:
        print(f"Docker is left out. {error}")
        backends = ["bubblewrap"]
    human_eval = human_eval_source()
    print(f"{usable_cores()} cores, {platform.platform()}")

    # The jobs, and how many distinct programs are made of each for the quick ways and for the slow.
    workloads = {
        "arithmetic": ([ARITHMETIC], 1000, 30),
        "rdkit": ([RDKIT], 1000, 30),
        "references": (references(arguments.every), 5, 1),
    }
    for name in arguments.workloads.split(","):
        jobs, many, few = workloads[name]
        timings = {f"fumehood, {backend}": time_fumehood(backend, jobs, many) for backend in backends}
        if "docker" in backends:
            timings["docker run, pytest"] = time_docker_run(jobs, few)
        timings["human-eval"] = time_inside("human-eval", jobs, few, source=human_eval)
        timings["bare fork"] = time_inside("fork", jobs, many if len(jobs) == 1 else few)
        each = {way: seconds / count for way, (seconds, _, count) in timings.items()}
        print(
            f"\n{name:22} ms/sample  over fork  passed     "
            + "".join(f"  x {backend:10}" for backend in backends)
        )
        for way, (_, passed, count) in timings.items():
            ratios = "".join(f"{each[way] / each[f'fumehood, {backend}']:14.1f}" for backend in backends)
            added = each[way] - each["bare fork"]
            print(
                f"{way:22} {1000 * each[way]:9.1f} {1000 * added:10.1f}  {f'{passed}/{count}':11}{ratios}",
                flush=True,
            )


if __name__ == "__main__":
    main()
