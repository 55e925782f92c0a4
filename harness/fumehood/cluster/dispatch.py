"""Admitting workers as they come, and keeping each supplied with batches. It all runs on one event loop.

Each batch is tied to one admitted worker, since Dask would also hand it to one that was refused.
"""

import asyncio
import json
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from distributed import KilledWorker

from fumehood.cluster.backlog import Backlog
from fumehood.cluster.scheduler import Scheduler, SchedulerLost
from fumehood.cluster.wire import decode_outcomes, encode_jobs
from fumehood.errors import FumehoodError, SandboxError
from fumehood.terminal import note

BATCHES_PER_SANDBOX = 3  # one being graded, one queued behind it, and one on the way
LINGER_SECONDS = 0.01  # for more jobs, before a part-filled batch goes
ROLL_CALL_SECONDS = 0.5
SLOW_PROBE_SECONDS = 15
MOST_LOSSES = 10  # so that a job which ends its workers cannot go round for ever


@dataclass
class _Worker:
    address: str
    sandboxes: int = 0  # none until it is admitted, or once it is refused
    refusal: str = ""
    calls: set[asyncio.Task[None]] = field(default_factory=set)
    joined: float = field(default_factory=time.monotonic)


class Dispatcher:
    def __init__(self, backlog: Backlog, terms: str, on_admitted: Callable[[str], None]) -> None:
        self.sandboxes = 0
        self.wake = asyncio.Event()
        self._backlog, self._terms, self._on_admitted = backlog, terms, on_admitted
        self._workers: dict[str, _Worker] = {}
        self._tasks = asyncio.TaskGroup()
        self._awaits_replacements = False
        self._announced = ""

    async def run(self, scheduler: Scheduler) -> None:
        """Until it is cancelled or raises. Unfinished jobs are then back in the backlog."""
        try:
            async with self._tasks:
                self._tasks.create_task(self._supply(scheduler))
                while True:
                    self._call_roll(scheduler, await scheduler.workers())
                    await asyncio.sleep(ROLL_CALL_SECONDS)
        except ExceptionGroup as errors:
            raise errors.exceptions[0] from None

    def _call_roll(self, scheduler: Scheduler, present: set[str]) -> None:
        for address in self._workers.keys() - present:
            self._lose(self._workers[address])
        for address in present - self._workers.keys():
            worker = self._workers[address] = _Worker(address)
            worker.calls.add(self._tasks.create_task(self._admit(scheduler, worker)))

        probing = [worker for worker in self._workers.values() if not worker.refusal]
        if self.sandboxes:
            self._announced = ""
        elif probing:
            if time.monotonic() - min(worker.joined for worker in probing) > SLOW_PROBE_SECONDS:
                self._announce("Waiting for a worker to build the environment and pass the probe.")
        elif self._workers and not self._awaits_replacements:
            one = next(iter(self._workers.values()))
            raise SandboxError(
                f"Every worker of {scheduler.address} was refused, such as {one.address}: {one.refusal}"
            )
        else:
            self._announce(f"Waiting for a worker to join {scheduler.address}.")

    def _announce(self, wait: str) -> None:
        if wait != self._announced:
            self._announced = wait
            note(wait)

    async def _admit(self, scheduler: Scheduler, worker: _Worker) -> None:
        try:
            reply = json.loads(await scheduler.call(worker.address, "admit", self._terms))
        except Exception as error:
            self._on_failure(worker, error)
        else:
            worker.calls.clear()
            self._resize(worker, reply["sandboxes"])
            self._on_admitted(reply["backend"])

    async def _supply(self, scheduler: Scheduler) -> None:
        while True:
            await self.wake.wait()
            await asyncio.sleep(LINGER_SECONDS)
            self.wake.clear()
            while self._backlog and (worker := self._least_busy()):
                call = self._tasks.create_task(self._grade_a_batch(scheduler, worker))
                worker.calls.add(call)
                call.add_done_callback(worker.calls.discard)
                await asyncio.sleep(0)  # it takes its batch

    def _least_busy(self) -> _Worker | None:
        with_room = (w for w in self._workers.values() if len(w.calls) < BATCHES_PER_SANDBOX * w.sandboxes)
        return min(with_room, key=lambda worker: len(worker.calls) / worker.sandboxes, default=None)

    async def _grade_a_batch(self, scheduler: Scheduler, worker: _Worker) -> None:
        batch = self._backlog.take(self.sandboxes)
        try:
            if any(ticket.losses >= MOST_LOSSES for ticket in batch):
                raise SandboxError(
                    f"{MOST_LOSSES} workers in a row were lost with the same sample. See their logs, and "
                    "whether they have enough memory. The same command again resumes."
                )
            jobs = encode_jobs(ticket.job for ticket in batch)
            try:
                outcomes = decode_outcomes(await scheduler.call(worker.address, "grade", self._terms, jobs))
            except Exception as error:
                self._on_failure(worker, error)
            else:
                for ticket, outcome in list(zip(batch, outcomes, strict=True)):
                    ticket.outcome.set_result(outcome)
                batch = []
        finally:
            for ticket in batch:
                ticket.losses += 1
            self._backlog.put_back(batch)
            self.wake.set()

    def _on_failure(self, worker: _Worker, error: Exception) -> None:
        if isinstance(error, SchedulerLost):
            raise error
        if isinstance(error, KilledWorker):
            self._lose(worker)
        else:
            worker.refusal = _cause(error)
            note(f"Refused the worker at {worker.address}: {worker.refusal}")
            self._recall(worker)

    def _lose(self, worker: _Worker) -> None:
        if worker.sandboxes:
            self._awaits_replacements = True
            if worker.calls:
                note(f"The worker at {worker.address} has left. Its samples will be graded elsewhere.")
        del self._workers[worker.address]
        self._recall(worker)

    def _recall(self, worker: _Worker) -> None:
        self._resize(worker, 0)
        for call in worker.calls:
            call.cancel()

    def _resize(self, worker: _Worker, sandboxes: int) -> None:
        self.sandboxes += sandboxes - worker.sandboxes
        worker.sandboxes = sandboxes
        self.wake.set()


def _cause(error: Exception) -> str:
    if isinstance(error, FumehoodError):
        return str(error)
    if isinstance(error, ImportError):
        return f"It cannot import fumehood ({error}). Install the client's version there, and restart it."
    return f"{type(error).__name__}: {error}"
