"""How well requests and grading overlap, against a loopback server that takes 200 ms a reply.

    python benchmarks/requests_overlap.py [--samples N] [--concurrency N] [--sandbox NAME] [--problem NAME]

Each request brings one sample: the problem's reference, with a number in it so that none is graded from
memory. The default problem is the hardest case, since grading it takes about as long as the requests.
The sandboxes are started first. The server is another process, which shares the machine's cores.
The time together includes writing the report.
"""

import argparse
import asyncio
import itertools
import json
import math
import multiprocessing
import os
import re
import socket
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import fumehood
from fumehood import ModelOptions, ProblemOptions, SandboxOptions
from fumehood.paths import PROBLEMS

DELAY = 0.2
TARGET = 1.5


async def serve(listener: socket.socket, solution: str) -> None:
    """As little HTTP as will do, since a real server would not use this machine's cores."""
    numbers = itertools.count()

    async def answer(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(asyncio.IncompleteReadError, ConnectionError):
            while head := await reader.readuntil(b"\r\n\r\n"):
                await reader.readexactly(int(re.search(rb"(?i)content-length: (\d+)", head)[1]))
                await asyncio.sleep(DELAY)
                text = f"```python\n{solution}    _ = {next(numbers)}\n```"
                body = json.dumps({"choices": [{"message": {"content": text}, "finish_reason": "stop"}]})
                headers = f"Content-Type: application/json\r\nContent-Length: {len(body)}"
                writer.write(f"HTTP/1.1 200 OK\r\n{headers}\r\n\r\n{body}".encode())

    await (await asyncio.start_server(answer, sock=listener)).serve_forever()


@contextmanager
def slow_server(problem: str) -> Iterator[str]:
    solution = (PROBLEMS / problem / "solution.py").read_text()
    with socket.create_server(("127.0.0.1", 0)) as listener:
        process = multiprocessing.get_context("fork").Process(
            target=lambda: asyncio.run(serve(listener, solution))
        )
        process.start()
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}/v1"
        finally:
            process.kill()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--samples", type=int, default=1000)
    parser.add_argument("--concurrency", type=int, default=32)
    parser.add_argument("--sandbox", default="auto")
    parser.add_argument("--problem", default="moles_from_mass")
    arguments = parser.parse_args()
    os.environ["OPENAI_API_KEY"] = "unused"
    sandbox = SandboxOptions(backend=arguments.sandbox)

    with slow_server(arguments.problem) as url, tempfile.TemporaryDirectory() as scratch:

        def evaluate(name: str, samples: int, generate_only: bool = False) -> tuple[Path, float]:
            start = time.perf_counter()
            fumehood.evaluate(
                "openai:scripted",
                out=Path(scratch, name),
                problems=ProblemOptions(problems=(arguments.problem,)),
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
