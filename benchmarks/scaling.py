"""How grading scales with workers, and with the number of samples. Every program is distinct."""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from grading import RDKIT, time_fumehood

# VmHWM is the command's own peak. ru_maxrss would include this process's, from before the exec.
GRADE = """
import atexit, re, sys
from fumehood.cli.main import main
atexit.register(lambda: print(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]))
main()
"""


def grade_file(count: int, backend: str) -> tuple[float, float]:
    """Milliseconds per sample and the host's peak MB, for the whole `fumehood grade` command."""
    with tempfile.TemporaryDirectory() as folder:
        body = "    return Chem.MolFromSmiles(smiles).GetNumHeavyAtoms()  # "
        rows = (json.dumps({"task_id": "heavy_atom_count", "completion": f"{body}{n}"}) for n in range(count))
        Path(folder, "rows.jsonl").write_text("\n".join(rows))
        command = [sys.executable, "-c", GRADE, "grade", "rows.jsonl", "--out", "run", "--sandbox", backend]
        started = time.perf_counter()
        printed = subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True).stdout
        seconds = time.perf_counter() - started
    assert f"{count:,} of {count:,}" in printed, printed
    return 1000 * seconds / count, int(printed.split()[-1]) / 1024


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sandbox", default="bubblewrap")
    parser.add_argument("--sizes", type=int, nargs="*", default=[2000, 20_000])
    arguments = parser.parse_args()
    one, two = (time_fumehood(arguments.sandbox, [RDKIT], 1000, workers)[0] for workers in (1, 2))
    print(f"1 worker: {one:.1f} ms a sample. 2 workers: {two:.1f} ms, {one / two:.2f} times as fast.")
    for count in arguments.sizes:
        print(
            "{:,} samples: {:.1f} ms a sample, peak {:.0f} MB".format(
                count, *grade_file(count, arguments.sandbox)
            )
        )


if __name__ == "__main__":
    main()
