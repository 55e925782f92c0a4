import pytest

LIBC = "import ctypes\nlibc = ctypes.CDLL(None, use_errno=True)\n"
UNTOUCHED = """
    import math, resource, socket
    assert sorted(name for name in os.listdir("/proc") if name.isdigit()) == ["1", str(os.getpid())]
    assert sorted(os.listdir("/tmp")) == ["fontlist-v330.json", "work"]
    assert os.listdir(".") == os.listdir("/dev/shm") == []
    assert not os.path.exists("/dev/mqueue/left")
    assert os.stat("/tmp").st_mode & 0o700 == 0o700
    assert os.get_blocking(0)
    assert math.pi > 3 and "LEFT" not in os.environ
    assert resource.getrlimit(resource.RLIMIT_NOFILE) == (256, 256)
    socket.socket().bind(("127.0.0.1", 4242))
    return 42
"""


@pytest.mark.parametrize(
    "mess",
    [
        pytest.param(
            "if os.fork() == 0:\n    os.setsid()\n    os.fork() and os._exit(0)\n    time.sleep(30)",
            id="a daemon",
        ),
        pytest.param("open('left', 'w')\nopen('/tmp/left', 'w')\nopen('/dev/shm/left', 'w')", id="files"),
        pytest.param("os.path.isdir('/dev/mqueue') and open('/dev/mqueue/left', 'w')", id="a queue"),
        pytest.param("os.makedirs('a/b')\nopen('a/b/c', 'w')\nos.chmod('a', 0)", id="a locked folder"),
        pytest.param("for _ in range(1500):\n    os.mkdir('a')\n    os.chdir('a')", id="a deep tree"),
        pytest.param(
            "os.stat('/tmp').st_uid == os.getuid() and os.chmod('/tmp', 0o500)", id="scratch's mode"
        ),
        pytest.param("os.set_blocking(0, False)", id="a descriptor's flags"),
        pytest.param("import math\nmath.pi = 3\nos.environ['LEFT'] = '1'", id="a patched module"),
        pytest.param(
            "import resource\nresource.setrlimit(resource.RLIMIT_NOFILE, (9, 9))", id="its own limit"
        ),
        pytest.param("for number in range(1, 32): os.kill(1, number)", id="signals to the supervisor"),
        pytest.param(
            "import socket\nserver = socket.create_server(('127.0.0.1', 4242))\n"
            "client = socket.create_connection(('127.0.0.1', 4242))\n"
            "server.accept()[0].close()\nclient.close()",
            id="a port",
        ),
    ],
)
def test_the_next_sample_finds_nothing(hood, mess):
    hood.passes(f"{mess}\nreturn 42")
    hood.passes(UNTOUCHED)


@pytest.mark.parametrize(
    "call",
    [
        pytest.param("libc.shmget(0, 4096, 0o1600)", id="shared memory"),
        pytest.param("libc.semget(0, 1, 0o1600)", id="a semaphore"),
        pytest.param("libc.msgget(0, 0o1600)", id="a message queue"),
        pytest.param("libc.syscall(248, b'user', b'left', b'x', 1, -2)", id="a key"),
        pytest.param("libc.syscall(425, 1, ctypes.create_string_buffer(120))", id="io_uring"),
        pytest.param("libc.prlimit(1, 7, (ctypes.c_long * 2)(9, 9), None)", id="the supervisor's limit"),
        pytest.param("libc.fcntl(os.open('f', os.O_CREAT), 1024, 0)", id="a lease"),
        pytest.param("libc.setpriority(0, 1, 19)", id="the supervisor's priority"),
        pytest.param(
            "libc.sched_setaffinity(1, 8, ctypes.byref(ctypes.c_long(1)))", id="the supervisor's cores"
        ),
    ],
)
def test_state_that_a_wipe_would_miss_cannot_be_made(hood, call):
    hood.fails(f"{LIBC}assert {call} >= 0, os.strerror(ctypes.get_errno())", "exception", "not permitted")


def test_may_change_its_own_priority_and_cores(hood):
    hood.passes("os.nice(1)\nos.sched_setaffinity(0, os.sched_getaffinity(0))\nreturn 42")


def test_endless_loops_in_a_row_leave_no_zombie(hood, options):
    for _ in range(2 if options.fresh else 20):
        hood.fails("os.fork()\nsum(range(10**9))", "timeout", cpu_seconds=0.05)
    hood.passes(UNTOUCHED)


def test_the_checks_keep_no_state_between_samples(hood):
    checks = """
        import os
        seen = []
        def test(candidate):
            seen.append(candidate.answer())
            assert seen == [42] and open("data/input").read() == "as given" and not os.path.exists("left")
            open("data/input", "w").write("changed")
            open("left", "w")
    """
    for _ in range(3):
        hood.passes("return 42", checks=checks, files={"data/input": b"as given"})


@pytest.mark.parametrize(
    ("top", "count"),
    [
        pytest.param("seen = []", "seen.append(1) or len(seen)", id="a list"),
        pytest.param("import itertools; seen = itertools.count(1)", "next(seen)", id="an iterator"),
        pytest.param("seen = (n for n in range(1, 9))", "next(seen)", id="a generator"),
        pytest.param("def more(seen=[]): seen.append(1); return len(seen)", "more()", id="a default"),
        pytest.param(
            "more = (lambda seen: lambda: seen.append(1) or len(seen))([])", "more()", id="a closure"
        ),
        pytest.param("", "given.append(1) or len(given)", id="a parameter"),
        pytest.param("import math\ndef more(): math.e += 1; return int(math.e) - 2", "more()", id="a module"),
        pytest.param("import sys", "sys.path.append('x') or sys.path.count('x')", id="another module's list"),
    ],
)
def test_state_in_the_checks_is_as_new_for_each_sample(hood, top, count):
    checks = f"import pytest\n{top}\n@pytest.mark.parametrize('given', [[]])\n"
    checks += f"def test(candidate, given):\n    assert candidate.answer() == 41 + ({count})\n"
    for _ in range(2):
        hood.passes("return 42", checks=checks)


def test_checks_that_read_an_open_file_read_all_of_it_each_time(hood):
    checks = """
        ROWS = open("data/rows")
        def test(candidate):
            for row in ROWS:
                assert candidate.answer() == int(row)
    """
    for _ in range(2):
        hood.fails("return 0", "wrong_answer", checks=checks, files={"data/rows": b"42\n"})
    hood.passes("return 42", checks=checks, files={"data/rows": b"42\n"})


def test_checks_that_cannot_be_cleaned_up_after_fail_no_later_sample(hood):
    checks = """
        import os, tempfile
        FOLDER = tempfile.mkdtemp()
        def test(candidate):
            assert candidate.answer() == 42
            open(f"{FOLDER}/file", "x")
            os.chmod(FOLDER, 0o500)
    """
    for _ in range(2):
        hood.passes("return 42", checks=checks)


def test_one_problems_checks_leave_nothing_for_the_next(hood):
    hood.passes(
        "pass",
        checks="import math\nmath.pi = 3\nopen('/tmp/left', 'w')\ndef test(candidate): candidate.answer()",
    )
    clean = "import math, os\ndef test(candidate):\n    candidate.answer()\n"
    hood.passes("pass", checks=clean + "    assert math.pi > 3 and not os.path.exists('/tmp/left')")
