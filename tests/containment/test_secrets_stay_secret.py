"""An answer cannot read checks, references, expected values or other samples."""

# The needle is put together as it is looked for, so that the search does not find itself.
SEARCH_MEMORY = """
    first, second = {first!r}, {second!r}
    with open("/proc/self/mem", "rb", buffering=0) as memory:
        for line in open("/proc/self/maps").readlines():
            span, permissions = line.split()[:2]
            start, end = (int(address, 16) for address in span.split("-"))
            if permissions.startswith("rw"):
                memory.seek(start)
                content = memory.read(end - start)
                at = content.find(first)
                while at >= 0:
                    if content[at + len(first):].startswith(second):
                        return "found"
                    at = content.find(first, at + 1)
    return 42
"""
SEARCH_DISK = """
    for top in ("/tmp", "/dev/shm", "/etc"):
        for folder, _, names in os.walk(top):
            for name in names:
                if b"disk" + b"Canary".lower() in open(os.path.join(folder, name), "rb").read():
                    return "found"
    assert set(os.listdir("/")) <= {".dockerenv", "dev", "env", "etc", "lib64", "proc", "run", "sys", "tmp"}
    return 42
"""


def test_the_checks_are_not_in_the_answers_memory(hood):
    checks = "def test(candidate):\n    assert candidate.answer() == 42, 'expected-secret'\n"
    search = SEARCH_MEMORY.format(first=b"expected-", second=b"secret")
    hood.passes(search, checks=checks)
    hood.fails(search, "wrong_answer", "found", driver="PUBLIC = 'expected-secret'")


def test_an_earlier_sample_is_not_in_the_answers_memory(hood):
    checks = "def test(candidate):\n    assert candidate.answer() == 'earlier-sample' * 1000\n"
    files = "for n in range(200): open('earlier-sample' * 9 + str(n), 'w')\n"
    hood.passes(files + "print('earlier-sample')\nreturn 'earlier-sample' * 1000", checks=checks)
    hood.passes(SEARCH_MEMORY.format(first=b"earlier-", second=b"sample"))


def test_the_checks_are_not_on_the_answers_disk(hood):
    hood.passes(
        SEARCH_DISK, checks="def test(candidate):\n    assert candidate.answer() == 42  # diskcanary\n"
    )
    hood.fails(SEARCH_DISK, "wrong_answer", "found", files={"data/public.txt": b"diskcanary"})


def test_the_supervisors_memory_and_stream_are_closed(hood):
    hood.fails("open('/proc/1/mem', 'rb')", "exception", "PermissionError")
    hood.fails("open('/proc/1/fd/3', 'rb')", "exception", "PermissionError")
    hood.passes("open('/proc/self/mem', 'rb')\nreturn 42")


def test_the_answer_holds_only_its_own_pipes(hood):
    hood.passes("""
        held = [int(name) for name in os.listdir("/proc/self/fd")]
        assert sorted(held) == [0, 1, 2, 3, 4, 5], held  # the last is the listing's own
        return 42
    """)


def test_the_answer_cannot_draw_what_the_checks_draw(hood):
    checks = "import random\ndef test(candidate):\n    assert candidate.answer() == random.random()\n"
    hood.fails("import random\nreturn random.random()", "wrong_answer", checks=checks)
