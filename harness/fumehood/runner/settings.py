"""What an evaluation asks for, and which of that must stay the same when its run is resumed."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

from fumehood.digests import digest
from fumehood.errors import InputError
from fumehood.models.base import ModelOptions
from fumehood.problems.options import ProblemOptions

Temperature = Annotated[float, Field(ge=0, le=10, allow_inf_nan=False)]

# A change to one of these would make new samples unlike the stored ones. All else only extends a run.
_FIXED = (
    "max_tokens",
    "seed",
    "top_k",
    "top_p",
    "construction",
    "none_position",
    "item_seed",
    "repair_model",
)
# Addresses and extras can hold credentials, so the model reports them itself. The rest change no sample.
_NOT_STORED = {"base_url", "repair_base_url", "extra", "concurrency", "batch_size"}


class Settings(BaseModel):
    """None leaves a choice to each problem's kind."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    model: str
    contexts: tuple[str, ...] = Field(default=("custom",), min_length=1)
    temperatures: tuple[Temperature | None, ...] | None = None  # a None among them sends no temperature
    k: int | None = Field(default=None, ge=1, le=100_000)
    max_tokens: int | None = Field(default=None, ge=1)
    seed: int = 0
    model_options: ModelOptions = ModelOptions()
    problem_options: ProblemOptions = ProblemOptions()

    def stored(self) -> dict[str, Any]:
        flat = self.model_dump(mode="json", exclude={"model"})
        flat |= flat.pop("model_options") | stored_problem_options(self.problem_options)
        return {name: value for name, value in flat.items() if name not in {"problem_options", *_NOT_STORED}}

    def default_folder(self) -> Path:
        """The same command gives the same folder, and so resumes."""
        name = re.sub(r"[^\w.-]+", "-", re.split("[:/]", self.model.rstrip("/"))[-1])[:60].strip(".-")
        command = digest(self.model, self.stored(), self.model_options.base_url, self.model_options.extra)
        return Path("runs", f"{name}-{command[:6]}")


def stored_problem_options(options: ProblemOptions) -> dict[str, Any]:
    stored = options.model_dump(mode="json", exclude=_NOT_STORED)
    return stored | {"suite": options.suite and str(options.suite.absolute())}


def identity(model: str, details: Mapping[str, Any], settings: Mapping[str, Any]) -> dict[str, Any]:
    return {"model": model, **details} | {name: settings.get(name) for name in _FIXED}


def require_same(stored: Mapping[str, Any], wanted: Mapping[str, Any], folder: Path) -> None:
    names = ["model"] if stored["model"] != wanted["model"] else {**stored, **wanted}
    differences = [
        f"{name.replace('_', '-')} was {_shown(stored.get(name))} and is now {_shown(wanted.get(name))}"
        for name in names
        if stored.get(name) != wanted.get(name)
    ]
    if differences:
        raise InputError(
            f"{folder} holds a run with other settings: {'; '.join(differences)}. Choose another --out."
        )


def _shown(value: object) -> str:
    return "the default" if value is None else repr(value)
