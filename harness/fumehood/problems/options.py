"""Which problems a run asks, and how the kinds with many questions build them."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

Construction = Literal["paper", "strict"]
NonePosition = Literal["last", "shuffled"]


class ProblemOptions(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    suite: Path | None = None
    problems: tuple[str, ...] = ()  # globs; with no globs and no topics, every code problem
    topics: tuple[str, ...] = ()
    limit: int | None = Field(default=None, ge=1)  # at most so many molecules, or claims

    # Entailment
    data: Path | None = None  # a bank's CSV, the folder of the authors' files, or `published`
    paraphrases: Path | None = None
    experiments: tuple[int, ...] = ()  # by default, all that the bank allows
    option_counts: tuple[int, ...] = ()  # by default, the paper's four
    construction: Construction = "paper"
    none_position: NonePosition = "last"
    item_seed: int = 0
    template: Path | None = None
    repair_model: str | None = None
    repair_base_url: str | None = None
