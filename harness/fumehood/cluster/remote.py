"""What runs on a Dask worker: a warm LocalPool for each set of options, whichever client asks for it.

Every call carries the client's terms, so a worker that was replaced at its address is checked and probed too.
"""

import json
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from distributed import get_worker, secede

from fumehood.cluster.wire import accept_terms, decode_jobs, encode_outcomes
from fumehood.grading.pool import LocalPool
from fumehood.sandbox.options import SandboxOptions

# A client that is killed says no goodbye, so pools end by going unused.
IDLE_SECONDS = 600
SUPERSEDED_SECONDS = 5  # once a pool with other options has been used


@dataclass
class _Warm:
    pool: LocalPool
    borrowers: int = 0
    last_used: float = 0


_pools: dict[SandboxOptions, _Warm] = {}
_lock = threading.Lock()


def admit(terms: str) -> str:
    """Raises unless this worker meets the terms and its sandbox confines."""
    with _borrowed(terms) as pool:
        return json.dumps({"backend": pool.description, "sandboxes": pool.options.workers})


def grade(terms: str, jobs: str) -> str:
    with _borrowed(terms) as pool:
        started = [pool.submit(job) for job in decode_jobs(jobs)]
        secede()  # type: ignore[no-untyped-call]  # this thread only waits, so the next batch may queue up
        return encode_outcomes(future.result() for future in started)


@contextmanager
def _borrowed(terms: str) -> Iterator[LocalPool]:
    options = accept_terms(terms, get_worker().state.nthreads)
    with _lock:
        if options not in _pools:
            _pools[options] = _Warm(LocalPool(options))
            threading.Thread(target=_close_when_unused, args=[options], daemon=True).start()
        warm = _pools[options]
        warm.borrowers += 1
    try:
        yield warm.pool
    finally:
        with _lock:
            warm.borrowers -= 1
            warm.last_used = time.monotonic()


def _close_when_unused(options: SandboxOptions) -> None:
    while True:
        time.sleep(1)
        with _lock:
            warm = _pools[options]
            superseded = any(other.last_used > warm.last_used for other in _pools.values())
            patience = SUPERSEDED_SECONDS if superseded else IDLE_SECONDS
            if not warm.borrowers and time.monotonic() - warm.last_used > patience:
                del _pools[options]
                break
    warm.pool.close()
