import signal
import subprocess

import pytest
from hypothesis import settings

from fumehood.grading.pool import LocalPool
from fumehood.sandbox.options import SandboxOptions
from support.chromium import chromium, watched_page
from support.machine import FUMEHOOD

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
# A shell starts its background jobs with Ctrl-C ignored, and the commands under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session")
def pool():
    with LocalPool(SandboxOptions()) as pool:
        yield pool


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def page(browser):
    with watched_page(browser) as page:
        yield page


@pytest.fixture
def fumehood(tmp_path):
    """Runs the installed command, by default in an empty folder."""

    def run(*arguments, cwd=tmp_path, timeout=600, **options):
        command = [FUMEHOOD, *map(str, arguments)]
        return subprocess.run(command, capture_output=True, text=True, cwd=cwd, timeout=timeout, **options)

    return run
