"""Collects one problem's checks with pytest, once, and runs them for each sample in a fork."""

from __future__ import annotations

import base64
import gc
import json
import os
import re
import signal
import sys
import traceback
from contextlib import suppress
from functools import partial
from typing import Any, Callable

import numpy
import pytest
from _pytest.compat import is_async_function
from _pytest.fixtures import get_direct_param_fixture_func
from _pytest.python_api import ApproxScalar

from . import proxy, scratch, seeding, statefulness, wire

CHECKS_FILE = "test_checks.py"
FUNCTION = re.compile(r"<function (\S+) at 0x\w+>")
TRACES_A_FUNCTION = re.compile(r" *\+ +(where|and) +<(function|built-in|bound|ufunc|module|class)")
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
    judge = Judge(problem["checks"])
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

    ApproxScalar.__eq__ = strictly_equals


class Judge:
    """A pytest plugin that takes over once the checks are collected."""

    def __init__(self, source: str) -> None:
        self.source = source
        self.complaint = ""

    @pytest.fixture(scope="session")  # type: ignore[untyped-decorator]
    def candidate(self) -> proxy.Candidate:
        return proxy.Candidate()

    def pytest_collectreport(self, report: Any) -> None:
        if not report.passed:
            self.complaint = f"the checks cannot be collected: {report.longreprtext}"

    def pytest_runtestloop(self, session: Any) -> bool:
        items = session.items
        if not items and not self.complaint:
            self.complaint = "no check was collected; their names must start with test_"
        for item in items:
            if any(mark.name in ("skip", "xfail") for mark in item.iter_markers()):
                self.complaint = f"{item.name} is marked to be skipped or to fail, so no answer could pass"
        if self.complaint:
            return True
        with_fixtures = [item for item in items if not is_plain(item)]
        following = dict(zip(with_fixtures, [*with_fixtures[1:], None]))
        arguments = [getattr(getattr(item, "callspec", None), "params", {}) for item in items]
        checks = [
            (
                item.name[:200],
                partial(run_item, item, following[item]) if item in following else bound(item, given),
            )
            for item, given in zip(items, arguments)
        ]
        snapshot = partial(statefulness.snapshot, vars(items[0].module), arguments)
        may_reuse = (
            not with_fixtures
            and not os.path.isdir("data")
            and statefulness.changes_only_its_own_data(self.source)
        )
        wire.send(wire.LOADED)
        gc.freeze()
        untouched, changed_at = scratch.shared_by_forks(), scratch.last_changed()
        while True:
            pid = os.fork()
            if pid == 0:
                as_collected = snapshot() if may_reuse else None
                run_checks(checks)
                while as_collected and snapshot() == as_collected and scratch.last_changed() == changed_at:
                    run_checks(checks)
                os._exit(0)
            status = os.waitpid(pid, 0)[1]
            with suppress(ProcessLookupError):
                os.kill(-1, signal.SIGKILL)
            if status or scratch.shared_by_forks() != untouched:
                os._exit(1)  # the host has the checks collected again for the next sample


def run_item(item: Any, following: Any) -> None:
    """With no report made of it, a skip is an exception like any other."""
    item.config.hook.pytest_runtest_setup(item=item)
    item.runtest()
    for failure in getattr(item, "_excinfo", None) or ():  # where a unittest.TestCase leaves them
        raise failure.value
    item.config.hook.pytest_runtest_teardown(item=item, nextitem=following)


def bound(item: Any, parameters: dict[str, Any]) -> Callable[[], object]:
    """Most checks take only the candidate and parameters. pytest's set-up would cost more than they do."""
    given = {"candidate": proxy.Candidate(), **parameters}
    return partial(item.obj, **{name: given[name] for name in item._fixtureinfo.argnames})


def is_plain(item: Any) -> bool:
    if type(item) is not pytest.Function or item.cls or is_async_function(item.obj):
        return False
    definitions = item._fixtureinfo.name2fixturedefs
    sources = {definitions[name][-1].func if name in definitions else None for name in item.fixturenames}
    return all(
        source is get_direct_param_fixture_func or isinstance(getattr(source, "__self__", None), Judge)
        for source in sources
    ) and all(mark.name in ("parametrize", "hypothesis") for mark in item.iter_markers())


def run_checks(checks: list[tuple[str, Callable[[], object]]]) -> None:
    proxy.Progress.answer_was_called = False
    seed = int(wire.receive()[1])
    seeding.seed_generators(seed)
    if "hypothesis" in sys.modules:
        sys.modules["hypothesis"].core.global_force_seed = seed
    try:
        for name, check in checks:
            proxy.Progress.check = name
            check()
    except proxy.AnswerError as error:
        proxy.conclude("failed", error.fault["reason"], error.fault["detail"], error.fault["missing"])
    except BaseException as error:
        if proxy.Progress.answer_was_called:
            proxy.conclude("failed", "wrong_answer", explain(error))
        else:
            proxy.conclude("ungraded", "broken_checks", f"before any call of the answer: {explain(error)}")
    else:
        proxy.conclude("passed")


def explain(error: BaseException) -> str:
    if not isinstance(error, AssertionError):
        frames = traceback.walk_tb(error.__traceback__)
        own = [line for frame, line in frames if frame.f_code.co_filename.endswith(CHECKS_FILE)]
        return f"{type(error).__name__}: {error}" + (f" ({CHECKS_FILE}, line {own[-1]})" if own else "")
    # pytest also traces where each function came from, with addresses that differ from run to run.
    lines = [line for line in str(error)[:10_000].strip().splitlines() if not TRACES_A_FUNCTION.match(line)]
    return FUNCTION.sub(r"\1", "\n".join(lines))
