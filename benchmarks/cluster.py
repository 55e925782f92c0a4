"""A Dask cluster against the local pool, and the client's memory in a large run.

    python benchmarks/cluster.py [--samples 5000] [--memory-samples 200000] [--memory-distinct 5000]

The scheduler, its workers and the client share this machine's cores, over loopback. The samples are right,
wrong and broken answers to the easy bundled problems. Each time is that of a whole `fumehood grade` command,
whose sandboxes start cold. Dask runs with the settings that docs/cluster.md advises. A size of 0
leaves that part out.
"""

import argparse
import os
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))

from command import measure

from fumehood.machine import usable_cores
from fumehood.paths import PROBLEMS
from fumehood.runs.folder import load_run
from support.clusters import Cluster
from support.mixed_samples import settings_of, untimed_verdicts, write_mixed_samples

WORKERS = 2
THREADS = max(1, usable_cores() // WORKERS)


def easy_problems() -> list[str]:
    names = sorted(file.parent.name for file in PROBLEMS.glob("*/test_checks.py"))
    return [name for name in names if settings_of(name).get("difficulty") == "easy"]


@contextmanager
def scheduler(folder: Path) -> Iterator[str]:
    with Cluster(folder) as cluster:
        workers = [cluster.add_worker(THREADS) for _ in range(WORKERS)]
        assert all(worker.address for worker in workers)
        yield cluster.address


def compare(folder: Path, count: int) -> bool:
    problems = easy_problems()
    samples = write_mixed_samples(folder / "samples.jsonl", problems, count)
    local = measure("grade", samples, "--out", folder / "local", "--workers", WORKERS * THREADS).seconds
    with scheduler(folder) as address:
        cluster = measure("grade", samples, "--out", folder / "cluster", "--scheduler", address).seconds

    expected, found = untimed_verdicts(folder / "local"), untimed_verdicts(folder / "cluster")
    differing = [(ours, theirs) for ours, theirs in zip(expected, found, strict=True) if ours != theirs]
    mix = Counter(verdict["reason"] or verdict["status"] for verdict in found)
    print(f"\n{count:,} distinct samples of {len(problems)} problems")
    print(", ".join(f"{reason} {number:,}" for reason, number in mix.most_common()))
    print(f"Local: {local:.1f} s, {count / local:.1f} a second")
    print(f"Cluster: {cluster:.1f} s, {count / cluster:.1f} a second, {local / cluster:.0%} of local")
    print(f"Verdicts that are equal in all but their times: {len(found) - len(differing):,} of {count:,}")
    for ours, theirs in differing[:5]:
        fields = {name: (value, theirs[name]) for name, value in ours.items() if value != theirs[name]}
        print(f"  {ours['task_id']} {ours['sample']}: {fields!r:.400}")
    return not differing


def measure_memory(folder: Path, count: int, distinct: int) -> bool:
    samples = write_mixed_samples(folder / "samples.jsonl", easy_problems(), count, distinct)
    with scheduler(folder) as address:
        seconds, peak, _ = measure("grade", samples, "--out", folder / "run", "--scheduler", address)
    programs = Counter(verdict.program for verdict in load_run(folder / "run").verdicts())
    print(f"\n{programs.total():,} verdicts on {len(programs):,} distinct programs, in {seconds:.0f} s")
    print(f"The client's peak memory: {peak:.0f} MB")
    return programs.total() == count


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--samples", type=int, default=5_000)
    parser.add_argument("--memory-samples", type=int, default=200_000)
    parser.add_argument("--memory-distinct", type=int, default=5_000)
    sizes = parser.parse_args()
    print(
        f"{usable_cores()} cores, load {os.getloadavg()[0]:.1f}, {WORKERS} workers, threads each: {THREADS}"
    )
    with tempfile.TemporaryDirectory() as first, tempfile.TemporaryDirectory() as second:
        same = not sizes.samples or compare(Path(first), sizes.samples)
        whole = not sizes.memory_samples or measure_memory(
            Path(second), sizes.memory_samples, sizes.memory_distinct
        )
    sys.exit(0 if same and whole else 1)


if __name__ == "__main__":
    main()
