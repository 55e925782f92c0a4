"""The jobs that no worker holds, and how they are cut into batches."""

import threading
from collections import deque
from concurrent.futures import Future
from dataclasses import dataclass, field
from math import ceil

from fumehood.grading.job import Job, Outcome

SMALL_BATCH, FULL_BATCH = 4, 16  # jobs
BATCH_BYTES = 4 << 20  # a job that is larger goes alone


@dataclass
class Ticket:
    job: Job
    outcome: Future[Outcome] = field(default_factory=Future)
    losses: int = 0  # workers that left while they held it


class Backlog:
    """Any thread may add. One thread does the rest."""

    def __init__(self) -> None:
        self._tickets: deque[Ticket] = deque()
        self._lock = threading.Lock()
        self.error: Exception | None = None

    def __len__(self) -> int:
        return len(self._tickets)

    def add(self, job: Job) -> Future[Outcome]:
        ticket = Ticket(job)
        with self._lock:
            if self.error:
                ticket.outcome.set_exception(self.error)
            else:
                self._tickets.append(ticket)
        return ticket.outcome

    def take(self, sandboxes: int) -> list[Ticket]:
        """A short backlog is cut finer, so that it spreads over the sandboxes."""
        most = min(FULL_BATCH, max(SMALL_BATCH, ceil(len(self) / sandboxes)))
        batch: list[Ticket] = []
        size = 0
        while self._tickets and len(batch) < most:
            size += _added_size(self._tickets[0].job, batch[-1].job if batch else None)
            if batch and size > BATCH_BYTES:
                break
            batch.append(self._tickets.popleft())
        return batch

    def put_back(self, batch: list[Ticket]) -> None:
        self._tickets.extendleft(reversed(batch))

    def fail(self, error: Exception) -> None:
        """End every job with this error, and any that is added later."""
        with self._lock:
            self.error = error
        while self._tickets:
            self._tickets.popleft().outcome.set_exception(error)


def _added_size(job: Job, before: Job | None) -> int:
    if before and (job.checks, job.driver, job.files) == (before.checks, before.driver, before.files):
        return len(job.program)
    return sum(map(len, [job.program, job.checks, job.driver, *job.files.values()]))
