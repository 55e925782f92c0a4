"""Samples beside their verdicts. The two files are in different orders, and too long to hold."""

from collections.abc import Callable, Iterator

from fumehood.runs import journal
from fumehood.runs.folder import VERDICTS, Run
from fumehood.runs.records import Sample, SampleKey, Verdict


def answers(
    run: Run, wanted: Callable[[Verdict], bool] = lambda verdict: True
) -> Iterator[tuple[Sample, Verdict | None]]:
    """Every sample in order, with its verdict if it has one that is wanted."""
    path = run.path / VERDICTS
    offsets: dict[SampleKey, int] = {
        verdict.key: offset
        for offset, verdict in journal.read_with_offsets(path, Verdict)
        if verdict.grading == run.info.grading.get(verdict.task_id) and wanted(verdict)
    }
    if not offsets:
        yield from ((sample, None) for sample in run.samples())
        return
    with path.open("rb") as file:
        for sample in run.samples():
            if (offset := offsets.pop(sample.key, None)) is None:
                yield sample, None
            else:
                file.seek(offset)
                yield sample, Verdict.model_validate_json(file.readline())
