"""How code is confined, and how much of it runs at once."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, FilePath, ValidationInfo, field_validator

from fumehood.machine import usable_cores


class Limits(BaseModel):
    """What one sample may use. The checks get as much again."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    cpu_seconds: float = Field(10, gt=0, le=86_400)
    wall_seconds: float = Field(default_factory=lambda limits: 3 * limits["cpu_seconds"], gt=0, le=259_200)
    memory_mb: int = Field(2048, ge=8, le=1 << 20)
    processes: int = Field(64, ge=4, le=1024)
    scratch_mb: int = Field(64, ge=1, le=1 << 20)
    output_kb: int = Field(1024, ge=1)
    result_mb: int = Field(16, ge=1, le=1024)


class SandboxOptions(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    backend: Literal["auto", "docker", "bubblewrap"] = "auto"
    workers: int = Field(default_factory=usable_cores, ge=1, le=1024)
    fresh: bool = False
    runtime: str | None = None
    limits: Limits = Limits()
    scheduler: str | None = None  # the address of a Dask scheduler, whose workers then grade
    tls_ca_file: FilePath | None = None
    tls_cert: FilePath | None = None
    tls_key: FilePath | None = None

    @field_validator("tls_ca_file", "tls_cert", "tls_key")
    @classmethod
    def _needs_a_scheduler(cls, file: Path | None, info: ValidationInfo) -> Path | None:
        if file and info.data.get("scheduler") is None:
            raise ValueError("it goes with --scheduler.")
        return file
