import sys
from contextlib import closing

import psutil
import pytest

from fumehood.errors import SandboxError
from fumehood.grading.pool import LocalPool
from fumehood.grading.probe import run_probe
from fumehood.grading.worker import Worker
from fumehood.sandbox.bubblewrap import Bubblewrap
from fumehood.sandbox.options import SandboxOptions

BUBBLEWRAP = SandboxOptions(backend="bubblewrap", workers=1)


def test_a_sound_sandbox_passes(hood):
    assert {"no network", "read-only root", "process limit in force"} <= set(hood.pool.probe)


def test_a_missing_process_limit_is_found():
    backend = Bubblewrap()
    backend.limits_own_processes = False
    with (
        closing(Worker(backend, BUBBLEWRAP)) as worker,
        pytest.raises(SandboxError, match="Not found: process limit in force"),
    ):
        run_probe(worker.grade, BUBBLEWRAP, backend)


def test_a_pool_refuses_a_missing_scratch_limit_and_leaves_no_process(tmp_path, monkeypatch):
    careless = tmp_path / "bwrap"
    careless.write_text(
        f"#!{sys.executable}\nimport os, sys\nwords = sys.argv\n"
        "while '--size' in words:\n    at = words.index('--size')\n    del words[at : at + 2]\n"
        f"os.execv({Bubblewrap()._program!r}, words)\n"
    )
    careless.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=":")
    before = psutil.Process().children()
    with pytest.raises(SandboxError, match="Not found: scratch limit in force"):
        LocalPool(BUBBLEWRAP)
    assert set(psutil.Process().children()) <= set(before)


def test_with_no_sandbox_at_all_doctor_gives_causes_and_cures(fumehood, tmp_path, monkeypatch):
    refusing = tmp_path / "bwrap"
    refusing.write_text(
        '#!/bin/sh\n[ "$1" = --version ] && echo 0.11.0\n'
        'echo "bwrap: setting up uid map: Permission denied" >&2\nexit 1\n'
    )
    refusing.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=":")
    monkeypatch.setenv("DOCKER_HOST", f"unix://{tmp_path}/absent")
    result = fumehood("doctor")
    assert result.returncode == 1
    for expected in ("No Docker engine answers", "uid map: Permission denied", "AppArmor"):
        assert expected in result.stdout
