"""Starting a relay process, sending it jobs and hearing their outcomes."""

import itertools
import os
import subprocess
import sys
import threading
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import replace
from multiprocessing.connection import Pipe
from pathlib import Path
from queue import SimpleQueue

from fumehood.errors import SandboxError
from fumehood.grading.job import Job, Outcome
from fumehood.release import IDENTITY
from fumehood.sandbox.options import SandboxOptions


def _command() -> list[str]:
    """Not by multiprocessing, which would run the caller's script again, and which Dask workers may not use.

    It imports from where the caller does, but not from the working folder, which may be a stranger's by now.
    """
    flags = ["-E"] * sys.flags.ignore_environment + ["-s"] * sys.flags.no_user_site
    start = "import sys; sys.path[:] = sys.argv[1:]; from fumehood.grading.relay import main; main()"
    folders = [*filter(os.path.isabs, sys.path), str(Path(__file__).parents[2])]
    return [sys.executable, *flags, "-c", start, *folders]


class RelayLink:
    """The connection carries pickles, between two trusted processes. No sandbox holds either end."""

    def __init__(self, options: SandboxOptions) -> None:
        self._numbers = itertools.count()
        self._unsent: SimpleQueue[tuple[int, Job] | None] = SimpleQueue()
        self._waiting: dict[int, Future[Outcome]] = {}
        self._lock = threading.Lock()
        self._closing = self.ended = False
        # A thread sends, so that Ctrl-C cannot cut a message in two.
        self._sender = threading.Thread(target=self._send, daemon=True)
        self._receiver = threading.Thread(target=self._receive, daemon=True)
        self._connection, theirs = Pipe()
        self._process = subprocess.Popen(
            _command(), stdin=theirs.fileno(), stdout=subprocess.DEVNULL, start_new_session=True
        )
        try:
            theirs.close()
            self._agree_on(options)
            self._sender.start()
            self._receiver.start()
        except BaseException:
            self._unsent.put(None)
            self._process.kill()  # it has no sandbox yet
            self._process.wait()
            raise

    def submit(self, job: Job) -> Future[Outcome]:
        future: Future[Outcome] = Future()
        future.set_running_or_notify_cancel()  # it cannot be called back
        with self._lock:
            if self.ended:
                raise self._why_ended()
            number = next(self._numbers)
            self._waiting[number] = future
        self._unsent.put((number, replace(job, files=dict(job.files))))  # the caller may change its own
        return future

    def close(self) -> None:
        """Drop unfinished jobs, and wait until every sandbox has ended."""
        self._closing = True
        self._unsent.put(None)
        self._receiver.join()

    def _agree_on(self, options: SandboxOptions) -> None:
        try:
            self._connection.send((IDENTITY, options.model_dump(include=set(SandboxOptions.model_fields))))
            refusal = self._connection.recv()
        except (EOFError, ConnectionError):
            self._process.wait()
            refusal = self._why_ended()
        if refusal:
            raise refusal

    def _send(self) -> None:
        before: Job | None = None
        with suppress(ConnectionError):  # the receiver finds out too
            try:
                while (item := self._unsent.get()) and not self._closing:
                    number, job = item
                    self._connection.send((number, job.changes_from(before)))
                    before = job
            finally:
                self._connection.send(None)  # closing would go unseen if the caller has forked

    def _receive(self) -> None:
        with suppress(EOFError, OSError):
            while True:
                self._settle(*self._connection.recv())
        self._process.wait()
        with self._lock:
            self.ended = True
        self._unsent.put(None)
        self._sender.join()
        self._connection.close()
        for number in list(self._waiting):
            self._settle(number, self._why_ended())

    def _settle(self, number: int, result: Outcome | Exception) -> None:
        future = self._waiting.pop(number)
        if isinstance(result, Exception):
            future.set_exception(result)
        else:
            future.set_result(result)

    def _why_ended(self) -> SandboxError:
        if self._closing:
            return SandboxError("Grading was stopped.")
        status = self._process.returncode
        how = f"was killed by signal {-status}" if status < 0 else f"exited with status {status}"
        return SandboxError(
            f"The process that drives the sandboxes {how}. Run the same command again: the run resumes."
        )
