"""Grading many jobs at once, on this machine's cores."""

import threading
from abc import ABC, abstractmethod
from collections import OrderedDict
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from functools import partial
from queue import Empty, SimpleQueue
from typing import Self, TypeVar

from fumehood.errors import SandboxError
from fumehood.grading.job import Job, Outcome
from fumehood.grading.probe import run_probe
from fumehood.grading.worker import Worker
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
        self._backend = open_backend(options)
        self.description = self._backend.name + (f" ({options.runtime})" if options.runtime else "")
        self._queue: SimpleQueue[tuple[Job, Future[Outcome]] | None] = SimpleQueue()
        self._workers = [Worker(self._backend, options) for _ in range(options.workers)]
        self._threads = [threading.Thread(target=self._serve, args=[w], daemon=True) for w in self._workers]
        self._closed = False
        for thread in self._threads:
            thread.start()
        try:
            self.probe = run_probe(self.grade, options, self._backend)
        except BaseException:
            self.close()
            raise

    @property
    def capacity(self) -> int:
        return 8 * len(self._workers) + 32

    def _enqueue(self, job: Job) -> Future[Outcome]:
        if self._closed:
            raise SandboxError("The sandboxes have been closed.")
        future: Future[Outcome] = Future()
        self._queue.put((job, future))
        return future

    def _serve(self, worker: Worker) -> None:
        try:
            while item := self._queue.get():
                job, future = item
                try:
                    future.set_result(worker.grade(job))
                except Exception as error:
                    worker.close()
                    future.set_exception(error)
                del item, future  # or an idle worker would hold its last callers
        finally:
            worker.close()

    def close(self) -> None:
        with self._recent_lock:
            if self._closed:
                return
            self._closed = True
        try:
            while item := self._queue.get_nowait():
                item[1].set_exception(SandboxError("Grading was stopped."))
        except Empty:
            pass
        for worker in self._workers:
            worker.interrupt()
            self._queue.put(None)
        for thread in self._threads:
            thread.join()
        self._backend.close()
