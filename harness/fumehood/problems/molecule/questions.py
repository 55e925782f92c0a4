"""The bundled molecules and descriptions. Both are model-written."""

import tomllib
from functools import cache
from pathlib import Path

from pydantic import BaseModel, ConfigDict, Field

BUNDLED = Path(__file__).parent / "bundled"


class _Entry(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Molecule(_Entry):
    name: str
    smiles: str
    inchi: str
    synonyms: tuple[str, ...] = ()


class Description(_Entry):
    text: str
    right: tuple[str, ...] = Field(min_length=1)  # the first is the reference
    wrong: tuple[str, ...] = Field(min_length=1)  # near misses, which the tests hold the checks against
    formula: str = ""
    matches: dict[str, tuple[float, float]] = Field(default_factory=dict)  # by SMARTS: least and most
    properties: dict[str, tuple[float, float]] = Field(default_factory=dict)  # by RDKit descriptor


@cache
def molecules() -> dict[str, Molecule]:
    tables = tomllib.loads((BUNDLED / "molecules.toml").read_text(encoding="utf-8"))
    return {item: Molecule.model_validate(table) for item, table in tables.items()}


@cache
def descriptions() -> dict[str, Description]:
    tables = tomllib.loads((BUNDLED / "descriptions.toml").read_text(encoding="utf-8"))
    return {item: Description.model_validate(table) for item, table in tables.items()}
