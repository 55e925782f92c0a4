"""Making a sample's random numbers the same every time that it is graded."""

from __future__ import annotations

import os
import random
import sys


def seed_generators(seed: int) -> None:
    random.seed(seed)
    entropy = random.Random(seed + 1)

    def urandom(size: int) -> bytes:
        return entropy.getrandbits(8 * size).to_bytes(size, "little") if size else b""

    # numpy takes the seeds of default_rng(), and of its global generator on import, from here.
    os.urandom = random._urandom = urandom  # type: ignore[attr-defined]
    if "numpy" in sys.modules:
        sys.modules["numpy"].random.seed(seed)
