"""What every problem kind provides: making prompts, reading a reply, and scoring it."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import ClassVar

from fumehood.grading.job import Job, Outcome
from fumehood.prompts.contexts import Context
from fumehood.prompts.prompt import Prompt, Style
from fumehood.runs.records import ProblemInfo, Sample


class Problem(ABC):
    """Making one is cheap and needs no network, so that all can be listed."""

    # The kind's protocol, where the user names none.
    temperatures: ClassVar[tuple[float, ...]] = (0.0,)
    samples_per_cell: ClassVar[int] = 1

    info: ProblemInfo

    @property
    @abstractmethod
    def digest(self) -> str:
        """Changes whenever a stored reply could get another verdict."""

    @property
    def needs_sandbox(self) -> bool:
        return True

    @property
    def group(self) -> str:
        """Problems of one group share warm sandboxes, so they are graded one after another."""
        return self.info.kind

    @abstractmethod
    def max_tokens(self, style: Style) -> int:
        """The token limit, where the user names none."""

    @abstractmethod
    def prompts(self, contexts: Sequence[Context], style: Style) -> Iterator[Prompt]:
        """Always the same prompts in the same order. Every context is one that the style can do."""

    @abstractmethod
    def read(self, sample: Sample) -> Job | Outcome:
        """The work that decides a sample, or its outcome where that takes no sandbox."""

    def score(self, sample: Sample, outcome: Outcome) -> Outcome:
        """The kind's last word on the outcome of a job that `read` made."""
        return outcome
