"""The process in which a pool's workers relay between sandboxes. relay_link.py is the other end.

Here they wait for no interpreter lock that a model's client or a training loop holds.
"""

import os
import signal
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from multiprocessing.connection import Connection
from queue import Empty, SimpleQueue
from typing import Any

from fumehood.errors import FumehoodError, SandboxError
from fumehood.grading.job import Job, Outcome
from fumehood.grading.worker import Worker
from fumehood.release import IDENTITY
from fumehood.sandbox.backends import open_backend
from fumehood.sandbox.options import SandboxOptions

_TIDYING_SECONDS = 2  # for a container that is being made, which nothing else would remove
_Queue = SimpleQueue[tuple[int, Job] | None]


def main() -> None:
    """Grade what comes over standard input, a connection, until it says to stop or its other end is gone."""
    threading.Thread(target=_exit_with, args=[os.getppid()], daemon=True).start()
    # A scheduler warns all of a job's processes, and the caller decides. Sandboxes would inherit SIG_IGN.
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGUSR1, signal.SIGUSR2):
        signal.signal(number, lambda *_: None)
    with Connection(0) as connection, suppress(EOFError, ConnectionError):
        identity, fields = connection.recv()
        try:
            if identity != IDENTITY:
                raise SandboxError(
                    "Another version of fumehood was installed after this program started. Start it again."
                )
            options = SandboxOptions(**fields)
            backend = open_backend(options)
        except FumehoodError as refusal:
            connection.send(refusal)
            return
        with closing(backend):
            _serve(connection, [Worker(backend, options) for _ in range(options.workers)])


def _exit_with(parent: int) -> None:
    """A fork of the parent would hold the connection open. Sandboxes end when their streams close."""
    while os.getppid() == parent:
        time.sleep(1)
    time.sleep(_TIDYING_SECONDS)
    os._exit(1)


def _serve(connection: Connection, workers: list[Worker]) -> None:
    queue: _Queue = SimpleQueue()
    sending = threading.Lock()

    def report(number: int, result: Outcome | Exception) -> None:
        with sending, suppress(ConnectionError):
            connection.send((number, result))

    threads = [threading.Thread(target=_work, args=[w, queue, report], daemon=True) for w in workers]
    for thread in threads:
        thread.start()
    try:
        connection.send(None)  # no refusal
        for item in _jobs(connection):
            queue.put(item)
    finally:
        with suppress(Empty):
            while True:
                queue.get_nowait()
        for worker in workers:
            worker.interrupt()
            queue.put(None)
        for thread in threads:
            thread.join()


def _jobs(connection: Connection) -> Iterator[tuple[int, Job]]:
    fields: dict[str, Any] = {}
    with suppress(OSError):  # the other end was killed in the middle of a message
        for number, changed in iter(connection.recv, None):
            fields |= changed
            yield number, Job(**fields)


def _work(worker: Worker, queue: _Queue, report: Callable[[int, Outcome | Exception], None]) -> None:
    with closing(worker):
        for number, job in iter(queue.get, None):
            try:
                report(number, worker.grade(job))
            except Exception as error:
                worker.close()
                # A bug would lose its traceback on the way, if it could travel at all.
                expected = isinstance(error, FumehoodError | OSError)
                report(number, error if expected else RuntimeError(traceback.format_exc()))
