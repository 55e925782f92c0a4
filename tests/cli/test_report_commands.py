import pytest

from fumehood.cli.main import app
from fumehood.errors import InputError
from support.run_folders import answers, problem, write_run

NAMES = [f"p{at}" for at in range(8)]


def run_of(path, marks, **info):
    """The marks of each context are the same for every problem."""
    rows = [
        row for name in NAMES for context in marks for row in answers(name, marks[context], context=context)
    ]
    return write_run(path, [problem(name) for name in NAMES], rows, **info).path


def flat(text):
    return " ".join(text.split())


def test_report_writes_its_page_into_the_run_by_default(fumehood, tmp_path):
    run = run_of(tmp_path / "run", {"custom": "PF"})
    done = fumehood("report", run)
    assert done.returncode == 0
    assert "Accuracy per sample: 50.0%" in done.stdout
    assert "50.0%" in (run / "report.html").read_text()


def test_report_writes_only_the_exports_that_are_asked_for(fumehood, tmp_path):
    run = run_of(tmp_path / "run", {"custom": "PF"})
    files = ["--csv", "out/a.csv", "--scores-csv", "out/b.csv", "--ratings-csv", "out/c.csv"]
    done = fumehood(
        "report", run, *files, "--markdown", "out/d.md", "--figures", "out", "--figure-format", "PDF"
    )
    assert done.returncode == 0
    written = sorted(file.name for file in (tmp_path / "out").iterdir())
    assert written == ["a.csv", "b.csv", "c.csv", "d.md", "topics.pdf"]
    assert (tmp_path / "out" / "topics.pdf").read_bytes().startswith(b"%PDF")
    assert not (run / "report.html").exists()


def test_compare_gives_the_difference_and_the_flips_and_warns(fumehood, tmp_path):
    first = run_of(tmp_path / "a", {"custom": "FF"})
    second = run_of(tmp_path / "b", {"custom": "PF"}, environment="other", grading={"p3": "edited"})
    text = flat(fumehood("compare", first, second).stdout)
    assert "B is better. On 8 shared problems, B − A is +50.0 points" in text
    assert "8 problems flipped" in text
    assert "the environments differ" in text
    assert "differ for 1 problem: p3" in text


def test_a_run_does_not_differ_from_itself(fumehood, tmp_path):
    run = run_of(tmp_path / "run", {"custom": "PF"})
    text = flat(fumehood("compare", run, run).stdout)
    assert "could be chance" in text
    assert "Warning" not in text


def test_compare_sets_the_contexts_of_one_run_against_a_baseline(fumehood, tmp_path):
    run = run_of(tmp_path / "run", {"none": "FF", "custom": "PF", "copyright": "PP"})
    text = flat(fumehood("compare", run).stdout)
    assert "custom (A) against none (B) A is better" in text
    assert "custom (A) against copyright (B) B is better" in text
    assert "+100.0 points" in flat(fumehood("compare", run, "--contexts", "none,copyright").stdout)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["report", "nowhere"], "not a run folder"),
        (["report", "run", "--csv", "run/samples.jsonl"], "holds a run's records"),
        (["report", "run", "--html", "run"], "not a plain file"),
        (["report", "run", "--html", "link"], "not a plain file"),
        (["report", "run", "--html", "x", "--csv", "x"], "two outputs"),
        (["report", "run", "--csv", "run/run.json/x.csv"], "Cannot write"),
        (["compare", "run", "--contexts", "none,custon"], "nearest is 'custom'"),
        (["compare", "run", "other"], "no graded problem in common"),
        (["compare", "other"], "fewer than two contexts"),
        (["review", "run"], "--all"),
        (["review", "run", "--all", "--temperatures", "0.3"], "Recorded: 0.2"),
    ],
)
def test_bad_input_is_named_and_harms_nothing(tmp_path, monkeypatch, arguments, message):
    run = run_of(tmp_path / "run", {"none": "F", "custom": "P"})
    write_run(tmp_path / "other", [problem("z")], answers("z", "P"))
    (tmp_path / "link").symlink_to(tmp_path / "other" / "notes.txt")
    before = {file: file.read_bytes() for file in run.iterdir()}
    monkeypatch.chdir(tmp_path)
    with pytest.raises(InputError, match=message):
        app(arguments, standalone_mode=False)
    assert {file: file.read_bytes() for file in run.iterdir()} == before
