"""A real Dask scheduler and its worker processes, on loopback only."""

import os
import subprocess
import sys

import psutil

from support.machine import system_program, wait_until

HOST = "127.0.0.1"
# Dask's defaults listen on every interface and find the host's address by routing to an outside one.
LOOPBACK_ONLY = f"""
import sys
def refuse_other_hosts(event, arguments):
    if event in ("socket.bind", "socket.connect") and isinstance(arguments[1], tuple):
        if arguments[1][0] != "{HOST}":
            raise RuntimeError(f"{{event}} to {{arguments[1]}}")
sys.addaudithook(refuse_other_hosts)
"""
# As docs/cluster.md advises.
LESS_MONITORING = {
    "DASK_DISTRIBUTED__WORKER__PROFILE__ENABLED": "False",
    "DASK_DISTRIBUTED__ADMIN__TICK__INTERVAL": "500ms",
}
WITHOUT_FUMEHOOD = "sys.modules['fumehood'] = None"


class Node:
    def __init__(self, role, log, arguments, prelude):
        self._log = log
        program = f"{LOOPBACK_ONLY}\n{prelude}\nfrom distributed.cli.dask_{role} import main\nmain()"
        local = ["--host", HOST, "--no-dashboard", "--dashboard-address", f"{HOST}:0"]
        with log.open("w") as file:
            command = [sys.executable, "-c", program, *local, *map(str, arguments)]
            self.process = subprocess.Popen(
                command, stdout=file, stderr=file, cwd=log.parent, env=os.environ | LESS_MONITORING
            )

    def logged(self, words):
        """The rest of the first line with these words, once there is one."""

        def found():
            log = self._log.read_text()
            assert self.process.poll() is None, log
            rest, newline, _ = log.partition(words)[2].partition("\n")
            return newline and rest.strip()

        return wait_until(found)

    @property
    def address(self):
        self.logged("Registered to:")
        return self.logged("Start worker at:")

    def sandboxes(self):
        return [box for relay in psutil.Process(self.process.pid).children() for box in relay.children()]

    def kill(self):
        self.process.kill()
        self.process.wait()


class Cluster:
    """The scheduler cannot import fumehood, since it must not need to."""

    def __init__(self, folder, certificates=None, port=0):
        self._folder = folder
        self._security = ["--protocol", "tls", *tls_flags(certificates)] if certificates else []
        self._nodes = []
        self.scheduler = self._start("scheduler", ["--port", port], WITHOUT_FUMEHOOD)
        try:
            self.address = self.scheduler.logged("Scheduler at:")
        except BaseException:
            self.close()
            raise

    def add_worker(self, threads=1, prelude=""):
        """`prelude` is Python that the worker runs first."""
        arguments = [self.address, "--no-nanny", "--nthreads", threads, "--local-directory", self._folder]
        return self._start("worker", arguments, prelude)

    def _start(self, role, arguments, prelude):
        log = self._folder / f"{role}-{len(self._nodes)}.log"
        self._nodes.append(Node(role, log, [*arguments, *self._security], prelude))
        return self._nodes[-1]

    def close(self):
        for node in self._nodes:
            node.kill()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()


def make_certificates(folder):
    """An authority and one certificate from it, by the names of SandboxOptions' fields."""
    folder.mkdir()
    new = [system_program("openssl"), "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-days", "2"]
    authority = ["-subj", f"/CN={folder.name}", "-keyout", "ca.key", "-out", "ca.pem"]
    member = ["-subj", "/CN=member", "-keyout", "member.key", "-out", "member.pem"]
    member += ["-addext", "basicConstraints=critical,CA:FALSE"]
    for arguments in (authority, [*member, "-CA", "ca.pem", "-CAkey", "ca.key"]):
        subprocess.run([*new, *arguments], cwd=folder, check=True, capture_output=True)
    return {
        "tls_ca_file": folder / "ca.pem",
        "tls_cert": folder / "member.pem",
        "tls_key": folder / "member.key",
    }


def tls_flags(certificates):
    return [word for name, file in certificates.items() for word in (f"--{name.replace('_', '-')}", file)]
