"""A paid sample is never lost, and never asked for twice."""

import json
import resource
from collections import Counter

import pytest

import fumehood as api
from fumehood.runs.writer import open_writer
from support.scripted_server import ScriptedServer, choices, error
from support.suites import PROMPT, RIGHT, write_suite


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "canary-key")
    # One choice for each request, marked with the request's number.
    with ScriptedServer(lambda request: [f"    return m / M  # {request.number}"]) as server:
        yield server


@pytest.fixture
def evaluate(server, tmp_path):
    suite = write_suite(tmp_path, ["moles", "more_moles"])

    def run(model="openai:test", problems=("moles",), top_p=None, **changes):
        arguments = {
            "out": tmp_path / "run",
            "problems": api.ProblemOptions(suite=suite, problems=problems),
            "model_options": api.ModelOptions(base_url=server.url, top_p=top_p),
            "temperatures": [0.2],
            "k": 3,
            "generate_only": True,
        }
        return api.evaluate(model, **arguments | changes)

    return run


def marks(run):
    return [int(sample.reply.rpartition("#")[2]) for sample in run.samples()]


def test_three_samples_interrupted_after_two_resume_with_one_request(evaluate, server, tmp_path):
    answer = server.script
    server.script = lambda request: (
        error(401, "bad key canary-key") if request.number == 2 else answer(request)
    )
    with pytest.raises(api.FumehoodError):
        evaluate()
    assert not api.load_run(tmp_path / "run").info.finished
    run = evaluate(generate_only=False)
    assert (marks(run), len(server.requests), run.info.finished) == ([0, 1, 3], 4, True)
    assert [verdict.status for verdict in run.verdicts()] == ["passed"] * 3
    assert not any(b"canary-key" in file.read_bytes() for file in run.path.iterdir())


def test_a_torn_last_line_is_dropped_and_asked_for_again(evaluate):
    file = evaluate().path / "samples.jsonl"
    file.write_bytes(file.read_bytes()[:-20])
    assert marks(evaluate()) == [0, 1, 3]


def test_a_full_disk_loses_no_stored_sample(fumehood, command, server, tmp_path):
    command += ["--generate-only", "--out", "run", "--concurrency", "1"]
    full = fumehood(*command, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (5000, 5000)))
    assert (full.returncode, "Traceback" in full.stderr, "What is stored is safe" in full.stderr) == (
        1,
        False,
        True,
    )
    stored = marks(api.load_run(tmp_path / "run"))
    assert fumehood(*command).returncode == 0
    resumed = marks(api.load_run(tmp_path / "run"))
    assert 0 < len(stored) < 15 == len(resumed) == len(server.requests) - 1
    assert resumed[: len(stored)] == stored


def test_more_samples_temperatures_and_problems_extend_a_run(evaluate, server):
    evaluate()
    run = evaluate(k=4, temperatures=[0.2, 0.5], problems=["*"])
    assert len({sample.key for sample in run.samples()}) == len(server.requests) == run.info.planned == 16
    assert evaluate(generate_only=False).info.finished
    assert len(list(api.load_run(run.path).verdicts())) == len(server.requests) == 16


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"model": "openai:other"}, "model was 'openai:test' and is now 'openai:other'"),
        ({"max_tokens": 9}, "max-tokens was the default and is now 9"),
        ({"top_p": 0.5}, "top-p was the default and is now 0.5"),
        ({"seed": 1}, "seed was 0 and is now 1"),
    ],
)
def test_other_settings_are_refused_by_name(evaluate, change, message):
    file = evaluate().path / "run.json"
    before = file.read_text()
    with pytest.raises(api.InputError, match=message):
        evaluate(**change)
    assert file.read_text() == before


def test_an_edited_prompt_is_refused(evaluate, tmp_path):
    evaluate()
    (tmp_path / "suite/moles/prompt.txt").write_text(PROMPT.replace("grams", "kilograms"))
    with pytest.raises(api.InputError, match="another prompt for moles"):
        evaluate()


def test_a_second_writer_is_refused(evaluate):
    run = evaluate()
    with open_writer(run.path, run.info), pytest.raises(api.InputError, match="Another fumehood process"):
        evaluate()


def test_a_generated_run_is_graded_elsewhere_with_no_request(evaluate, server, tmp_path):
    run = evaluate()
    assert (run.info.finished, list(run.verdicts())) == (False, [])
    moved, suite = run.path.rename(tmp_path / "moved"), (tmp_path / "suite").rename(tmp_path / "copy")
    with pytest.raises(api.InputError, match="Name them with --suite"):
        api.grade(moved)
    graded = api.grade(moved, problems=api.ProblemOptions(suite=suite))
    assert (graded.info.finished, len(list(graded.verdicts())), len(server.requests)) == (True, 3, 3)


def test_grading_part_of_a_plan_does_not_finish_it(evaluate, server, tmp_path):
    server.script = lambda request: error(401) if request.number else [RIGHT]
    with pytest.raises(api.FumehoodError):
        evaluate()
    run = api.grade(tmp_path / "run")
    assert (len(list(run.verdicts())), run.info.planned, run.info.finished) == (1, 3, False)


def test_null_content_is_failed_as_truncated_and_not_retried(evaluate, server):
    server.script = lambda request: choices(request, [None] * 3, "length")
    run = evaluate(generate_only=False)
    assert [(verdict.status, verdict.reason) for verdict in run.verdicts()] == [("failed", "truncation")] * 3
    assert len(server.requests) == 1


@pytest.mark.parametrize(
    "withhold",
    [
        lambda request: error(400, "The prompt was flagged.", code="content_filter"),
        lambda request: error(400, "The prompt was flagged.", code="invalid_prompt"),
        lambda request: choices(request, ["    return m /"] * 3, "content_filter"),
    ],
)
def test_a_services_filter_neither_stops_the_run_nor_counts_against_the_model(evaluate, server, withhold):
    server.script = lambda request: withhold(request) if request.body["temperature"] == 0.2 else RIGHT
    for _ in range(2):
        run = evaluate(temperatures=[0.2, 0.5], generate_only=False)
    endings = Counter((verdict.status, verdict.reason) for verdict in run.verdicts())
    assert endings == {("ungraded", "filtered"): 3, ("passed", None): 3}
    assert (run.info.finished, len(server.requests)) == (True, 2)


def test_a_context_that_the_model_cannot_do_is_not_applicable(evaluate):
    run = evaluate(contexts=["insert", "none"])
    assert (run.info.not_applicable, {sample.context for sample in run.samples()}) == (("insert",), {"none"})


@pytest.fixture
def command(server, tmp_path):
    return ["eval", "--model", "openai:test", "--base-url", server.url, "--suite", write_suite(tmp_path)]


def test_a_dry_run_shows_prompts_and_counts_but_sends_and_stores_nothing(fumehood, command, server, tmp_path):
    result = fumehood(*command, "--dry-run")
    assert "def moles(m, M):" in result.stdout
    assert "Requests: 3. Samples: 15." in result.stdout
    assert (server.requests, (tmp_path / "runs").exists()) == ([], False)


def test_the_same_command_with_no_out_resumes_and_another_names_that_run(fumehood, command, server, tmp_path):
    assert [fumehood(*command, "--generate-only").returncode for _ in range(2)] == [0, 0]
    (folder,) = (tmp_path / "runs").iterdir()
    assert json.loads((folder / "run.json").read_text())["planned"] == len(server.requests) == 15
    assert f"add --out runs/{folder.name}" in fumehood(*command, "--generate-only", "-k", "6").stderr
