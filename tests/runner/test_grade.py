import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import fumehood as api
from fumehood.problems.catalog import select_problems
from fumehood.runner.rows import RowReader
from support.engines import offered_backends
from support.suites import CHECKS, RIGHT, WRONG, write_rows, write_suite

ROW = {"task_id": "moles", "completion": RIGHT}


@pytest.fixture
def grade(tmp_path):
    options = api.ProblemOptions(suite=write_suite(tmp_path))

    def run(rows, **more):
        source = write_rows(tmp_path, rows) if isinstance(rows, list) else rows
        return api.grade(source, out=tmp_path / "run", problems=options, **more)

    return run


def statuses(run):
    return [verdict.status for verdict in sorted(run.verdicts(), key=lambda verdict: verdict.sample)]


@pytest.mark.parametrize("backend", offered_backends())
def test_every_reference_passes_and_every_wrong_answer_fails(fumehood, tmp_path, backend):
    assert fumehood("eval", "--model", "reference", "--sandbox", backend, "--out", "right").returncode == 0
    right = api.load_run(tmp_path / "right")
    problems = select_problems(api.ProblemOptions())
    assert statuses(right) == ["passed"] * 15 * len(problems)
    assert (right.info.sandbox, right.info.finished) == (backend, True)

    rows = write_rows(
        tmp_path, [{"task_id": p.info.name, "completion": "    return 1.5\n"} for p in problems]
    )
    result = fumehood("grade", rows, "--sandbox", backend, "--out", "wrong")
    assert statuses(api.load_run(tmp_path / "wrong")) == ["failed"] * len(problems)
    assert "Accuracy per sample: 0.0%" in result.stdout


def test_each_form_of_row_is_graded_and_numbered_in_order(grade):
    run = grade(
        [
            {"task_id": "moles", "completion": "    return math.fabs(m / M)\n", "passed": False},
            {"task_id": "moles", "solution": "def moles(m, M):\n    return math.fabs(m / M)\n"},
            {"task_id": "moles", "reply": "Sure:\n```\ndef moles(m, M):\n    return m / M\n```"},
            {"task_id": "moles", "completion": ""},
            {"task_id": "moles", "reply": None},
        ]
    )
    reasons = {verdict.sample: verdict.reason for verdict in run.verdicts()}
    assert reasons == {0: None, 1: "missing_import", 2: None, 3: "no_code", 4: "no_code"}


