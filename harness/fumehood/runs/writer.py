"""Writing a run folder. There is one writer at a time."""

import hashlib
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from fumehood.drafts import draft_of
from fumehood.errors import InputError
from fumehood.runs.folder import FIGURES, INFO, SAMPLES, VERDICTS, Run, load_run, refuse_links
from fumehood.runs.journal import Journal, cannot_write, read
from fumehood.runs.records import RunInfo, Sample, Verdict


class RunWriter:
    def __init__(self, run: Run, files: ExitStack) -> None:
        self.run = run
        self._samples = files.enter_context(Journal(run.path / SAMPLES))
        self._verdicts = files.enter_context(Journal(run.path / VERDICTS))
        self._stored = files.enter_context((run.path / SAMPLES).open("rb"))

    def update(self, **changes: Any) -> None:
        self.run = _save(self.run.path, self.run.info.model_copy(update=changes))

    def add_samples(self, samples: Sequence[Sample]) -> list[int]:
        """Returns where each is stored."""
        return self._samples.append(samples, sync=True)

    def sample_at(self, offset: int) -> Sample:
        self._stored.seek(offset)
        return Sample.model_validate_json(self._stored.readline())

    def add_verdict(self, verdict: Verdict, png: bytes) -> None:
        if png:
            name = f"{hashlib.sha256(png).hexdigest()[:16]}.png"
            _replace(self.run.path / FIGURES / name, png)
            verdict = verdict.model_copy(update={"figure": name})
        self._verdicts.append([verdict])


@contextmanager
def open_writer(path: Path, if_new: RunInfo) -> Iterator[RunWriter]:
    refuse_links(path)
    with ExitStack() as files:
        if not (path / INFO).exists() and any((path / name).exists() for name in (SAMPLES, VERDICTS)):
            raise InputError(f"{path} holds files named like a run's, but no {INFO}. Choose another --out.")
        try:
            path.mkdir(parents=True, exist_ok=True)
            files.enter_context(FileLock(path / ".writer.lock", blocking=False))
        except Timeout:
            raise InputError(
                f"Another fumehood process is writing {path}. Wait, or choose another --out."
            ) from None
        except OSError as error:
            raise InputError(f"Cannot use {path} as a run folder: {error.strerror}.") from None
        if (path / INFO).exists():
            run = load_run(path)
            _require_a_sample_for_each_verdict(run)
        else:
            created = datetime.now(UTC).isoformat(timespec="seconds")
            run = _save(path, if_new.model_copy(update={"created": created}))
        yield RunWriter(run, files)


def _require_a_sample_for_each_verdict(run: Run) -> None:
    """Otherwise a new sample with the same key would inherit the verdict."""
    orphans = {verdict.key for verdict in read(run.path / VERDICTS, Verdict)}
    orphans.difference_update(sample.key for sample in run.samples())
    if orphans:
        raise InputError(
            f"{run.path} has verdicts for samples of {min(key.task_id for key in orphans)} that are no "
            f"longer in {SAMPLES}. Delete {VERDICTS} too, to grade anew; or choose another --out."
        )


def _save(path: Path, info: RunInfo) -> Run:
    _replace(path / INFO, info.model_dump_json(indent=1).encode() + b"\n")
    return Run(path, info)


def _replace(path: Path, content: bytes) -> None:
    try:
        with draft_of(path) as draft:
            draft.write_bytes(content)
    except OSError as error:
        raise cannot_write(path, error) from None
