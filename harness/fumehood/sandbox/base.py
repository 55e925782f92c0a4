"""What a backend provides: sandboxes that run the environment's Python, each behind one byte stream."""

import socket
import time
from abc import ABC, abstractmethod
from collections.abc import Sequence

from fumehood.sandbox.options import Limits

NOBODY = 65534
MB = 1 << 20
PYTHON = "/env/bin/python3.8"
VARIABLES = {
    "PATH": "/env/bin",
    "LD_LIBRARY_PATH": "/env/lib",
    "HOME": "/tmp",
    "TMPDIR": "/tmp",
    "LANG": "C.UTF-8",
    "PYTHONUTF8": "1",
    "PYTHONHASHSEED": "0",
    "PYTHONDONTWRITEBYTECODE": "1",
    "PYTHONNOUSERSITE": "1",
    "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
    "MPLBACKEND": "Agg",
    "MPLCONFIGDIR": "/tmp",
    # Thread pools do not survive a fork, and would make CPU time depend on the machine.
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "OPENMM_CPU_THREADS": "1",
    "MALLOC_ARENA_MAX": "1",
}


class Sandbox(ABC):
    """Both methods raise TimeoutError at their deadline, and another OSError once the sandbox is gone."""

    def __init__(self, stream: socket.socket) -> None:
        self._stream = stream

    def send(self, data: bytes, deadline: float) -> None:
        self._wait_until(deadline)
        self._stream.sendall(data)

    def receive(self, deadline: float) -> bytes:
        self._wait_until(deadline)
        if data := self._stream.recv(1 << 17):
            return data
        raise ConnectionResetError("the sandbox ended")

    def _wait_until(self, deadline: float) -> None:
        seconds = deadline - time.monotonic()
        if seconds <= 0:
            raise TimeoutError
        self._stream.settimeout(seconds)

    def interrupt(self) -> None:
        """Wake the thread that waits on this sandbox. Safe from any thread."""
        self._stream.shutdown(socket.SHUT_RDWR)

    @abstractmethod
    def destroy(self) -> str:
        """End every process in it, and return what its process 1 last complained of."""


class Backend(ABC):
    name: str
    # Whether a sandbox must count its own processes, with RLIMIT_NPROC.
    limits_own_processes: bool
    cure = ""  # for when its sandboxes will not start

    @abstractmethod
    def start(self, arguments: Sequence[str], limits: Limits) -> Sandbox:
        """Run Python as process 1 of a new sandbox. It must exit when its input closes."""

    def require_alive(self) -> None:  # noqa: B027
        """Raise SandboxError if a sandbox's death may have been the backend's."""

    def close(self) -> None:  # noqa: B027
        pass
