"""The Docker backend, for any engine that DOCKER_HOST names."""

import os
import socket
import struct
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

import docker
from docker.errors import DockerException, ImageNotFound
from docker.types import LogConfig
from docker.utils import kwargs_from_env
from filelock import FileLock

from fumehood.environment.lock import environment_digest
from fumehood.environment.store import ensure_environment
from fumehood.errors import SandboxError
from fumehood.sandbox.base import MB, NOBODY, PYTHON, VARIABLES, Backend, Sandbox
from fumehood.sandbox.options import Limits
from fumehood.terminal import note

LABEL = "fumehood.sandbox"
_CHUNK_HEADER = struct.Struct(">BxxxI")  # the engine joins stdout (1) and stderr (2) in one stream
_ENGINE_ERRORS = (DockerException, OSError)


class DockerSandbox(Sandbox):
    def __init__(self, api: docker.APIClient, container: str, attachment: Any) -> None:
        # The SDK wraps a plain socket in a file, and hands a TLS one over as it is.
        stream: socket.socket = getattr(attachment, "_sock", attachment)
        super().__init__(stream)
        self._api, self._container, self._attachment = api, container, attachment
        self._unread = bytearray()
        self._complaint = b""

    def receive(self, deadline: float) -> bytes:
        output = bytearray()
        while not output:
            self._unread += super().receive(deadline)
            while len(self._unread) >= _CHUNK_HEADER.size:
                source, size = _CHUNK_HEADER.unpack_from(self._unread)
                end = _CHUNK_HEADER.size + size
                if len(self._unread) < end:
                    break
                if source == 1:
                    output += self._unread[_CHUNK_HEADER.size : end]
                else:
                    self._complaint = (self._complaint + self._unread[_CHUNK_HEADER.size : end])[-2000:]
                del self._unread[:end]
        return bytes(output)

    def destroy(self) -> str:
        with suppress(*_ENGINE_ERRORS):  # it may be removing itself already
            self._api.remove_container(self._container, force=True)
        self._attachment._response.close()
        self._stream.close()
        return self._complaint.decode(errors="replace")


def connect() -> docker.APIClient:
    try:
        settings = kwargs_from_env()
        address = settings.get("base_url", "unix:///var/run/docker.sock")
        if address.startswith("unix://"):  # the SDK would bury the cause, and leak its socket
            with socket.socket(socket.AF_UNIX) as trial:
                trial.connect(address.removeprefix("unix://"))
        api = docker.APIClient(**settings, timeout=10, max_pool_size=64)
    except PermissionError:
        raise SandboxError(
            "You have no permission on Docker's socket. Use rootless Docker or Podman and set DOCKER_HOST, "
            "or join the `docker` group, which is as good as root."
        ) from None
    except _ENGINE_ERRORS:
        raise SandboxError(
            "No Docker engine answers. Start one (`sudo systemctl start docker`), or set DOCKER_HOST."
        ) from None
    api.timeout = 600
    return api


class Docker(Backend):
    name = "docker"
    cure = "The engine must run x86-64 Linux containers and be able to limit their memory and processes."

    def __init__(self, api: docker.APIClient, runtime: str | None) -> None:
        self._api, self._runtime = api, runtime
        # Under runc, RLIMIT_NPROC would count the same user's processes in every container together.
        self.limits_own_processes = "runsc" in (runtime or "")
        self.image = f"fumehood-2021:{environment_digest()}"
        with _engine("prepare the image"):
            # Older runc gives a tmpfs the mode of the folder under it, so it needs an owner (U, in Podman).
            self._writable = "U" if "Podman" in str(api.version()) else f"uid={NOBODY},gid={NOBODY}"
            self._ensure_image()
            self._remove_stillborn()

    def _ensure_image(self) -> None:
        if self._has_image():
            return
        folder = ensure_environment()
        with FileLock(folder.with_suffix(".image.lock")):
            if not self._has_image():
                note("Loading the environment into Docker. This is done once, and takes about a minute.")
                for event in self._api.build(str(folder), tag=self.image, forcerm=True, rm=True, decode=True):
                    if "error" in event:
                        raise DockerException(event["error"])

    def _has_image(self) -> bool:
        try:
            return bool(self._api.inspect_image(self.image))
        except ImageNotFound:
            return False

    def _remove_stillborn(self) -> None:
        """A kill -9 between making a container and starting it leaves one that never ran."""
        for container in self._api.containers(all=True, filters={"label": LABEL, "status": "created"}):
            if container["Created"] < time.time() - 600:
                with suppress(DockerException):
                    self._api.remove_container(container["Id"])

    def start(self, arguments: Sequence[str], limits: Limits) -> Sandbox:
        # The supervisor stops a sample first, and names the limit. This backs it up.
        memory = (limits.memory_mb + 2 * limits.scratch_mb + 256) * MB
        scratch = f"size={limits.scratch_mb}m,{self._writable},exec,nosuid,nodev"
        with _engine("start a sandbox"):
            confinement = self._api.create_host_config(
                network_mode="none",
                read_only=True,
                cap_drop=["ALL"],
                security_opt=["no-new-privileges"],
                ipc_mode="private",
                mem_limit=memory,
                memswap_limit=memory,
                pids_limit=1024 + limits.processes if self.limits_own_processes else limits.processes + 1,
                tmpfs={"/tmp": scratch, "/dev/shm": scratch},
                log_config=LogConfig(type="none"),
                auto_remove=True,
                runtime=self._runtime,
            )
            # With stdin open and not detached, the engine closes stdin when this process lets go of it.
            container = self._api.create_container(
                self.image,
                [PYTHON, *arguments],
                user=f"{NOBODY}:{NOBODY}",
                hostname="sandbox",
                environment=VARIABLES,
                use_config_proxy=False,  # the user's proxy settings can hold passwords
                stdin_open=True,
                labels={LABEL: str(os.getpid())},
                host_config=confinement,
            )["Id"]
            streams = {"stdin": 1, "stdout": 1, "stderr": 1, "stream": 1}
            sandbox = DockerSandbox(self._api, container, self._api.attach_socket(container, streams))
            try:
                self._api.start(container)
            except BaseException:
                sandbox.destroy()
                raise
        return sandbox

    def require_alive(self) -> None:
        # An engine that is shutting down stops its containers a moment before it stops answering.
        time.sleep(1)
        with _engine("go on"):
            self._api.ping()

    def close(self) -> None:
        self._api.close()


@contextmanager
def _engine(action: str) -> Iterator[None]:
    try:
        yield
    except DockerException as error:
        raise SandboxError(f"Docker could not {action}: {getattr(error, 'explanation', error)}") from None
    except OSError as error:
        raise SandboxError(
            f"The Docker engine stopped answering ({type(error).__name__}). "
            "Start it again and run the same command: the run resumes."
        ) from None
