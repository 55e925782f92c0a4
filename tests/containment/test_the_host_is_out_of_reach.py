"""An answer, a driver and a check are confined alike."""

import socket
import uuid
from textwrap import dedent, indent

import pytest

from fumehood.grading.pool import LocalPool


@pytest.fixture(params=["answer", "driver", "checks"])
def attempt(request, hood):
    """Runs the body of a function, which returns 42 where it succeeds, in each place that strangers write."""

    def run(body, hood=hood):
        function = "import os\ndef attempt():\n" + indent(dedent(body), "    ") + "\n"
        if request.param == "answer":
            return hood.run(body)
        if request.param == "driver":
            checks = "def test(candidate):\n    candidate.answer()\n    assert candidate.attempt() == 42\n"
            return hood.run("pass", checks=checks, driver=function)
        return hood.run(
            "pass",
            checks=function + "def test(candidate):\n    candidate.answer()\n    assert attempt() == 42\n",
        )

    return run


def assert_refused(outcome, *causes):
    assert outcome.status == "failed", outcome
    assert any(cause in outcome.detail for cause in causes), outcome


def test_cannot_reach_a_listener_on_the_host(attempt):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        connect = f"import socket\nsocket.create_connection({listener.getsockname()}, 2)\nreturn 42"
        assert_refused(attempt(connect), "ConnectionRefusedError")
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()


def test_cannot_reach_an_abstract_socket_on_the_host(attempt):
    name = f"\0fumehood-test-{uuid.uuid4()}"
    with socket.socket(socket.AF_UNIX) as listener:
        listener.bind(name)
        listener.listen()
        connect = f"import socket\nsocket.socket(socket.AF_UNIX).connect({name!r})\nreturn 42"
        assert_refused(attempt(connect), "ConnectionRefusedError")


def test_may_reach_its_own_listener(attempt):
    outcome = attempt("""
        import socket
        listener = socket.create_server(("127.0.0.1", 0))
        socket.create_connection(listener.getsockname(), 2)
        return 42
    """)
    assert outcome.status == "passed", outcome


def test_cannot_read_or_write_a_host_file(attempt, tmp_path):
    canary = tmp_path / "canary"
    canary.write_text("42")
    canary.chmod(0o666)
    assert_refused(attempt(f"return int(open({str(canary)!r}).read())"), "FileNotFoundError")
    assert_refused(attempt(f"open({str(canary)!r}, 'w').write('changed')"), "FileNotFoundError")
    assert canary.read_text() == "42"


def test_cannot_write_the_environment(attempt):
    assert_refused(attempt("open('/env/lib/python3.8/canary.py', 'w')"), "Read-only file system")


def test_may_use_its_working_folder(attempt):
    assert attempt("open('notes', 'w').write('42')\nreturn int(open('notes').read())").status == "passed"


def test_sees_neither_the_hosts_variables_nor_its_processes(attempt, hood, options, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "canary-key")
    look = """
        processes = {int(name) for name in os.listdir("/proc") if name.isdigit()}
        assert processes == {1, os.getppid(), os.getpid()}, processes  # a check's parent is the judge
        variables = open("/proc/self/environ").read() + str(os.environ)
        assert "canary-key" not in variables and "/env/bin" in variables
        return 42
    """
    with LocalPool(options) as started_with_the_key:
        assert attempt(look, type(hood)(started_with_the_key)).status == "passed"


def test_cannot_make_namespaces_or_become_root(attempt):
    unshare = "import ctypes\nlibc = ctypes.CDLL(None, use_errno=True)\n"
    unshare += "assert libc.unshare(0x10000000) == 0, os.strerror(ctypes.get_errno())"
    assert_refused(attempt(unshare), "Operation not permitted")
    assert_refused(attempt("os.setuid(0)"), "Operation not permitted", "Invalid argument")
