"""The embedded backend: Linux namespaces, with no daemon."""

import json
import os
import re
import shutil
import socket
import subprocess
from collections.abc import Sequence
from pathlib import Path

from fumehood.environment.store import ensure_environment
from fumehood.errors import SandboxError
from fumehood.sandbox.base import MB, NOBODY, PYTHON, VARIABLES, Backend, Sandbox
from fumehood.sandbox.options import Limits

OLDEST_VERSION = (0, 8)  # older ones cannot limit the size of a tmpfs


class BubblewrapSandbox(Sandbox):
    def __init__(self, stream: socket.socket, process: "subprocess.Popen[bytes]") -> None:
        super().__init__(stream)
        self._process = process

    def destroy(self) -> str:
        self._stream.close()
        try:
            return self._process.communicate(timeout=1)[1][-2000:].decode(errors="replace")
        except subprocess.TimeoutExpired:
            self._process.kill()  # --die-with-parent passes this on to process 1
            return self._process.communicate()[1][-2000:].decode(errors="replace")


class Bubblewrap(Backend):
    name = "bubblewrap"
    limits_own_processes = True

    def __init__(self) -> None:
        self._root = ensure_environment() / "rootfs"
        self._program = _host_program() or str(self._root / "env/bin/bwrap")
        self.cure = (
            "Bubblewrap needs Linux 5.14 or later, with user namespaces open to your user.\n"
            "- Ubuntu 24.04 and later: AppArmor forbids them. Install the `bubblewrap` package, and allow "
            "them for /usr/bin/bwrap alone with the profile in docs/sandbox.md.\n"
            "- Elsewhere: `sysctl user.max_user_namespaces` must be above 0.\n"
            "- Inside a container: run fumehood on its host, or point DOCKER_HOST at an engine."
        )

    def start(self, arguments: Sequence[str], limits: Limits) -> Sandbox:
        ours, theirs = socket.socketpair()
        # --die-with-parent is tied to the thread that starts a sandbox, which must therefore outlive it.
        command = [
            *(self._program, "--unshare-all", "--unshare-user", "--as-pid-1", "--die-with-parent"),
            *("--new-session", "--cap-drop", "ALL", "--hostname", "sandbox", "--chdir", "/"),
            *("--ro-bind", str(self._root), "/", "--proc", "/proc", "--dev", "/dev"),
            *_scratch_mount("/tmp", limits),
            *_scratch_mount("/dev/shm", limits),
            *("--dev-bind", "/dev/full", "/dev/zero"),  # the same zeros, but not mappable as shared memory
            *("--remount-ro", "/dev", "--clearenv"),
            *(word for name, value in VARIABLES.items() for word in ("--setenv", name, value)),
        ]
        start = _start_as_root if os.geteuid() == 0 else _start_as_user
        with theirs:
            try:
                return BubblewrapSandbox(ours, start(command, [PYTHON, *arguments], theirs))
            except OSError as error:
                ours.close()
                raise SandboxError(f"Bubblewrap did not start: {error}\n{self.cure}") from None


def _scratch_mount(path: str, limits: Limits) -> list[str]:
    return ["--perms", "1777", "--size", str(limits.scratch_mb * MB), "--tmpfs", path]


def _spawn(command: list[str], stream: socket.socket, *fds: int) -> "subprocess.Popen[bytes]":
    return subprocess.Popen(
        command,
        stdin=stream.fileno(),
        stdout=stream.fileno(),
        stderr=subprocess.PIPE,
        env={},
        pass_fds=fds,
        start_new_session=True,
    )


def _start_as_user(command: list[str], guest: list[str], stream: socket.socket) -> "subprocess.Popen[bytes]":
    return _spawn([*command, "--uid", str(NOBODY), "--gid", str(NOBODY), *guest], stream)


def _start_as_root(command: list[str], guest: list[str], stream: socket.socket) -> "subprocess.Popen[bytes]":
    """Map both root, to mount from a cache that only root can reach, and nobody, whom the guest then becomes.

    With --uid alone the sandbox would still be root to the kernel, and free of its process limit.
    """
    ours, theirs = socket.socketpair()
    with ours, theirs, theirs.dup() as also_theirs:
        fds = theirs.fileno(), also_theirs.fileno()
        pause = ["--info-fd", str(fds[0]), "--userns-block-fd", str(fds[1])]
        process = _spawn(
            [*command, *pause, "--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID", *guest], stream, *fds
        )
        theirs.close()
        also_theirs.close()
        info = b""
        while b"}" not in info and (part := ours.recv(4096)):
            info += part
        if info:  # else it has failed, and will say why
            try:
                for name in ("uid_map", "gid_map"):
                    Path(f"/proc/{json.loads(info)['child-pid']}/{name}").write_text(
                        f"0 0 1\n{NOBODY} {NOBODY} 1\n"
                    )
                ours.sendall(b"\n")
            except OSError:
                process.kill()
                raise
    return process


def _host_program() -> str | None:
    """The host's own is preferred, since a security module may know it by its path."""
    if program := shutil.which("bwrap"):
        printed = subprocess.run([program, "--version"], capture_output=True, text=True, check=False).stdout
        if tuple(map(int, re.findall(r"\d+", printed))) >= OLDEST_VERSION:
            return program
    return None
