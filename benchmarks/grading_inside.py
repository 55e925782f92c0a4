"""The other ways to grade, for grading.py. This runs in a sandbox, on Python 3.8.

human-eval and the bare fork have no pytest. They replay the calls that the checks made, and assert nothing,
which errs in their favour.
"""

import json
import os
import pickle
import sys
import time
import types

REPLAY = """
import pickle
for name, args, kwargs, raises in pickle.loads({calls!r}):
    try:
        globals()[name](*args, **kwargs)
    except Exception:
        assert raises
"""


def write_files(job):
    os.makedirs("data", exist_ok=True)
    for name, content in job["files"].items():
        with open(name, "wb") as file:
            file.write(bytes.fromhex(content))


def run_pytest(job):
    """In the answer's own process, as other harnesses do. Returns pytest's status, and the calls made."""
    import pytest

    names, calls = {}, []
    exec(job["program"] + "\n" + job["driver"], names)

    class Candidate:
        def __getattr__(self, name):
            if name not in names:
                raise AttributeError(name)

            def call(*args, **kwargs):
                calls.append([name, *pickle.loads(pickle.dumps((args, kwargs))), True])
                result = names[name](*args, **kwargs)
                calls[-1][-1] = False
                return result

            return call

    class Plugin:
        @pytest.fixture(scope="session")
        def candidate(self):
            return Candidate()

    if "hypothesis" in job["checks"]:
        from hypothesis import HealthCheck, settings

        settings.register_profile(
            "as judged", max_examples=25, deadline=None, suppress_health_check=list(HealthCheck)
        )
        settings.load_profile("as judged")
    with open("test_checks.py", "w") as file:
        file.write(job["checks"])
    return pytest.main(["-qq", "-pno:cacheprovider", "test_checks.py"], plugins=[Plugin()]), calls


def in_a_fork(function, *args):
    reader, writer = os.pipe()
    if os.fork() == 0:
        try:
            with open(writer, "wb") as pipe:
                pickle.dump(function(*args), pipe)
        finally:
            os._exit(0)
    os.close(writer)
    with open(reader, "rb") as pipe:
        result = pipe.read()
    os.wait()
    return pickle.loads(result)


def time_human_eval(job, replay, request):
    module = sys.modules["execution"] = types.ModuleType("execution")
    exec(request["source"], vars(module))
    module.reliability_guard = lambda: None  # it disables functions that numpy needs to import
    test = f"{job['driver']}\ndef check(_):\n    exec({replay!r}, globals())\n"
    problem = {
        "task_id": "",
        "prompt": "import os; os.symlink('/tmp/data', 'data')\n",  # it works in a new folder
        "test": test,
        "entry_point": job["entry"],
    }
    started = time.perf_counter()
    results = [
        module.check_correctness(problem, f"{job['program']}\n# {n}", 30) for n in range(request["copies"])
    ]
    return time.perf_counter() - started, sum(result["passed"] for result in results)


def time_bare_fork(job, replay, request):
    exec("\n".join(job["preload"]), {})
    started, passed = time.perf_counter(), 0
    for n in range(request["copies"]):
        if os.fork() == 0:
            try:
                exec(f"{job['program']}\n# {n}\n{job['driver']}\n{replay}", {})
                os._exit(0)
            finally:
                os._exit(1)
        passed += os.wait()[1] == 0
    return time.perf_counter() - started, passed


def main():
    if os.getuid() == 0:
        os.setgid(65534)
        os.setuid(65534)
    request = json.loads(sys.stdin.readline())
    results = os.dup(1)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    os.dup2(1, 2)
    os.chdir("/tmp")
    os.symlink("/env/share/fontlist-v330.json", "fontlist-v330.json")
    seconds = passed = 0
    for job in request["jobs"]:
        write_files(job)
        if request["way"] == "pytest":
            sys.exit(run_pytest(job)[0])
        replay = REPLAY.format(calls=in_a_fork(lambda job: pickle.dumps(run_pytest(job)[1]), job))
        timing = in_a_fork(
            time_bare_fork if request["way"] == "fork" else time_human_eval, job, replay, request
        )
        seconds, passed = seconds + timing[0], passed + timing[1]
    os.write(results, json.dumps([seconds, passed, len(request["jobs"]) * request["copies"]]).encode())


main()
