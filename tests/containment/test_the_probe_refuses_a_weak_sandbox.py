import pytest

from fumehood.errors import SandboxError
from fumehood.grading.pool import LocalPool
from fumehood.sandbox import bubblewrap
from fumehood.sandbox.options import SandboxOptions

BUBBLEWRAP = SandboxOptions(backend="bubblewrap", workers=1)


def test_a_sound_sandbox_passes(hood):
    assert {"no network", "read-only root", "process limit in force"} <= set(hood.pool.probe)


def test_a_missing_process_limit_is_found(monkeypatch):
    monkeypatch.setattr(bubblewrap.Bubblewrap, "limits_own_processes", False)
    with pytest.raises(SandboxError, match="Not found: process limit in force"):
        LocalPool(BUBBLEWRAP)


def test_a_missing_scratch_limit_is_found(monkeypatch):
    monkeypatch.setattr(
        bubblewrap, "_scratch_mount", lambda path, limits: ["--perms", "1777", "--tmpfs", path]
    )
    with pytest.raises(SandboxError, match="Not found: scratch limit in force"):
        LocalPool(BUBBLEWRAP)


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
