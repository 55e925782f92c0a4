"""The sandboxes of this process. They stay warm from one call to the next, until `close` or exit."""

import atexit
import threading

from fumehood.errors import require_extra
from fumehood.grading.pool import LocalPool, Pool
from fumehood.sandbox.options import SandboxOptions
from fumehood.terminal import note

_open: dict[SandboxOptions, Pool] = {}
_lock = threading.Lock()


def shared_pool(options: SandboxOptions, announce: bool = False) -> Pool:
    with _lock:
        if options not in _open:
            _open[options] = _new_pool(options)
        pool = _open[options]
    if announce:
        note(f"Sandbox: {pool.description}. Its probe passed.")
    return pool


def _new_pool(options: SandboxOptions) -> Pool:
    if options.scheduler is None:
        return LocalPool(options)
    require_extra("cluster", "distributed")
    from fumehood.cluster.pool import ClusterPool

    return ClusterPool(options)


@atexit.register
def close() -> None:
    """End every warm sandbox. A later call starts new ones."""
    with _lock:
        while _open:
            _open.popitem()[1].close()
