import re
from pathlib import Path

from fumehood.gate.examination import Examination
from fumehood.gate.schedule import examine
from fumehood.problems.code.folder import read_folder
from support.problem_folders import write_files

GUIDE = Path(__file__).parents[2] / "CONTRIBUTING.md"
FILES = ["problem.toml", "prompt.txt", "solution.py", "test_checks.py", "wrong/a.py", "right/b.py"]


def test_the_guide_s_example_passes_with_no_warning(pool, tmp_path):
    blocks = re.findall(r"```(?:toml|python)\n(.*?)```", GUIDE.read_text(), re.DOTALL)
    folder = read_folder(write_files(tmp_path / "half_life", dict(zip(FILES, blocks, strict=True))))
    (findings,) = examine([Examination(folder, 10)], pool)
    assert (findings.faults, findings.warnings, findings.survivors) == ([], [], [])
