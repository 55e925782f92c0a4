import sys

import pytest

from fumehood.errors import InputError
from fumehood.grading.job import Job
from fumehood.problems.molecule.answers import normalise_name
from fumehood.problems.molecule.problem import molecule_problems
from fumehood.problems.molecule.questions import descriptions, molecules
from fumehood.problems.options import ProblemOptions
from fumehood.runs.records import Reason
from support.banks import sample_of

PROBLEMS = {problem.info.name: problem for problem in molecule_problems(ProblemOptions())}
ITEMS = {molecule.name: item for item, molecule in molecules().items()}


@pytest.fixture
def grade(pool):
    def run(task, item, reply, style="chat", **fields):
        problem = PROBLEMS[task]
        prompt = next(prompt for prompt in problem.prompts([], style) if prompt.item == item)
        sample = sample_of(prompt, prompt.reference if reply is None else reply, **fields)
        work = problem.read(sample)
        return problem.score(sample, pool.grade(work)) if isinstance(work, Job) else work

    return run


def test_there_are_100_different_short_molecules_that_share_no_name():
    assert len({molecule.inchi for molecule in molecules().values()}) == len(molecules()) == 100
    assert max(len(molecule.smiles) for molecule in molecules().values()) < 60
    names = [{*map(normalise_name, (each.name, *each.synonyms))} for each in molecules().values()]
    assert len(set().union(*names)) == sum(map(len, names))
    assert len(descriptions()) >= 20


@pytest.mark.parametrize("task", ["smiles_to_name", "name_to_smiles"])
def test_the_reference_passes_every_molecule(grade, task):
    assert [item for item in molecules() if grade(task, item, None).status != "passed"] == []
    assert "rdkit" not in sys.modules


def test_every_synonym_passes_and_another_molecules_name_fails(grade):
    for item, molecule in molecules().items():
        assert [
            name for name in molecule.synonyms if grade("smiles_to_name", item, name).status != "passed"
        ] == []
    assert grade("smiles_to_name", ITEMS["ethanol"], "methanol").reason == Reason.WRONG_ANSWER


@pytest.mark.parametrize("item", descriptions())
def test_a_description_accepts_its_examples_and_rejects_its_near_misses(grade, item):
    for smiles in descriptions()[item].right:
        outcome = grade("description_to_smiles", item, smiles)
        assert outcome.status == "passed", (smiles, outcome.detail)
    for smiles in descriptions()[item].wrong:
        outcome = grade("description_to_smiles", item, smiles)
        assert (outcome.reason, outcome.facts["valid"]) == (Reason.WRONG_ANSWER, True), smiles


@pytest.mark.parametrize(
    ("name", "reply", "reason"),
    [
        ("ethanol", "[H]OC([H])([H])C", None),
        ("pyridine", "C1=CC=NC=C1", None),
        ("5-fluoro-1H-pyrimidine-2,4-dione", "Oc1ncc(F)c(O)n1", None),
        ("(2R)-butan-2-ol", "C[C@@H](O)CC", None),
        ("(2R)-butan-2-ol", "CC[C@H](C)O", Reason.WRONG_ANSWER),
        ("(2R)-butan-2-ol", "CCC(C)O", Reason.WRONG_ANSWER),
        ("ethanol", "COC", Reason.WRONG_ANSWER),
        ("ethanol", "C1CO", Reason.INVALID_SMILES),
        ("ethanol", "CC(C)(C)(C)O", Reason.INVALID_SMILES),
        ("ethanol", "C*O", Reason.INVALID_SMILES),
        ("ethanol", "CCOé", Reason.INVALID_SMILES),
        ("ethanol", "CCO\0N", Reason.INVALID_SMILES),
        ("ethanol", "I do not know", Reason.UNREADABLE),
    ],
)
def test_structures_match_by_inchi_and_validity_is_kept_apart(grade, name, reply, reason):
    outcome = grade("name_to_smiles", ITEMS[name], reply)
    assert (outcome.status, outcome.reason) == ("failed" if reason else "passed", reason)
    assert outcome.facts.get("valid", False) == (reason in (None, Reason.WRONG_ANSWER))


def test_a_reply_reaches_the_sandbox_as_data_only():
    problem = PROBLEMS["name_to_smiles"]
    prompt = next(problem.prompts([], "chat"))
    plain, odd = (problem.read(sample_of(prompt, reply)) for reply in ("CCO", "C');print(1);('C"))
    assert (odd.program, odd.checks) == (plain.program, plain.checks)
    assert odd.files == {"data/answer.smi": b"C');print(1);('C"}
    assert "InChI=" not in plain.program


def test_a_completion_ends_with_its_line_and_a_cut_answer_does_not_count(grade):
    item = ITEMS["ethanol"]
    assert grade("name_to_smiles", item, " CCO\nAnswer: CCC", "completion", truncated=True).status == "passed"
    assert grade("name_to_smiles", item, "CCO", truncated=True).reason == Reason.TRUNCATION


def test_the_limit_shortens_every_task_and_an_unknown_item_is_refused():
    problems = molecule_problems(ProblemOptions(limit=3))
    assert [len(list(problem.prompts([], "completion"))) for problem in problems] == [3, 3, 3]
    sample = sample_of(next(problems[0].prompts([], "chat")), "ethanol")
    with pytest.raises(InputError, match="unknown item"):
        problems[0].read(sample.model_copy(update={"item": "m999"}))
