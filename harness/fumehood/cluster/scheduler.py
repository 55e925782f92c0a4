"""The connection to a Dask scheduler, and calls through it to one worker."""

import asyncio
import operator
import pkgutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any
from uuid import uuid4

from dask.task_spec import Task
from distributed import Client, Security
from distributed.client import FutureCancelledError
from distributed.comm.addressing import get_address_host_port

from fumehood.errors import InputError, SandboxError
from fumehood.sandbox.options import SandboxOptions

CONNECT_SECONDS = 10
SILENCE_SECONDS = 60  # a scheduler that is up but does not answer for so long is lost


class SchedulerLost(SandboxError):
    def __init__(self, address: str) -> None:
        super().__init__(
            f"The Dask scheduler at {address} was lost. What is stored is safe: "
            "start the cluster again and run the same command, and the run resumes."
        )


class Scheduler:
    def __init__(self, client: Any, address: str) -> None:
        self._client, self.address = client, address

    async def workers(self) -> set[str]:
        if self._client.status == "running":
            with suppress(OSError):
                async with asyncio.timeout(SILENCE_SECONDS):
                    return set(await self._client.nthreads())
        raise SchedulerLost(self.address)

    async def call(self, worker: str, function: str, *arguments: str) -> str:
        """Run a function of `cluster.remote`. If the worker has left, this waits until it is cancelled."""
        if self._client.status != "running":
            raise SchedulerLost(self.address)
        # The worker looks the name up, so no code is pickled and the scheduler needs no fumehood.
        found = Task(None, pkgutil.resolve_name, f"fumehood.cluster.remote:{function}")
        key = f"fumehood-{function}-{uuid4().hex}"
        future = self._client.submit(operator.call, found, *arguments, key=key, workers=[worker])
        try:
            return str(await future)
        except FutureCancelledError:
            raise SchedulerLost(self.address) from None
        finally:
            future.release()


@asynccontextmanager
async def connect(options: SandboxOptions) -> AsyncIterator[Scheduler]:
    address, security = _endpoint(options)
    client = Client(  # type: ignore[no-untyped-call]
        address, security=security, timeout=CONNECT_SECONDS, asynchronous=True, set_as_default=False
    )
    try:
        try:
            # Dask's own timeout, which names the cause, leaves out the handshake.
            async with asyncio.timeout(CONNECT_SECONDS + 2):
                await client
        except Exception as error:
            cause = str(error.__cause__ or error).rpartition(">: ")[2] or "no reply"
            raise SandboxError(
                f"Cannot reach a Dask scheduler at {address} ({cause}). Check the address and the port. "
                "With TLS, both sides need certificates from one authority, and the address begins with tls://."
            ) from None
        yield Scheduler(client, address)
    finally:
        with suppress(OSError):
            await client.close(timeout=2)  # type: ignore[no-untyped-call]


def _endpoint(options: SandboxOptions) -> tuple[str, Security]:
    """A flag takes the place of the same setting in Dask's configuration."""
    flags = {
        "tls_ca_file": options.tls_ca_file,
        "tls_client_cert": options.tls_cert,
        "tls_client_key": options.tls_key,
    }
    given = {name: str(path) for name, path in flags.items() if path}
    try:
        security = Security(**given)  # type: ignore[no-untyped-call]
        has_certificate = security.get_connection_args("client")["ssl_context"]  # type: ignore[no-untyped-call]
    except OSError as error:
        raise InputError(
            f"Cannot load the TLS files: {error}. They must be PEM, and the key must be the certificate's."
        ) from None

    wants_tls = bool(given or security.require_encryption)
    scheme, _, place = (options.scheduler or "").strip().lower().rpartition("://")
    scheme = scheme or ("tls" if wants_tls or has_certificate else "tcp")
    address = f"{scheme}://{place.rstrip('/')}"
    if scheme not in ("tcp", "tls") or not _has_host_and_port(address):
        raise InputError(f"--scheduler {options.scheduler}: write it as tcp://HOST:PORT or tls://HOST:PORT.")
    if scheme == "tcp" and wants_tls:
        raise InputError(f"--scheduler {address} is not encrypted, but TLS was asked for. Write tls://.")
    if scheme == "tls" and not has_certificate:
        raise InputError(
            "TLS needs --tls-ca-file, --tls-cert and --tls-key, or the same in Dask's configuration."
        )
    return address, security


def _has_host_and_port(address: str) -> bool:
    try:
        host, port = get_address_host_port(address, strict=True)
    except ValueError:
        return False
    return bool(host) and 0 < port < 65536
