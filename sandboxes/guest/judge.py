"""Collects one problem's checks with pytest, once, and runs them in a new fork for each sample."""

from __future__ import annotations

import base64
import gc
import json
import os
import signal
import sys
from contextlib import suppress
from typing import Any, NoReturn

import numpy
import pytest
from _pytest.python_api import ApproxScalar

from . import proxy, scratch, seeding, wire

CHECKS_FILE = "test_checks.py"
UNUSED_PLUGINS = (
    "cacheprovider doctest faulthandler junitxml logging nose pastebin setuponly setupplan stepwise "
    "threadexception unraisableexception warnings"
)


def serve() -> None:
    problem = json.loads(wire.receive()[1])
    files = {name: base64.b64decode(content) for name, content in problem["files"].items()}
    files[CHECKS_FILE] = problem["checks"].encode()
    scratch.prepare(files)
    seeding.seed_generators(0)  # for inputs that are drawn as the checks are imported
    if "hypothesis" in problem["checks"]:
        configure_hypothesis()
    refuse_empty_arrays()
    disabled = [f"-pno:{name}" for name in UNUSED_PLUGINS.split()]
    judge = Judge(files)
    pytest.main([CHECKS_FILE, "-qq", "-s", "--noconftest", *disabled], plugins=[judge])
    wire.send(wire.FAILED, json.dumps({"detail": judge.complaint[-2000:]}).encode())
    wire.receive()


def configure_hypothesis() -> None:
    from hypothesis import HealthCheck, Phase, settings

    settings.register_profile(
        "judge",
        max_examples=25,
        database=None,
        deadline=None,  # the host's clock must not decide a verdict
        suppress_health_check=list(HealthCheck),
        phases=[Phase.explicit, Phase.generate],
        report_multiple_bugs=False,
    )
    settings.load_profile("judge")


def refuse_empty_arrays() -> None:
    """This pytest finds an empty array approximately equal to every number."""
    equals = ApproxScalar.__eq__

    def strictly_equals(self: Any, actual: Any) -> bool:
        return not (isinstance(actual, numpy.ndarray) and actual.size == 0) and equals(self, actual)

    ApproxScalar.__eq__ = strictly_equals  # type: ignore[method-assign]


class Judge:
    """A pytest plugin that takes over once the checks are collected."""

    def __init__(self, files: dict[str, bytes]) -> None:
        self.files = files
        self.complaint = ""

    @pytest.fixture(scope="session")
    def candidate(self) -> proxy.Candidate:
        return proxy.Candidate()

    def pytest_collectreport(self, report: Any) -> None:
        if not report.passed:
            self.complaint = f"the checks cannot be collected: {report.longreprtext}"

    def pytest_runtestloop(self, session: Any) -> bool:
        if self.complaint or not session.items:
            self.complaint = self.complaint or "no check was collected; their names must start with test_"
            return True
        wire.send(wire.LOADED)
        gc.freeze()
        untouched = scratch.last_changes()
        while True:
            pid = os.fork()
            if pid == 0:
                run_checks(session.items)
            status = os.waitpid(pid, 0)[1]
            if status:
                os._exit(1)
            with suppress(ProcessLookupError):
                os.kill(-1, signal.SIGKILL)
            if scratch.last_changes() != untouched:
                scratch.wipe()
                scratch.prepare(self.files)
                untouched = scratch.last_changes()


def run_checks(items: list[Any]) -> NoReturn:
    seed = int(wire.receive()[1])
    seeding.seed_generators(seed)
    if "hypothesis" in sys.modules:
        sys.modules["hypothesis"].core.global_force_seed = seed
    try:
        for item, following in zip(items, [*items[1:], None]):
            proxy.Progress.check = item.name[:200]
            # The hooks alone, without reports: a skip or an expected failure is then an exception like any other.
            hooks = item.config.hook
            hooks.pytest_runtest_setup(item=item)
            item.runtest()
            hooks.pytest_runtest_teardown(item=item, nextitem=following)
    except proxy.AnswerError as error:
        proxy.conclude("failed", error.fault["reason"], error.fault["detail"], error.fault["missing"])
    except BaseException as error:
        detail = str(error) if isinstance(error, AssertionError) else f"{type(error).__name__}: {error}"
        if proxy.Progress.answer_was_called:
            proxy.conclude("failed", "wrong_answer", detail.strip())
        proxy.conclude("ungraded", "broken_checks", f"before any call of the answer: {detail}")
    proxy.conclude("passed")
