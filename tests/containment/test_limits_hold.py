"""Each attempt bounds itself, so a broken limit fails a test and not the machine. See conftest.LIMITS."""

import pytest

from fumehood.errors import SandboxError

SPIN = "end = time.process_time() + {}\nwhile time.process_time() < end: pass\n"
IN_CHILDREN = """
children = []
for _ in range({count}):
    children.append(os.fork())
    if children[-1] == 0:
        {work}
        os._exit(0)
for child in children:
    os.waitpid(child, 0)
return 42
"""


def test_cpu_time_is_limited(hood):
    hood.fails(SPIN.format(4) + "return 42", "timeout", "CPU time", cpu_seconds=0.3)
    hood.passes(SPIN.format(0.1) + "time.sleep(0.5)\nreturn 42", cpu_seconds=0.3)


def test_cpu_time_is_limited_inside_one_c_call(hood):
    hood.fails("return sum(range(10**9))", "timeout", cpu_seconds=0.2)


def test_cpu_time_counts_every_process(hood):
    spin = "[0 for _ in iter(lambda: time.process_time() < 0.2, False)]"
    hood.fails(IN_CHILDREN.format(count=10, work=spin), "timeout", cpu_seconds=0.5)
    hood.passes(IN_CHILDREN.format(count=1, work=spin), cpu_seconds=0.5)


def test_a_job_cannot_raise_the_cpu_limit(hood_with):
    hood_with(cpu_seconds=1).fails(SPIN.format(4) + "return 42", "timeout", "1 s", cpu_seconds=100)


def test_wall_time_is_limited(hood_with):
    hood = hood_with(wall_seconds=3)
    hood.fails("import signal\nos.kill(os.getpid(), signal.SIGSTOP)", "wall_timeout")
    hood.passes("time.sleep(0.2)\nreturn 42")


def test_memory_is_limited(hood):
    hood.fails("return len(bytearray(400 << 20))", "memory")
    hood.passes("held = bytearray(100 << 20)\nreturn 42")


def test_memory_counts_every_process(hood):
    hold = "held = b'x' * (100 << 20); time.sleep({})"
    hood.fails(IN_CHILDREN.format(count=4, work=hold.format(20)), "memory")
    hood.passes(IN_CHILDREN.format(count=2, work=hold.format(0.2)))


def test_memory_shared_by_forks_counts_once(hood):
    hood.passes("held = b'x' * (100 << 20)" + IN_CHILDREN.format(count=5, work="time.sleep(0.3)"))


def test_memory_that_could_go_uncounted_is_refused(hood):
    hood.fails("import mmap\nmmap.mmap(-1, 4096)", "exception", "PermissionError")
    hood.passes("import ctypes\nassert ctypes.CDLL(None).memfd_create(b'uncounted', 0) == -1\nreturn 42")
    hood.passes("import mmap\nmmap.mmap(-1, 4096, flags=mmap.MAP_PRIVATE)\nreturn 42")
    hood.passes("import multiprocessing\nreturn multiprocessing.Value('i', 42).value")


def test_cpu_time_cannot_be_hidden_in_children_that_nobody_waits_for(hood):
    ignore = "import signal\nsignal.signal(signal.{}, signal.SIG_IGN)\nreturn 42"
    hood.fails(ignore.format("SIGCHLD"), "exception", "PermissionError")
    hood.passes(ignore.format("SIGALRM"))
    hood.passes(
        "import subprocess\nreturn subprocess.call([sys.executable, '-Sc', 'import os; os._exit(42)'])"
    )


def test_processes_are_limited(hood):
    hood.fails(IN_CHILDREN.format(count=30, work="time.sleep(20)"), "process_limit")
    hood.passes(IN_CHILDREN.format(count=8, work="pass"))


def test_threads_count_as_processes(hood):
    start = "import _thread\nfor _ in range({}): _thread.start_new_thread(time.sleep, (20,))\nreturn 42"
    hood.fails(start.format(30), "process_limit")
    hood.passes(start.format(8))


def test_multiprocessing_works(hood):
    hood.passes(
        "import multiprocessing\nwith multiprocessing.Pool(2) as pool: return sum(pool.map(abs, [-40, 2]))"
    )


@pytest.mark.parametrize("folder", [".", "/dev/shm"])
def test_scratch_is_limited(hood, folder):
    write = f"with open('{folder}/file', 'wb') as file: file.write(bytes({{}} << 20))\nreturn 42"
    hood.fails(write.format(16), "scratch_limit")
    hood.passes(write.format(4))


def test_the_number_of_files_is_limited(hood):
    touch = "for number in range({}): os.mknod(str(number))\ntime.sleep({})\nreturn 42"
    hood.fails(touch.format(12_000, 20), "scratch_limit")
    hood.passes(touch.format(100, 0.1))


def test_output_is_limited(hood):
    hood.fails("print('x' * 70_000)\nreturn 42", "output_limit")
    assert len(hood.passes("print('x' * 60_000)\nreturn 42").output) <= 4096


def test_results_are_limited(hood):
    checks = "def test(candidate):\n    assert candidate.answer()\n"
    hood.fails("return bytes(2 << 20)", "result_limit", checks=checks)
    hood.fails("loop = []\nloop.append(loop)\nreturn loop", "result_limit", checks=checks)
    hood.passes("return bytes(1 << 19)", checks=checks)


def test_checks_are_held_to_the_same_limits(hood_with):
    hood = hood_with(cpu_seconds=2)
    after_the_call = "def test(candidate):\n    candidate.answer()\n    {}\n"
    hood.fails("pass", "timeout", "the checks", checks=after_the_call.format("sum(range(10**9))"))
    hood.fails("pass", "wrong_answer", "MemoryError", checks=after_the_call.format("bytearray(400 << 20)"))
    hood.passes("pass", checks=after_the_call.format("sum(range(1000))"))


def test_a_limit_too_low_for_numpy_stops_the_run_and_blames_no_answer(hood_with):
    with pytest.raises(SandboxError, match="--memory-mb"):
        hood_with(memory_mb=12)
