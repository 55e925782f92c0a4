"""How long the report of a large run takes to build and to open, and how much memory building it takes.

    python benchmarks/report_size.py [SAMPLES ...]

The runs are simulated: 100 problems, 2 contexts and 3 temperatures, with about 2 KB of text in each sample.
"""

import argparse
import os
import sys
import tempfile
import time
from math import ceil
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))

from command import measure

from support.chromium import chromium
from support.run_folders import simulated_run

CELLS = 100 * 2 * 3


def use(report: Path) -> tuple[float, float, str]:
    """Seconds until the first sample is shown, seconds to filter, and what the page says it leaves out."""
    with chromium() as browser:
        page = browser.new_page()
        started = time.perf_counter()
        page.goto(report.as_uri())
        page.wait_for_selector("#sample pre")
        opened = time.perf_counter()
        page.select_option("[name=reason]", "invented API")
        page.wait_for_selector("#sample [data-part=facts]")
        return opened - started, time.perf_counter() - opened, page.inner_text("#omissions").strip()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("samples", nargs="*", type=int, default=[2_000, 10_000, 20_000, 100_000, 200_000])
    sizes = parser.parse_args().samples
    print(f"{os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}\n")
    print("| Samples | Build (s) | Peak memory (MB) | File (MB) | Usable after (s) | Filter (s) |")
    print("|---:|---:|---:|---:|---:|---:|")
    omissions = ""
    for size in sizes:
        with tempfile.TemporaryDirectory() as folder:
            run = simulated_run(Path(folder) / "run", problems=100, k=ceil(size / CELLS))
            seconds, peak, _ = measure("report", run.path)
            report = run.path / "report.html"
            opening, filtering, omissions = use(report)
            figures = f"{seconds:.1f} | {peak:.0f} | {report.stat().st_size / 1e6:.1f} | {opening:.2f}"
            print(f"| {run.info.planned:,} | {figures} | {filtering:.2f} |", flush=True)
    print(f"\nThe last page says: {omissions or 'nothing is left out.'}")


if __name__ == "__main__":
    main()
