"""The cached environment. It appears by one rename, so it is whole or absent."""

import shutil
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock, Timeout

from fumehood.environment.lock import environment_digest
from fumehood.errors import SandboxError
from fumehood.machine import require_supported_machine
from fumehood.paths import cache_folder
from fumehood.terminal import note


def environment_folder() -> Path:
    return cache_folder() / f"2021-{environment_digest()}"


def ensure_environment(fill: Callable[[Path], None] | None = None) -> Path:
    """The folder that holds rootfs/ and the Dockerfile. If it is absent, `fill` makes it, or a build."""
    require_supported_machine()
    folder = environment_folder()
    if folder.is_dir():
        return folder
    if fill is None:
        from fumehood.environment.build import assemble

        fill = assemble

    staging = folder.with_suffix(".partial")
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with _build_lock(folder):
            if not folder.is_dir():
                shutil.rmtree(staging, ignore_errors=True)
                staging.mkdir()
                try:
                    fill(staging)
                    _open_to_all(staging / "rootfs")
                    staging.rename(folder)
                finally:
                    shutil.rmtree(staging, ignore_errors=True)
    except OSError as error:
        raise SandboxError(
            f"Cannot make the environment in {folder.parent}: {error}. "
            "It needs 3 GB free; FUMEHOOD_CACHE names another folder."
        ) from None
    return folder


def _open_to_all(root: Path) -> None:
    """The sandbox's user is not the builder, whose umask may be strict."""
    for path in (root, *root.rglob("*")):
        if not path.is_symlink():
            path.chmod(0o755 if path.stat().st_mode & 0o100 else 0o644)


def _build_lock(folder: Path) -> FileLock:
    lock = FileLock(folder.with_suffix(".lock"))
    try:
        lock.acquire(blocking=False)
        lock.release()
    except Timeout:
        note("Waiting for another fumehood process to finish building the environment.")
    return lock
