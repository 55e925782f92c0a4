from support.problem_folders import write_problem


def test_a_new_problem_passes_as_it_stands(fumehood, tmp_path):
    folder = str(tmp_path / "my_problem")
    assert fumehood("new", folder).returncode == 0
    result = fumehood("check", folder, "--workers", "1")
    assert result.returncode == 0, result.stdout + result.stderr
    assert "mutants killed (100%)" in result.stdout
    assert "warning" not in result.stdout


def test_new_overwrites_nothing(fumehood, tmp_path):
    prompt = write_problem(tmp_path / "moles") / "prompt.txt"
    before = prompt.read_text()
    result = fumehood("new", str(prompt.parent))
    assert (result.returncode, prompt.read_text()) == (2, before)
    assert "already exists" in result.stderr
    assert "moles already exists" in fumehood("new", "Moles").stderr
    assert "inside another problem" in fumehood("new", "deeper", cwd=prompt.parent).stderr


def test_every_folder_is_reported_with_its_faults_and_survivors(fumehood, tmp_path):
    write_problem(tmp_path / "broken", {"problem.toml": "topic = 1"})
    write_problem(tmp_path / "weak", {"solution.py": "def moles(m, M):\n    return max(m, 0.5) / M\n"})
    write_problem(
        tmp_path / "loud", {"solution.py": "def moles(m, M):\n    raise ValueError('\\x1b[2J[red]')\n"}
    )
    result = fumehood("check", str(tmp_path), "--workers", "1")
    assert result.returncode == 1
    for expected in [
        "problem.toml, line 1: unknown key 'topic'",
        "3 of 4 mutants killed (75%)",
        "+ return max(m, 1.0) / M",
        'mutant = "0.5 -> 1.0 in max(m, 0.5)"',
        "[2J[red]",
        "Faults in: broken, loud, weak",
    ]:
        assert expected in result.stdout
    assert "\x1b" not in result.stdout


def test_a_folder_with_no_problem_is_bad_input(fumehood, tmp_path):
    result = fumehood("check", str(tmp_path))
    assert result.returncode == 2
    assert "no problem folder" in result.stderr
