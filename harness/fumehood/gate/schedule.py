"""Examining many problems at once, so that no worker waits on one problem's last job."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path

from fumehood.errors import InputError
from fumehood.gate.examination import Examination, Rounds
from fumehood.gate.findings import Findings
from fumehood.grading.job import Job, Outcome
from fumehood.grading.pool import LocalPool
from fumehood.problems.code.folder import read_folder
from fumehood.sandbox.options import SandboxOptions

_IN_FLIGHT = 6


def check_folders(paths: Iterable[Path], options: SandboxOptions, all_mutants: bool) -> Iterator[Findings]:
    """Findings for each folder. Those that cannot be read come first, and start no sandbox."""
    examinations = []
    for path in paths:
        try:
            examinations.append(Examination(read_folder(path), options.limits.cpu_seconds, all_mutants))
        except InputError as error:
            yield Findings(path.resolve().name, faults=[str(error)])
    if examinations:
        with LocalPool(options) as pool:
            yield from examine(examinations, pool)


def examine(examinations: Sequence[Examination], pool: LocalPool) -> Iterator[Findings]:
    # Problems with one context share warm sandboxes.
    waiting = iter(sorted(examinations, key=lambda examination: examination.problem.topic.name))
    started: dict[Examination, Rounds] = {}
    planned: dict[Examination, Mapping[str, Job]] = {}
    while True:
        for examination in islice(waiting, _IN_FLIGHT - len(started)):
            started[examination] = examination.rounds()
            planned[examination] = next(started[examination], {})
        if not started:
            return
        outcomes: dict[tuple[Examination, str], Outcome] = dict(
            pool.run(((owner, label), job) for owner in started for label, job in planned[owner].items())
        )
        for owner, rounds in list(started.items()):
            try:
                planned[owner] = rounds.send({label: outcomes[owner, label] for label in planned[owner]})
            except StopIteration:
                del started[owner], planned[owner]
                yield owner.findings
