"""Process 1. It forks a child before there is a job, passes bytes, enforces limits and cleans up."""

from __future__ import annotations

import gc
import json
import mmap
import os
import select
import signal
import sys
import time
from contextlib import suppress
from typing import Any, Callable, NoReturn

from . import confine, scratch, usage, wire

TICK_SECONDS = 0.05
MAX_TICKS_UNREAD = 300  # a child that stops reading would hide the end of the stream behind its backlog
CHUNK = 65536  # the host sends no longer frame
KEPT_OUTPUT = 4096


def main(serve: Callable[[], None], settings: dict[str, Any]) -> NoReturn:
    stream_in, stream_out = os.dup(0), os.dup(1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    confine.confine(settings["memory_mb"], settings["processes"])
    os.umask(0o022)

    scratch.prepare({})
    for statement in settings["preload"]:
        # The program runs the same statement, and fails there as it would from a cold start.
        try:
            exec(statement, {})
        except ImportError as error:
            if not str(error).startswith(("No module named", "cannot import name")):
                raise
    sys.stdout.flush()
    os.chdir("/")
    scratch.wipe()

    # From inside a sandbox, process 1 gets only the signals that it has a handler for.
    kept = {signal.SIGKILL, signal.SIGSTOP, signal.SIGCHLD, signal.SIGPIPE, signal.SIGXFSZ}
    for number in signal.valid_signals() - kept:
        signal.signal(number, signal.SIG_DFL)
    gc.freeze()  # or each child's first collection would copy every page
    Supervisor(serve, settings, stream_in, stream_out).run()


class Supervisor:
    def __init__(
        self, serve: Callable[[], None], settings: dict[str, Any], stream_in: int, stream_out: int
    ) -> None:
        self.serve = serve
        self.memory_limit = settings["memory_mb"] * confine.MB
        self.output_limit = settings["output_kb"] * 1024
        self.stream_in, self.stream_out = stream_in, stream_out
        self.clean_condition = scratch.condition()
        self.cpu_reported = usage.reaped_cpu_seconds()
        # Jobs and results pass only through this buffer, which no child inherits.
        buffer = mmap.mmap(-1, 2 * CHUNK + wire.HEADER.size, flags=mmap.MAP_PRIVATE)
        buffer.madvise(mmap.MADV_DONTFORK)
        self.inbound, self.outbound = memoryview(buffer)[:CHUNK], memoryview(buffer)[CHUNK:]
        self.unsent = self.inbound[:0]
        self.child = self.status = self.ticks_unread = 0
        self.cpu_limit = 0.0
        self.cpu_at_start: float | None = None
        self.next_tick: float | None = None

    def run(self) -> NoReturn:
        self.fork()
        self.tell(wire.READY)
        watched = None
        while True:
            if watched != (self.child, bool(self.unsent)):
                watched, poll = (self.child, bool(self.unsent)), self.watch()
            wait = None if self.next_tick is None else max(0, self.next_tick - time.monotonic()) * 1000
            events = dict(poll.poll(wait))
            if events.get(self.stream_in, 0) & (select.POLLHUP | select.POLLERR):
                os._exit(0)  # the host is gone; the kernel now kills everything here
            if self.child:
                with suppress(BlockingIOError):
                    self.attend_child(events)
            if self.next_tick is not None and time.monotonic() >= self.next_tick:
                self.tick()
            if self.stream_in in events:
                self.obey_host()

    def watch(self) -> select.poll:
        poll = select.poll()
        poll.register(self.stream_in, 0 if self.unsent else select.POLLIN)
        if self.child:
            poll.register(self.to_child, select.POLLOUT if self.unsent else 0)
            poll.register(self.from_child, select.POLLIN)
            poll.register(self.output, select.POLLIN)
        return poll

    def fork(self) -> None:
        child_in, self.to_child = os.pipe()
        self.from_child, child_out = os.pipe()
        # The writing end stays open here too, so that a child may close its own.
        self.output, self.output_keeper = os.pipe()
        self.printed = 0
        self.child = os.fork()
        if self.child == 0:
            try:
                nothing = os.open(os.devnull, os.O_RDONLY)
                own = nothing, self.output_keeper, self.output_keeper, child_in, child_out
                for number, fd in enumerate(own):
                    os.dup2(fd, number)
                os.closerange(wire.CHILD_OUT + 1, 256)
                os.setsid()
                confine.set_dumpable(True)
                self.serve()
            except BaseException:
                sys.excepthook(*sys.exc_info())
            finally:
                os._exit(1)
        os.close(child_in)
        os.close(child_out)
        # A child can reopen its pipes through /proc and empty them between the poll and the read.
        for fd in (self.to_child, self.from_child, self.output):
            os.set_blocking(fd, False)

    def tell(self, kind: bytes, **facts: object) -> None:
        wire.send(kind, json.dumps(facts).encode(), self.stream_out)

    def obey_host(self) -> None:
        kind, size = wire.HEADER.unpack(wire.read_exactly(self.stream_in, wire.HEADER.size))
        filled = 0
        while filled < size:
            filled += os.readv(self.stream_in, [self.inbound[filled:size]]) or os._exit(0)
        if kind == wire.DATA and self.child:
            self.unsent, self.ticks_unread = self.inbound[:size], 0
            self.feed_child()
        elif kind == wire.BEGIN and self.child:
            self.cpu_limit, self.cpu_at_start, self.printed = float(bytes(self.inbound[:size])), None, 0
            self.next_tick = time.monotonic() + TICK_SECONDS
        elif kind == wire.END:
            self.end_sample()

    def feed_child(self) -> None:
        with suppress(BlockingIOError, BrokenPipeError):
            self.unsent = self.unsent[os.write(self.to_child, self.unsent) :]

    def attend_child(self, events: dict[int, int]) -> None:
        if self.unsent:
            self.feed_child()
        # Output first, so that an answer cannot finish ahead of its count.
        if self.output in events:
            self.drain_output()
        if self.printed > self.output_limit:
            self.stop("output_limit")
        elif events.get(self.from_child, 0) & select.POLLIN:
            self.forward(wire.DATA, os.readv(self.from_child, [self.outbound[wire.HEADER.size :]]))
        elif self.from_child in events or events.get(self.to_child, 0) & select.POLLERR:
            self.stop("crash")

    def drain_output(self) -> None:
        size = os.readv(self.output, [self.outbound[wire.HEADER.size :]])
        if self.printed < KEPT_OUTPUT:
            self.forward(wire.OUTPUT, min(size, KEPT_OUTPUT - self.printed))
        self.printed += size

    def forward(self, kind: bytes, size: int) -> None:
        wire.HEADER.pack_into(self.outbound, 0, kind, size)
        wire.write_all(self.stream_out, self.outbound[: wire.HEADER.size + size])

    def tick(self) -> None:
        self.next_tick = time.monotonic() + TICK_SECONDS
        child_ended = self.reap(os.WNOHANG)
        self.ticks_unread = self.ticks_unread + 1 if self.unsent else 0
        cpu, memory = usage.measure(self.memory_limit)
        if self.cpu_at_start is None:  # not measured at BEGIN, since most samples end before one tick
            self.cpu_at_start = cpu
        if memory > self.memory_limit:
            self.stop("memory")
        elif cpu - self.cpu_at_start > self.cpu_limit:
            self.stop("timeout")
        elif scratch.has_too_many_files():
            self.stop("scratch_limit")
        elif child_ended or self.ticks_unread > MAX_TICKS_UNREAD:
            self.stop("crash")

    def reap(self, flags: int) -> bool:
        """Collect ended processes, and say whether the child is among them."""
        found = False
        with suppress(ChildProcessError):
            while True:
                pid, status = os.waitpid(-1, flags | 0x40000000)  # __WALL: whatever signal it ends with
                if pid == 0:
                    break
                if pid == self.child:
                    found, self.status = True, status
        return found

    def kill_all(self) -> None:
        with suppress(ProcessLookupError):
            os.kill(-1, signal.SIGKILL)
        self.reap(0)
        for fd in (self.to_child, self.from_child, self.output, self.output_keeper):
            os.close(fd)
        self.child, self.unsent, self.next_tick = 0, self.inbound[:0], None

    def stop(self, reason: str) -> None:
        self.kill_all()
        self.tell(wire.STOPPED, reason=reason, status=self.status)

    def end_sample(self) -> None:
        if self.child:
            self.kill_all()
        cpu, self.cpu_reported = self.cpu_reported, usage.reaped_cpu_seconds()
        try:
            scratch.wipe()
            clean = scratch.condition() == self.clean_condition and not usage.has_lingering_connections()
        except OSError:
            clean = False
        self.tell(wire.END, clean=clean, cpu_seconds=self.cpu_reported - cpu)
        if not clean:
            os._exit(0)
        self.fork()
