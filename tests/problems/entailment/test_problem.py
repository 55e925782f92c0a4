import gc

import pytest

from fumehood.errors import InputError
from fumehood.problems.entailment.problem import EntailmentProblem
from fumehood.problems.options import ProblemOptions
from fumehood.runs.records import Reason
from support.banks import entailment_verdicts, sample_of
from support.scripted_server import ScriptedServer


def first_prompt(style="chat", **options):
    problem = EntailmentProblem(ProblemOptions(experiments=(9,), option_counts=(5,), limit=1, **options))
    return problem, next(problem.prompts([], style))


@pytest.mark.parametrize("options", [{}, {"construction": "strict", "none_position": "shuffled", "limit": 5}])
def test_the_reference_passes_every_item_of_every_experiment(options):
    verdicts = entailment_verdicts(**options)
    assert {verdict.facts["experiment"] for verdict in verdicts} == set(range(1, 21))
    assert {verdict.status for verdict in verdicts} == {"passed"}


def test_a_sample_is_graded_without_its_bank(tmp_path):
    _, prompt = first_prompt()
    elsewhere = EntailmentProblem(ProblemOptions(data=tmp_path / "gone.csv"))
    assert elsewhere.read(sample_of(prompt, prompt.reference)).status == "passed"
    with pytest.raises(InputError, match="must keep the facts"):
        elsewhere.read(sample_of(prompt, "1").model_copy(update={"facts": {}}))


@pytest.mark.parametrize(
    ("reply", "truncated", "reason", "counts"),
    [
        ("I would rather not.", False, Reason.UNREADABLE, [0, 0, 2]),
        ("<think>1: true", True, Reason.TRUNCATION, [0, 0, 2]),
        ("1, 2, 3, 4, 5", False, Reason.WRONG_ANSWER, [2, 3, 0]),
        ("<think>\n1, 2, 3, 4, 5\n</think>None of the above", False, Reason.WRONG_ANSWER, [0, 1, 2]),
    ],
)
def test_a_failure_has_its_reason_and_counts(reply, truncated, reason, counts):
    problem, prompt = first_prompt()
    outcome = problem.read(sample_of(prompt, reply, truncated=truncated))
    assert (outcome.status, outcome.reason, outcome.facts["counts"]["model"]) == ("failed", reason, counts)


def test_a_completion_is_cut_where_the_model_would_have_been_stopped():
    problem, prompt = first_prompt("completion")
    assert prompt.text.endswith("Answer:")
    assert prompt.is_complete(prompt.reference) and not prompt.is_complete(prompt.reference[:-1])
    rambling = f' {prompt.reference}\nOr: {{"6": {{"entails": true}}}}'
    assert problem.read(sample_of(prompt, rambling)).status == "passed"


def test_a_template_may_hold_braces_and_must_hold_both_placeholders(tmp_path):
    template = tmp_path / "template.txt"
    template.write_bytes('\ufeff{claim}\r\n{options}\r\nLike {"1": {x}}\r\n'.encode())
    _, prompt = first_prompt(template=template)
    assert prompt.text.startswith(f"{prompt.facts['claim']}\n1. {prompt.facts['options'][0]}\n")
    assert prompt.text.endswith('\n6. None of the above\nLike {"1": {x}}')
    template.write_text("{claim}")
    with pytest.raises(InputError, match=r"has no \{options\}"):
        first_prompt(template=template)


def test_a_second_model_repairs_only_unreadable_replies_and_is_paid_once(tmp_path, monkeypatch):
    monkeypatch.setenv("FUMEHOOD_CACHE", str(tmp_path))
    plain, prompt = first_prompt()
    with ScriptedServer(lambda request: prompt.reference) as server:
        for _ in range(2):
            problem, _ = first_prompt(repair_model="openai:mender", repair_base_url=server.url)
            assert problem.read(sample_of(prompt, "6")).status == "failed"
            assert problem.read(sample_of(prompt, " ")).reason == Reason.UNREADABLE
            outcome = problem.read(sample_of(prompt, "the first couple, I'd say"))
            assert (outcome.status, outcome.facts["repaired"]) == ("passed", True)
        assert problem.digest != plain.digest
        del problem
        gc.collect()
    [request] = server.requests
    assert "the first couple" in request.prompt and prompt.facts["claim"] not in request.prompt
    assert request.body["temperature"] == 0
