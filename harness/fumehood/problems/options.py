"""Which problems a run asks, and how the kinds with many questions build them."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field


class ProblemOptions(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    suite: Path | None = None
    problems: tuple[str, ...] = ()  # globs; with no globs and no topics, every code problem
    topics: tuple[str, ...] = ()
    limit: int | None = Field(None, ge=1)  # at most so many molecules, or claims

    # Entailment
    data: Path | None = None
    paraphrases: Path | None = None
    experiments: tuple[int, ...] = ()
    option_counts: tuple[int, ...] = ()
    construction: Literal["paper", "strict"] = "paper"
    none_position: Literal["last", "shuffled"] = "last"
    template: Path | None = None
    repair_model: str | None = None
