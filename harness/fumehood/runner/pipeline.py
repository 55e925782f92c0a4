"""Grading a run's samples as they are stored. It holds only their offsets, so its memory stays flat."""

from array import array
from collections import defaultdict, deque
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from queue import SimpleQueue

from rich.progress import Progress

from fumehood.environment.lock import environment_digest
from fumehood.grading.job import Outcome
from fumehood.runner.judging import Judging
from fumehood.runs import journal
from fumehood.runs.folder import SAMPLES
from fumehood.runs.records import Sample
from fumehood.runs.writer import RunWriter
from fumehood.terminal import note


class Pipeline:
    """Other threads only post events. The thread in `run` handles them, and writes every verdict."""

    def __init__(
        self,
        writer: RunWriter,
        judging: Judging | None,
        bars: Progress,
        *,
        expected: int = 0,
        planned: int = 0,
    ) -> None:
        """`expected` samples are on their way from a model; without `judging`, they are only counted.

        The run stays unfinished if that leaves it short of `planned`.
        """
        self._writer, self._judging, self._expected, self._bars = writer, judging, expected, bars
        self._events: SimpleQueue[Callable[[], None]] = SimpleQueue()
        self._in_flight = 0
        if judging:
            self._record_grading(judging)
        self._backlog, stored, ungraded = self._survey()
        planned = max(planned, stored + expected)
        self._unsettled = ungraded + planned - stored
        writer.update(planned=planned, finished=False)
        self._sampled = bars.add_task(
            "Sampling", total=stored + expected, completed=stored, visible=expected > 0
        )
        self._graded = bars.add_task(
            "Grading", total=len(self._backlog) + expected, visible=judging is not None
        )

    def on_stored(self, offsets: list[int]) -> None:
        self._events.put(partial(self._stored, offsets))

    def on_error(self, error: BaseException) -> None:
        def stop() -> None:
            raise error

        self._events.put(stop)

    def run(self) -> None:
        try:
            self._run()
        except KeyboardInterrupt:
            note(
                f"Stopping. What is stored in {self._writer.run.path} is safe, and the same command resumes."
            )
            raise

    def _run(self) -> None:
        while self._expected or self._backlog or self._in_flight:
            while (
                self._judging
                and self._backlog
                and self._in_flight < self._judging.capacity
                and self._events.empty()
            ):
                sample = self._writer.sample_at(self._backlog.popleft())
                self._in_flight += 1
                self._judging.start(sample).add_done_callback(partial(self._on_graded, self._judging, sample))
            self._events.get()()
        self._writer.update(finished=self._unsettled == 0)

    def _stored(self, offsets: list[int]) -> None:
        self._expected -= len(offsets)
        self._bars.advance(self._sampled, len(offsets))
        if self._judging:
            self._backlog.extend(offsets)

    def _on_graded(self, judging: Judging, sample: Sample, started: Future[Outcome]) -> None:
        def write() -> None:
            self._writer.add_verdict(*judging.finish(sample, started))
            self._in_flight -= 1
            self._unsettled -= 1
            self._bars.advance(self._graded)

        self._events.put(write)

    def _record_grading(self, judging: Judging) -> None:
        info = self._writer.run.info
        if changed := [name for name, new in judging.digests.items() if info.grading.get(name, new) != new]:
            names = ", ".join(changed[:3]) + (f" and {len(changed) - 3} more" if len(changed) > 3 else "")
            note(
                f"Grading {names} anew: the checks, limits, seed, environment or fumehood's version changed."
            )
        self._writer.update(
            grading=info.grading | judging.digests,
            problems=info.problems | {name: problem.info for name, problem in judging.problems.items()},
            finished=False,
        )
        if pool := judging.pool:
            limits = pool.options.limits.model_dump()
            self._writer.update(environment=environment_digest(), sandbox=pool.description, limits=limits)

    def _survey(self) -> tuple[deque[int], int, int]:
        """The samples to grade, a problem at a time; the number stored; and the number with no verdict."""
        run = self._writer.run
        problems = self._judging.problems if self._judging else {}
        graded = {verdict.key for verdict in run.verdicts()}
        waiting: defaultdict[str, array[int]] = defaultdict(lambda: array("q"))
        stored = 0
        for offset, sample in journal.read_with_offsets(run.path / SAMPLES, Sample):
            stored += 1
            if sample.key not in graded:
                waiting[sample.task_id].append(offset)
        order = sorted(waiting.keys() & problems.keys(), key=lambda name: (problems[name].group, name))
        backlog = deque(offset for name in order for offset in waiting[name])
        return backlog, stored, sum(map(len, waiting.values()))
