import json

from support.problem_folders import write_nlcc_problem, write_problem


def test_json_stays_clean_when_a_problem_is_skipped(fumehood, tmp_path):
    write_nlcc_problem(tmp_path, {"broken.yml": ""})
    result = fumehood("list", "--suite", str(tmp_path), "--json")
    (row,) = json.loads(result.stdout)
    assert (row["name"], row["kind"], row["topics"], row["self_reported"]) == (
        "moles",
        "code",
        ["genchem"],
        True,
    )
    assert "broken.yml" in result.stderr


def test_the_table_shows_a_user_s_text_as_text(fumehood, tmp_path):
    write_problem(tmp_path / "moles", {"problem.toml": r'topics = ["[red]ours\u001b"]'})
    lines = fumehood("list", "--suite", str(tmp_path)).stdout.splitlines()
    assert lines[1].split() == ["moles", "code", "medium", r"[red]ours\x1b"]


def test_a_broken_folder_is_bad_input(fumehood, tmp_path):
    write_problem(tmp_path / "moles", {"problem.toml": 'topics = ["md"]\ncontext = "numpi"'})
    result = fumehood("list", "--suite", str(tmp_path))
    assert result.returncode == 2
    assert "line 2: unknown context 'numpi'. The nearest is 'numpy'" in result.stderr
