"""The lock files that pin the environment."""

import re
from functools import cache
from typing import NamedTuple

from fumehood.digests import digest
from fumehood.paths import SANDBOXES

DOCKERFILE = SANDBOXES / "2021" / "Dockerfile"
CONDA_LOCK = SANDBOXES / "2021" / "conda.lock"
WHEEL_LOCK = SANDBOXES / "2021" / "requirements.lock"
RECIPE = 1  # raise it when the same locks would be assembled into another tree


class CondaPackage(NamedTuple):
    name: str
    version: str
    build: str
    subdir: str
    format: str
    sha256: str


def conda_packages() -> list[CondaPackage]:
    lines = CONDA_LOCK.read_text().splitlines()
    return [CondaPackage(*line.split()) for line in lines if not line.startswith("#")]


@cache
def package_versions() -> dict[str, str]:
    """By the name under which each is published, such as `rdkit-pypi`. Python itself is `python`."""
    wheels = re.findall(r"^([\w.-]+)==(\S+)", WHEEL_LOCK.read_text(), re.MULTILINE)
    return {package.name: package.version for package in conda_packages()} | dict(wheels)


@cache
def environment_digest() -> str:
    return digest(RECIPE, CONDA_LOCK.read_text(), WHEEL_LOCK.read_text(), DOCKERFILE.read_text())
