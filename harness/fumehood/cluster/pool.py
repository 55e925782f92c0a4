"""A pool whose sandboxes are on the workers of a Dask scheduler."""

import asyncio
import logging
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress

from fumehood.cluster.backlog import Backlog
from fumehood.cluster.dispatch import Dispatcher
from fumehood.cluster.scheduler import connect
from fumehood.cluster.wire import encode_terms
from fumehood.errors import SandboxError
from fumehood.grading.job import Job, Outcome
from fumehood.grading.pool import Pool
from fumehood.sandbox.options import SandboxOptions

UNFINISHED_PER_SANDBOX = 256  # enough to fill its batches even where most samples are repeats
MOST_UNFINISHED = 16_384  # bounds the client's memory, however large the cluster
_THREAD = "fumehood-cluster"


class ClusterPool(Pool):
    """Making one waits until a worker has passed the probe, and raises SandboxError if all are refused."""

    def __init__(self, options: SandboxOptions) -> None:
        super().__init__(options)
        self._backends: set[str] = set()
        self._closed = False
        self._connection = _Connection(options, self._describe)
        try:
            self._connection.settled.wait()
            if error := self._connection.backlog.error:
                raise error
        except BaseException:
            self.close()
            raise

    def _describe(self, backend: str) -> None:
        self._backends.add(backend)
        self.description = f"{' and '.join(sorted(self._backends))} on a Dask cluster"

    @property
    def sandboxes(self) -> int:
        """How many samples the admitted workers grade at once."""
        return self._connection.dispatcher.sandboxes

    @property
    def capacity(self) -> int:
        return min(MOST_UNFINISHED, UNFINISHED_PER_SANDBOX * max(1, self.sandboxes))

    def _enqueue(self, job: Job) -> Future[Outcome]:
        if self._closed:
            raise SandboxError("The sandboxes have been closed.")
        if self._connection.backlog.error:  # the pool outlives a call, and the cluster may be back
            self._connection = _Connection(self.options, self._describe)
        return self._connection.add(job)

    def close(self) -> None:
        """The workers' sandboxes stay warm for a while, for the next client."""
        with self._recent_lock:
            self._closed = True
        self._connection.close()


class _Connection:
    """A dispatcher on a thread of its own. However it ends, every unfinished job ends with it."""

    def __init__(self, options: SandboxOptions, on_admitted: Callable[[str], None]) -> None:
        def admitted(backend: str) -> None:
            on_admitted(backend)
            self.settled.set()

        self.settled = threading.Event()  # a worker was admitted, or none will be
        self.backlog = Backlog()
        self.dispatcher = Dispatcher(self.backlog, encode_terms(options), admitted)
        self._loop = asyncio.SelectorEventLoop()
        _quieten_dask(self._loop)
        self._serving = self._loop.create_task(self._serve(options))
        self._thread = threading.Thread(target=self._run, name=_THREAD, daemon=True)
        self._thread.start()

    def add(self, job: Job) -> Future[Outcome]:
        outcome = self.backlog.add(job)
        self._tell(self.dispatcher.wake.set)
        return outcome

    def close(self) -> None:
        self._tell(self._serving.cancel)
        self._thread.join()

    def _tell(self, action: Callable[[], object]) -> None:
        with suppress(RuntimeError):  # the loop has closed
            self._loop.call_soon_threadsafe(action)

    async def _serve(self, options: SandboxOptions) -> None:
        async with connect(options) as scheduler:
            await self.dispatcher.run(scheduler)

    def _run(self) -> None:
        # The runner clears up the tasks that Dask leaves on the loop.
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            try:
                runner.get_loop().run_until_complete(self._serving)
            except asyncio.CancelledError:
                self.backlog.fail(SandboxError("Grading was stopped."))
            except Exception as error:
                self.backlog.fail(error)
            self.settled.set()


def _quieten_dask(loop: asyncio.AbstractEventLoop) -> None:
    """Dask logs tracebacks for losses that the dispatcher puts into words. Other clients keep their logs."""
    loop.set_exception_handler(lambda *_: None)  # the dispatcher's own tasks are all awaited
    for handler in logging.getLogger("distributed").handlers:
        handler.addFilter(_from_another_thread)


def _from_another_thread(record: logging.LogRecord) -> bool:
    return record.threadName != _THREAD
