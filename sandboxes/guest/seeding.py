"""Making a sample's random numbers the same every time that it is graded."""

from __future__ import annotations

import os
import random
import sys
from typing import Any

_seed = random.Random.seed
_entropy = random.Random(0)


def _urandom(size: int) -> bytes:
    return _entropy.getrandbits(8 * size).to_bytes(size, "little") if size else b""


def _seed_from_entropy(generator: random.Random, a: Any = None, version: int = 2) -> None:
    _seed(generator, _entropy.getrandbits(64) if a is None else a, version)


def seed_generators(seed: int) -> None:
    random.Random.seed = _seed_from_entropy  # type: ignore[method-assign, assignment]
    random.seed = random._inst.seed
    # numpy takes the seeds of default_rng(), and of its global generator on import, from here.
    os.urandom = random._urandom = _urandom  # type: ignore[attr-defined]
    _entropy.seed(seed + 1)
    random.seed(seed)
    if "numpy" in sys.modules:
        sys.modules["numpy"].random.seed(seed)
