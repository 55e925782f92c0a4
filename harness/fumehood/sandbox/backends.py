"""Choosing a backend."""

from fumehood.errors import InputError, SandboxError
from fumehood.machine import require_supported_machine
from fumehood.sandbox.base import Backend
from fumehood.sandbox.bubblewrap import Bubblewrap
from fumehood.sandbox.options import SandboxOptions


def open_backend(options: SandboxOptions) -> Backend:
    require_supported_machine()
    if options.backend == "bubblewrap":
        if options.runtime:
            raise InputError("--runtime names a Docker runtime, and does not go with --sandbox bubblewrap.")
        return Bubblewrap()
    from fumehood.sandbox.docker import Docker, connect  # the SDK is slow to import

    try:
        engine = connect()
    except SandboxError as no_engine:
        if options.backend == "docker" or options.runtime:
            raise
        backend = Bubblewrap()
        backend.cure += f"\nDocker would do instead, but: {no_engine}"
        return backend
    return Docker(engine, options.runtime)
