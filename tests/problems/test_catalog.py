import pytest

from fumehood.errors import InputError
from fumehood.problems.catalog import all_problems, select_problems
from fumehood.problems.options import ProblemOptions
from support.problem_folders import MOLES, write_files, write_problem


@pytest.fixture
def suite(tmp_path):
    write_problem(tmp_path / "moles", {"prompt.es.txt": MOLES["prompt.txt"]})
    write_problem(tmp_path / "molality", {"problem.toml": 'topics = ["thermo", "Our-Lab"]'})
    write_problem(tmp_path / "entropy", {"problem.toml": 'topics = ["thermo"]'})
    return write_files(tmp_path, {"README.md": "Ours.", "notes/plan.txt": "More."})


def names(**options):
    return [problem.info.name for problem in select_problems(ProblemOptions(**options))]


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, ["entropy", "molality", "moles", "moles.es"]),
        ({"problems": ["moles"]}, ["moles"]),
        ({"problems": ["MOL*", "*.es"]}, ["molality", "moles", "moles.es"]),
        ({"topics": ["our-lab", " GenChem"]}, ["molality", "moles", "moles.es"]),
        ({"problems": ["mol*"], "topics": ["thermo"]}, ["molality"]),
    ],
)
def test_selection(suite, options, expected):
    assert names(suite=suite, **options) == expected


@pytest.mark.parametrize(
    ("globs", "expected"),
    [
        ([" Vapor_Pressure", "dilution_volume"], ["dilution_volume", "vapor_pressure"]),
        (["dilution_volume", "ionic_liquids"], ["dilution_volume", "ionic_liquids"]),
        (["dilution_volume", "standard_err*"], ["dilution_volume", "standard_error"]),
    ],
)
def test_selection_from_the_bundled_set(globs, expected):
    assert names(problems=globs) == expected


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({"problems": ["moles", "entorpy"]}, "unknown problem 'entorpy'. The nearest is 'entropy'"),
        ({"topics": ["termo"]}, "unknown topic 'termo'. The nearest is 'thermo'"),
        (
            {"problems": ["entropy"], "topics": ["genchem"]},
            "No problem that matches entropy has the topic genchem",
        ),
    ],
)
def test_a_selection_of_nothing_is_an_error(suite, options, expected):
    with pytest.raises(InputError, match=expected):
        names(suite=suite, **options)


def test_a_suite_may_be_one_problem(suite, monkeypatch):
    write_files(suite / "entropy", {"data/settings.yml": "name: not an nlcc problem"})
    monkeypatch.chdir(suite / "entropy")
    assert names(suite=".") == ["entropy"]


@pytest.mark.parametrize(
    ("path", "expected"),
    [("absent", "no such folder"), ("README.md", "Name the folder"), ("notes", "no problems here")],
)
def test_a_path_that_is_no_suite_is_an_error(suite, path, expected):
    with pytest.raises(InputError, match=expected):
        names(suite=suite / path)


def test_an_unfinished_problem_is_not_passed_over(suite):
    (suite / "entropy" / "problem.toml").unlink()
    with pytest.raises(InputError, match=r"entropy: problem\.toml is missing"):
        names(suite=suite)


def test_the_bundled_set_has_every_kind_and_selects_code_by_default():
    assert {problem.info.kind for problem in all_problems(ProblemOptions())} == {
        "code",
        "entailment",
        "molecule",
    }
    assert {problem.info.kind for problem in select_problems(ProblemOptions())} == {"code"}
