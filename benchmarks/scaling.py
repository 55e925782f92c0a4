"""How grading scales with workers, and with the number of samples. Every program is distinct."""

import argparse
import json
import tempfile
from pathlib import Path

from command import measure

from grading import RDKIT, time_fumehood


def grade_file(count: int, backend: str) -> tuple[float, float]:
    """Milliseconds per sample and the host's peak MB, for the whole `fumehood grade` command."""
    with tempfile.TemporaryDirectory() as folder:
        body = "    return Chem.MolFromSmiles(smiles).GetNumHeavyAtoms()  # "
        rows = (json.dumps({"task_id": "heavy_atom_count", "completion": f"{body}{n}"}) for n in range(count))
        file = Path(folder, "rows.jsonl")
        file.write_text("\n".join(rows))
        seconds, peak, printed = measure("grade", file, "--out", Path(folder, "run"), "--sandbox", backend)
    assert f"{count:,} of {count:,}" in printed, printed
    return 1000 * seconds / count, peak


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sandbox", default="bubblewrap")
    parser.add_argument("--sizes", type=int, nargs="*", default=[2000, 20_000])
    arguments = parser.parse_args()
    one, two = (time_fumehood(arguments.sandbox, [RDKIT], 1000, workers)[0] for workers in (1, 2))
    print(f"1 worker: {one:.1f} ms a sample. 2 workers: {two:.1f} ms, {one / two:.2f} times as fast.")
    for count in arguments.sizes:
        milliseconds, peak = grade_file(count, arguments.sandbox)
        print(f"{count:,} samples: {milliseconds:.1f} ms a sample, peak {peak:.0f} MB")


if __name__ == "__main__":
    main()
