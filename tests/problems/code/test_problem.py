import pytest

from fumehood.problems.code.folder import read_folder
from fumehood.runs.records import Sample
from support.problem_folders import write_problem


@pytest.mark.parametrize(
    ("reply", "reason"),
    [
        ("```python\ndef moles(m, M):\n    return m * M\n```\nThis function takes", "wrong_answer"),
        ("```python\ndef moles(m, M):\n    amount = m", "truncation"),
    ],
)
def test_the_token_limit_is_blamed_only_if_it_cut_the_code(pool, tmp_path, reply, reason):
    problem = read_folder(write_problem(tmp_path / "moles")).problem
    sample = Sample(task_id="moles", form="chat", reply=reply, truncated=True)
    assert problem.score(sample, pool.grade(problem.read(sample))).reason == reason
