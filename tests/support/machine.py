"""What tests need of the machine that they run on."""

import os
import shutil
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

FUMEHOOD = Path(sys.executable).with_name("fumehood")


def system_program(*names):
    """One that `make` cannot install. Its tests skip where it is absent, except in CI."""
    found = next(filter(None, map(shutil.which, names)), None)
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{names[0]} is not on PATH")
    return found


def is_gone(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


def wait_until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.1)
    return result
