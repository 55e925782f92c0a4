"""The answers to rate and the ratings so far. All that a rater's browser learns comes from here."""

import base64
import threading
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from filelock import FileLock, Timeout
from pydantic import BaseModel, Field

from fumehood.digests import digest
from fumehood.errors import FumehoodError, InputError
from fumehood.runs import journal
from fumehood.runs.folder import RATINGS, VERDICTS, Run, refuse_links
from fumehood.runs.records import Difficulty, Rating, Reason, SampleKey, Verdict
from fumehood.terminal import printable

LONGEST_NAME = 80
LONGEST_COMMENT = 4000


class Opinion(BaseModel):
    difficulty: Difficulty
    quality: int = Field(ge=1, le=5, strict=True)
    comment: str = Field(default="", max_length=LONGEST_COMMENT)


@dataclass(frozen=True)
class _Answer:
    run: int
    key: SampleKey
    offset: int  # of its verdict


class Desk:
    """A rater knows an answer only by its place in their own order, which says nothing of its source."""

    def __init__(
        self, runs: Sequence[Run], journals: Sequence[journal.Journal], answers: Sequence[_Answer]
    ) -> None:
        self._runs = runs
        self._journals = journals
        self._answers = answers
        self._lock = threading.Lock()
        self._orders: dict[str, list[_Answer]] = {}
        self._ratings = {
            (rating.rater, at, rating.key): rating for at, run in enumerate(runs) for rating in run.ratings()
        }

    def __len__(self) -> int:
        return len(self._answers)

    def progress(self, rater: str) -> list[bool]:
        return [(rater, answer.run, answer.key) in self._ratings for answer in self._order(rater)]

    def show(self, rater: str, place: int) -> dict[str, Any]:
        answer = self._order(rater)[place]
        run = self._runs[answer.run]
        with (run.path / VERDICTS).open("rb") as file:
            file.seek(answer.offset)
            verdict = Verdict.model_validate_json(file.readline())
        rating = self._ratings.get((rater, answer.run, answer.key))
        # The statement and program stand in for the prompt and reply, whose form would give the model away.
        texts = {
            "prompt": run.info.problems[verdict.task_id].statement,
            "code": verdict.program,
            "output": _output(verdict),
        }
        return {
            **{name: printable(text.replace("\r\n", "\n")) for name, text in texts.items()},
            "figure": base64.b64encode(run.figure(verdict) or b"").decode(),
            "opinion": rating and rating.model_dump(include=set(Opinion.model_fields)),
        }

    def rate(self, rater: str, place: int, opinion: Opinion) -> None:
        """Returns once the rating is on disk."""
        answer = self._order(rater)[place]
        time = datetime.now(UTC).isoformat(timespec="seconds")
        rating = Rating(**answer.key._asdict(), **opinion.model_dump(), rater=rater, time=time)
        with self._lock:
            self._journals[answer.run].append([rating], sync=True)
            self._ratings[rater, answer.run, answer.key] = rating

    def _order(self, rater: str) -> list[_Answer]:
        def shuffled_place(answer: _Answer) -> str:
            return digest(rater, self._runs[answer.run].info.model, answer.run, answer.key)

        if rater not in self._orders:
            self._orders[rater] = sorted(self._answers, key=shuffled_place)
        return self._orders[rater]


def _output(verdict: Verdict) -> str:
    """With no checks there is no verdict to give away, so the error that stopped the program is shown too."""
    if verdict.reason == Reason.NO_CHECKS and verdict.detail not in verdict.output:
        return f"{verdict.output}\n{verdict.detail}".lstrip("\n")
    return verdict.output


def rater_name(typed: str) -> str:
    """One person is one rater, however they space or capitalise their name."""
    name = " ".join(unicodedata.normalize("NFKC", typed).casefold().split())
    if not 0 < len(name) <= LONGEST_NAME:
        raise InputError(f"Give a name of 1 to {LONGEST_NAME} characters.")
    return name


@contextmanager
def open_desk(runs: Sequence[Run], wanted: Callable[[Run, Verdict], bool]) -> Iterator[Desk]:
    if len({run.path.resolve() for run in runs}) < len(runs):
        raise InputError("A run is named twice.")
    answers = [
        _Answer(at, verdict.key, offset)
        for at, run in enumerate(runs)
        for offset, verdict in journal.read_with_offsets(run.path / VERDICTS, Verdict)
        if verdict.grading == run.info.grading.get(verdict.task_id) and wanted(run, verdict)
    ]
    if not answers:
        raise InputError(
            "There is no answer to rate. Only code problems marked `expert` are shown, unless you give --all."
        )
    with ExitStack() as stack:
        journals = []
        for run in runs:
            refuse_links(run.path)
            try:
                # Not the run's own lock: people may rate while `eval` is still writing.
                stack.enter_context(FileLock(run.path / ".ratings.lock", timeout=0))
                journals.append(stack.enter_context(journal.Journal(run.path / RATINGS)))
            except Timeout:
                raise FumehoodError(
                    f"Another `fumehood review` is serving {run.path}. Use its link, or stop it first."
                ) from None
            except OSError as error:
                raise InputError(f"Cannot store ratings in {run.path}: {error.strerror}.") from None
        yield Desk(runs, journals, answers)
