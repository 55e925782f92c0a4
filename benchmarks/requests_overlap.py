"""How well requests and grading overlap, against a loopback server that takes 200 ms a reply.

    python benchmarks/requests_overlap.py [--samples 1000] [--concurrency 32] [--sandbox auto]

Each request brings one sample, and every sample is another program, so none is graded from memory.
The sandboxes are started first. The server is another process, which shares the machine's cores.
The time together includes writing the report.
"""

import argparse
import math
import multiprocessing
import os
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import fumehood
from fumehood.models.base import ModelOptions
from fumehood.problems.options import ProblemOptions
from fumehood.sandbox.options import SandboxOptions

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))
from support.scripted_server import Request, ScriptedServer

DELAY = 0.2
TARGET = 1.5


def slow_right_answer(request: Request) -> str:
    time.sleep(DELAY)
    return f"```python\ndef moles_from_mass(m, M):\n    _ = {request.number}\n    return m / M\n```"


@contextmanager
def slow_server() -> Iterator[str]:
    server = ScriptedServer(slow_right_answer)
    process = multiprocessing.get_context("fork").Process(target=server.serve_forever, daemon=True)
    process.start()
    server.server_close()
    try:
        yield server.url
    finally:
        process.kill()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--samples", type=int, default=1000)
    parser.add_argument("--concurrency", type=int, default=32)
    parser.add_argument("--sandbox", default="auto")
    arguments = parser.parse_args()
    os.environ["OPENAI_API_KEY"] = "unused"
    sandbox = SandboxOptions(backend=arguments.sandbox)

    with slow_server() as url, tempfile.TemporaryDirectory() as scratch:

        def evaluate(name: str, samples: int, generate_only: bool = False) -> tuple[Path, float]:
            start = time.perf_counter()
            fumehood.evaluate(
                "openai:scripted",
                out=Path(scratch, name),
                problems=ProblemOptions(problems=("moles_from_mass",)),
                temperatures=[0.2],
                k=samples,
                model_options=ModelOptions(base_url=url, concurrency=arguments.concurrency, batch_size=1),
                sandbox=sandbox,
                generate_only=generate_only,
            )
            return Path(scratch, name), time.perf_counter() - start

        evaluate("warm-up", 1)  # imports, and builds the environment if need be
        stored, requesting = evaluate("apart", arguments.samples, generate_only=True)
        start = time.perf_counter()
        fumehood.grade(stored, sandbox=sandbox)
        grading = time.perf_counter() - start
        run, together = evaluate("together", arguments.samples)
        passed = sum(verdict.status == "passed" for verdict in fumehood.load_run(run).verdicts())

    ideal = math.ceil(arguments.samples / arguments.concurrency) * DELAY
    ratio = together / max(ideal, grading)
    print(f"{passed} of {arguments.samples} samples passed")
    print(f"requests, ideal  {ideal:6.1f} s")
    print(f"requests alone   {requesting:6.1f} s")
    print(f"grading alone    {grading:6.1f} s")
    print(f"together         {together:6.1f} s")
    print(f"ratio            {ratio:6.2f} (target: at most {TARGET})")
    return 0 if ratio <= TARGET and passed == arguments.samples else 1


if __name__ == "__main__":
    raise SystemExit(main())
