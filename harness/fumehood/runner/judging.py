"""From one sample to its verdict."""

from collections.abc import Callable, Mapping
from concurrent.futures import Future
from dataclasses import replace

from fumehood.digests import digest
from fumehood.environment.lock import environment_digest
from fumehood.grading.job import Outcome
from fumehood.grading.pool import Pool
from fumehood.problems.base import Problem
from fumehood.release import VERSION
from fumehood.runs.records import FILTERED, Reason, Sample, Verdict

_WITHHELD = Outcome(
    status="ungraded",
    reason=Reason.FILTERED,
    detail="The service's content filter stopped the prompt or reply.",
)


class Judging:
    def __init__(self, problems: Mapping[str, Problem], open_pool: Callable[[], Pool], seed: int) -> None:
        self.problems, self._seed = problems, seed
        self.pool = open_pool() if any(problem.needs_sandbox for problem in problems.values()) else None
        sandbox = self.pool and (environment_digest(), self.pool.options.limits.model_dump(), seed)
        # A verdict holds for as long as none of this changes.
        self.digests = {
            name: digest(problem.digest, VERSION, sandbox if problem.needs_sandbox else None)
            for name, problem in problems.items()
        }

    @property
    def capacity(self) -> int:
        return self.pool.capacity if self.pool else 64

    def start(self, sample: Sample) -> Future[Outcome]:
        work = _WITHHELD if sample.finish_reason == FILTERED else self.problems[sample.task_id].read(sample)
        if isinstance(work, Outcome):
            settled: Future[Outcome] = _Settled()
            settled.set_result(work)
            return settled
        assert self.pool, "a problem that makes jobs needs a sandbox"
        return self.pool.submit(replace(work, seed=self._seed))

    def finish(self, sample: Sample, started: Future[Outcome]) -> tuple[Verdict, bytes]:
        """The verdict, and the figure that the answer drew."""
        outcome = started.result()
        if not isinstance(started, _Settled):
            outcome = self.problems[sample.task_id].score(sample, outcome)
        finding = {name: value for name, value in outcome if name != "png"}
        return Verdict(**sample.key._asdict(), **finding, grading=self.digests[sample.task_id]), outcome.png


class _Settled(Future[Outcome]):
    """An outcome that took no sandbox, and is already its kind's last word."""
