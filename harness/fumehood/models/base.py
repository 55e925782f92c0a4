"""What the runner asks of a model."""

import threading
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from fumehood.prompts.prompt import Prompt, Style


class ModelOptions(BaseModel):
    """How to reach a model and sample from it. None leaves a choice to the model's kind."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    top_k: int | None = Field(default=None, ge=0)
    top_p: float | None = Field(default=None, gt=0, le=1)
    style: Literal["chat", "completion", "infill"] | None = None
    base_url: str | None = None
    extra: dict[str, Any] = Field(default_factory=dict)  # more parameters for a server
    concurrency: int = Field(default=8, ge=1, le=1024)
    batch_size: int = Field(default=16, ge=1)
    dtype: str | None = None
    revision: str | None = None
    trust_remote_code: bool = False


@dataclass(frozen=True)
class Draw:
    """One sample that is wanted of a prompt."""

    temperature: float | None  # None: send no temperature
    sample: int
    seed: int


@dataclass(frozen=True, kw_only=True)
class Reply:
    draw: Draw
    text: str
    truncated: bool = False
    finish_reason: str = ""
    reasoning: str = ""
    served_by: str = ""
    parameters: Mapping[str, Any] = field(default_factory=dict)
    prompt_tokens: int | None = None
    completion_tokens: int | None = None


class Model(ABC):
    """Making one is cheap: it checks the name and finds the style, but loads no weights."""

    style: Style
    concurrency = 1  # how many threads may be in `answer` at once

    def details(self) -> dict[str, Any]:
        """What identifies the model beyond its name. A run is resumed only if these are unchanged."""
        return {}

    def batches(self, draws: Sequence[Draw]) -> list[Sequence[Draw]]:
        """The draws of one prompt, split into those that one request can serve."""
        return [draws]

    @abstractmethod
    def answer(
        self, prompt: Prompt, draws: Sequence[Draw], max_tokens: int, cancelled: threading.Event
    ) -> Iterator[list[Reply]]:
        """Yield replies as soon as they exist, until every draw has one or `cancelled` is set.

        The runner stores each list before it asks for the next. Raises ModelError to stop the run.
        """

    def close(self) -> None:  # noqa: B027
        """Let go of connections and weights."""
