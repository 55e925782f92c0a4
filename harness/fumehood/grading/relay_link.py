"""Starting a relay process, sending it jobs and hearing their outcomes."""

import itertools
import subprocess
import sys
import threading
from concurrent.futures import Future
from contextlib import suppress
from multiprocessing.connection import Pipe
from queue import SimpleQueue

from fumehood.errors import SandboxError
from fumehood.grading.job import Job, Outcome
from fumehood.release import IDENTITY
from fumehood.sandbox.options import SandboxOptions

# Not by multiprocessing, which would run the caller's script again, and which a Dask worker may not use.
_START = (
    "import sys; sys.path[:] = sys.argv[2:]; from fumehood.grading.relay import main; main(int(sys.argv[1]))"
)


class RelayLink:
    """The connection carries pickles, between two trusted processes. No sandbox holds either end."""

    def __init__(self, options: SandboxOptions) -> None:
        self._connection, theirs = Pipe()
        with theirs:
            self._process = subprocess.Popen(
                # "" is the working folder, which may be a stranger's by now.
                [sys.executable, "-c", _START, str(theirs.fileno()), *filter(None, sys.path)],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                pass_fds=[theirs.fileno()],
                start_new_session=True,  # Ctrl-C is the caller's to handle
            )
        self._numbers = itertools.count()
        self._unsent: SimpleQueue[tuple[int, Job] | None] = SimpleQueue()
        self._waiting: dict[int, Future[Outcome]] = {}
        self._lock = threading.Lock()
        self._closing = self.ended = False
        self._refusal: Exception | None = None  # why it would not start
        # From a thread, so that Ctrl-C cannot cut a message in two.
        self._sender = threading.Thread(target=self._send, args=[options], daemon=True)
        self._receiver = threading.Thread(target=self._receive, daemon=True)
        self._sender.start()
        self._receiver.start()

    def submit(self, job: Job) -> Future[Outcome]:
        future: Future[Outcome] = Future()
        future.set_running_or_notify_cancel()  # it cannot be called back
        with self._lock:
            if self.ended:
                raise self._why_ended()
            number = next(self._numbers)
            self._waiting[number] = future
        self._unsent.put((number, job))
        return future

    def close(self) -> None:
        """Drop unfinished jobs, and wait until every sandbox has ended."""
        self._closing = True
        self._unsent.put(None)
        self._receiver.join()

    def _send(self, options: SandboxOptions) -> None:
        before: Job | None = None
        with suppress(ConnectionError):  # the receiver finds out too
            self._connection.send(IDENTITY)
            self._connection.send(options)
            while (item := self._unsent.get()) and not self._closing:
                number, job = item
                self._connection.send((number, job.changes_from(before)))
                before = job
            self._connection.send(None)  # closing would go unseen if the caller has forked

    def _receive(self) -> None:
        with suppress(EOFError, OSError):
            while (message := self._connection.recv())[0] is not None:
                self._settle(*message)
            self._refusal = message[1]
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

    def _why_ended(self) -> Exception:
        if self._refusal:
            return self._refusal
        if self._closing:
            return SandboxError("Grading was stopped.")
        status = self._process.returncode
        how = f"was killed by signal {-status}" if status < 0 else f"exited with status {status}"
        return SandboxError(
            f"The process that drives the sandboxes {how}. Run the same command again: the run resumes."
        )