def test_a_file_as_windows_saves_it_is_read_the_same(grade, tmp_path):
    file = tmp_path / "saved.jsonl"
    row = json.dumps({"Task_ID": "Moles ", "Completion": RIGHT.replace("\n", "\r\n"), "solution": None})
    file.write_bytes(f"\ufeff{row}\r\n\r\n{row}".encode())
    assert statuses(grade(file)) == ["passed", "passed"]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("{", "line 2: not JSON"),
        ("[]", "line 2: each line must be one JSON object"),
        ("[" * 100_000, "line 2: not JSON"),
        ('{"completion": ""}', "line 2: a row needs a task_id"),
        ('{"task_id": "mole", "completion": ""}', "line 2: unknown problem 'mole'. The nearest is 'moles'"),
        ('{"task_id": "moles", "completion": 3}', "line 2: a row needs text in one of"),
        ('{"task_id": "moles", "completion": "", "solution": ""}', "has completion and solution"),
        ('{"task_id": "moles", "completion": "", "temperature": "hot"}', "line 2: temperature"),
        ("x" * 4_000_001, "line 2: longer than the limit"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_line_is_named_before_anything_is_stored(grade, tmp_path, line, message):
    file = tmp_path / "bad.jsonl"
    file.write_text(f"{json.dumps(ROW)}\n{line}\n")
    with pytest.raises(api.InputError, match=message):
        grade(file)
    assert not (tmp_path / "run").exists()


@pytest.fixture(scope="module")
def reader():
    return RowReader({"vapor_pressure": select_problems(api.ProblemOptions(problems=["vapor_pressure"]))[0]})


JSON = st.recursive(
    st.none() | st.floats() | st.text(st.characters()) | st.just("vapor_pressure"), st.lists, max_leaves=3
)
KEYS = st.sampled_from(
    ["task_id", "completion", "reply", "temperature", "item", "form", "prompt_id", "facts"]
)


@given(row=st.dictionaries(KEYS, JSON), known=st.booleans())
def test_any_row_is_a_storable_sample_or_an_input_error(reader, row, known):
    try:
        (sample,) = reader.samples(
            [("here", row | {"task_id": "vapor_pressure", "reply": "x"} if known else row)]
        )
    except api.InputError as error:
        assert str(error).startswith("here: ")
    else:
        assert api.Sample.model_validate_json(sample.model_dump_json()) == sample


def test_rows_added_at_the_end_extend_a_run_and_other_changes_are_refused(grade):
    first = grade([ROW]).path / "verdicts.jsonl"
    before = first.read_text()
    assert statuses(grade([ROW, ROW | {"completion": WRONG}])) == ["passed", "failed"]
    assert first.read_text().startswith(before)
    with pytest.raises(api.InputError, match="its sample 2, of moles, is not row 2"):
        grade([ROW, ROW])


def test_edited_checks_are_graded_anew_and_never_leave_a_stale_score(grade, tmp_path):
    run = grade([ROW, ROW | {"completion": WRONG}])
    checks = tmp_path / "suite/moles/test_checks.py"
    checks.write_text(CHECKS.replace("== 2", "== 648"))
    assert statuses(api.grade(run.path)) == ["failed", "passed"]
    checks.write_text(CHECKS)
    assert statuses(api.grade(run.path)) == ["passed", "failed"]


def test_a_new_sample_never_inherits_the_verdict_of_a_deleted_one(grade):
    run = grade([ROW])
    (run.path / "samples.jsonl").unlink()
    with pytest.raises(api.InputError, match="no longer in samples"):
        grade([ROW | {"completion": WRONG}])
    (run.path / "verdicts.jsonl").unlink()
    assert statuses(grade([ROW | {"completion": WRONG}])) == ["failed"]


def test_links_in_a_run_folder_are_not_written_through(grade, tmp_path):
    run = grade([ROW])
    (tmp_path / "mine").write_text("no newline")
    (run.path / "verdicts.jsonl").unlink()
    (run.path / "verdicts.jsonl").symlink_to(tmp_path / "mine")
    with pytest.raises(api.InputError, match="symbolic link"):
        api.grade(run.path)
    assert (tmp_path / "mine").read_text() == "no newline"


def test_grading_anew_rewrites_the_page(grade, tmp_path):
    page = grade([ROW]).path / "report.html"
    page.write_text("the old score")
    api.grade(page.parent)
    assert "moles" in page.read_text()
    assert str(tmp_path) not in page.read_text()


def test_a_folder_of_other_files_is_not_overwritten(grade, tmp_path):
    (tmp_path / "run").mkdir()
    file = write_rows(tmp_path, [ROW]).rename(tmp_path / "run/samples.jsonl")
    with pytest.raises(api.InputError, match="Choose another --out"):
        grade(file)
    assert json.loads(file.read_text()) == ROW


def test_a_grader_serves_as_a_reward_function_on_warm_sandboxes(tmp_path):
    grader = api.Grader(
        api.ProblemOptions(suite=write_suite(tmp_path)), sandbox=api.SandboxOptions(workers=1)
    )
    pid = "    import os; print(os.getpid())\n"
    (first,) = grader.grade([ROW | {"completion": pid + RIGHT}])
    second, third = grader.grade([ROW | {"completion": pid + WRONG}, ROW])
    assert [verdict.status for verdict in (first, second, third)] == ["passed", "failed", "passed"]
    assert int(second.output) == int(first.output) + 1  # the next fork of the same parent
