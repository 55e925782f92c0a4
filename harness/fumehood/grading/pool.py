"""Grading many jobs at once, on this machine's cores."""

import threading
from abc import ABC, abstractmethod
from collections import OrderedDict
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from contextlib import closing
from functools import partial
from queue import SimpleQueue
from typing import Self, TypeVar

from fumehood.errors import SandboxError
from fumehood.grading.job import Job, Outcome
from fumehood.grading.probe import run_probe
from fumehood.grading.relay_link import RelayLink
from fumehood.sandbox.backends import open_backend
from fumehood.sandbox.options import SandboxOptions

Tag = TypeVar("Tag")
REMEMBERED_OUTCOMES = 1024  # one problem's jobs come together, so repeats are seldom far apart


class Pool(ABC):
    options: SandboxOptions
    description: str  # which sandbox, for people

    def __init__(self, options: SandboxOptions) -> None:
        self.options = options
        self._recent: OrderedDict[str, Future[Outcome] | Outcome] = OrderedDict()
        self._recent_lock = threading.RLock()

    @property
    @abstractmethod
    def capacity(self) -> int:
        """How many unfinished jobs keep every worker busy."""

    @abstractmethod
    def _enqueue(self, job: Job) -> Future[Outcome]: ...

    @abstractmethod
    def close(self) -> None:
        """Drop unfinished jobs and end every sandbox."""

    def submit(self, job: Job) -> Future[Outcome]:
        """Identical jobs have the same seed, and so the same outcome: they are graded once."""
        key = job.digest
        with self._recent_lock:
            known = self._recent.get(key)
            if known is None:
                known = self._recent[key] = self._enqueue(job)
                known.add_done_callback(partial(self._remember, key))
            else:
                self._recent.move_to_end(key)
            if len(self._recent) > REMEMBERED_OUTCOMES:
                self._recent.popitem(last=False)
        if isinstance(known, Future):
            return known
        settled: Future[Outcome] = Future()
        settled.set_result(known)
        return settled

    def _remember(self, key: str, done: Future[Outcome]) -> None:
        """Keep the outcome and not the future, whose callbacks hold on to every sample that waited for it."""
        with self._recent_lock:
            if self._recent.pop(key, None) and not done.exception():
                self._recent[key] = done.result()

    def grade(self, job: Job) -> Outcome:
        return self.submit(job).result()

    def run(self, work: Iterable[tuple[Tag, Job]]) -> Iterator[tuple[Tag, Outcome]]:
        """Outcomes as they come. `work` is read only as fast as it is graded."""
        finished: SimpleQueue[tuple[Tag, Future[Outcome]]] = SimpleQueue()

        def report(tag: Tag) -> Callable[[Future[Outcome]], None]:
            return lambda future: finished.put((tag, future))

        waiting = 0
        for tag, job in work:
            self.submit(job).add_done_callback(report(tag))
            waiting += 1
            while waiting >= self.capacity or not finished.empty():
                tag, future = finished.get()
                waiting -= 1
                yield tag, future.result()
        for _ in range(waiting):
            tag, future = finished.get()
            yield tag, future.result()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class LocalPool(Pool):
    """Making one probes the sandbox, and raises SandboxError unless it confines."""

    def __init__(self, options: SandboxOptions) -> None:
        super().__init__(options)
        self._closed = False
        self._relay = self._probed_relay()

    @property
    def capacity(self) -> int:
        return 8 * self.options.workers + 32

    def _enqueue(self, job: Job) -> Future[Outcome]:
        if self._closed:
            raise SandboxError("The sandboxes have been closed.")
        if self._relay.ended:  # killed from outside, and a Grader or a Dask worker keeps its pool for days
            self._relay = self._probed_relay()
        return self._relay.submit(job)

    def _probed_relay(self) -> RelayLink:
        # Opened here first, where building the environment can be followed and interrupted.
        with closing(open_backend(self.options)) as backend:
            self.description = backend.name + (f" ({self.options.runtime})" if self.options.runtime else "")
            relay = RelayLink(self.options.model_copy(update={"backend": backend.name}))
            try:
                self.probe = run_probe(lambda job: relay.submit(job).result(), self.options, backend)
            except BaseException:
                relay.close()
                raise
        return relay

    def close(self) -> None:
        with self._recent_lock:
            self._closed = True
        self._relay.close()
