import subprocess
import sys

import pytest

from fumehood.report.terminal import print_summary
from fumehood.terminal import out
from support.run_folders import HOSTILE, answers, problem, simulated_run, write_run


@pytest.fixture
def summary(capsys, monkeypatch):
    monkeypatch.setattr(out, "_width", 80)

    def of(run):
        print_summary(run)
        return capsys.readouterr().out

    return of


def row(text, name):
    return next(line for line in text.splitlines() if line.startswith(name)).split()


def test_the_summary_gives_scores_failures_and_what_was_left_out(tmp_path, summary):
    rows = [
        *answers("a", "PPPF", temperature=0.2, prompt_tokens=10, completion_tokens=200),
        *answers("a", "PFFF", temperature=0.5),
        *answers("b", "UU"),
    ]
    problems = [problem("a"), problem("b", ("plot",))]
    text = summary(write_run(tmp_path / "run", problems, rows, not_applicable=("insert",)))
    assert row(text, "thermo")[:5] == ["thermo", "1", "75.0%", "25.0%", "50.0%"]
    assert row(text, "plot") == ["plot", "0", "–", "–", "–"]
    assert "Accuracy per sample: 50.0% (95% interval 1.3% to 98.8%)" in text
    assert "Failures: wrong answer 4" in text
    assert "Ungraded: 2 samples, in no score (no checks 2)" in text
    assert "Contexts not applicable: insert" in text
    assert "Tokens: 40 prompt, 800 completion" in text
    assert "Unfinished" not in text


def test_an_unfinished_run_gives_what_it_has_and_says_so(tmp_path, summary):
    rows = [*answers("a", "PF", temperature=None), {"task_id": "a", "sample": 2}]
    run = write_run(tmp_path / "run", [problem("a")], rows, finished=False, planned=10)
    with (run.path / "verdicts.jsonl").open("a") as file:
        file.write('{"task_id": "a", "sta')
    text = summary(run)
    assert "Unfinished run: of 10 samples, 3 generated and 2 with a verdict." in text
    assert "50.0%" in text


def test_a_run_with_nothing_graded_has_no_score(tmp_path, summary):
    text = summary(write_run(tmp_path / "run", [problem("a")], answers("a", "UU")))
    assert "no score" in text
    assert "%" not in text


def test_many_temperatures_fit_in_80_columns_with_no_number_cut(tmp_path, summary):
    rows = [each for tenth in range(12) for each in answers("a", "P", temperature=tenth / 10)]
    text = summary(write_run(tmp_path / "run", [problem("a")], rows))
    assert max(map(len, text.splitlines())) <= 80
    assert sum(line.count("100.0%") for line in text.splitlines() if line.startswith("thermo")) == 13


def test_names_stay_text(tmp_path, summary):
    rows = answers("a", "P", context="[red]\x1b[2J") + answers("a", "F")
    text = summary(write_run(tmp_path / "run", [problem("a", ("\x9b31m",))], rows, model=HOSTILE))
    assert not {"\x1b", "\x9b", "\x07"} & set(text)
    assert "[red]\\x1b[2J" in text


def test_the_summary_loads_no_plotting_library(tmp_path):
    run = simulated_run(tmp_path / "run", problems=2)
    script = (
        "import sys; from fumehood.report.terminal import print_summary;"
        "from fumehood.runs.folder import load_run; print_summary(load_run(sys.argv[1]));"
        "print({'matplotlib', 'scipy'} & set(sys.modules))"
    )
    printed = subprocess.run([sys.executable, "-c", script, run.path], capture_output=True, text=True).stdout
    assert printed.endswith("set()\n")
