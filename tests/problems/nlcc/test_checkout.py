import pytest

from fumehood.errors import InputError
from fumehood.grading.job import Job
from fumehood.problems.catalog import all_problems, select_problems
from fumehood.problems.nlcc.contexts import TOPICS, for_infill
from fumehood.problems.options import ProblemOptions
from fumehood.prompts.contexts import load_context
from fumehood.runs.records import Sample
from support.problem_folders import NLCC_MOLES, write_files, write_nlcc_problem

YML = NLCC_MOLES["moles.yml"]
RIGHT = "  n = m / M\n"


def load(checkout):
    return all_problems(ProblemOptions(suite=checkout))


@pytest.fixture
def grade(pool, tmp_path):
    def run(reply, changes=None, form="completion"):
        (problem,) = load(write_nlcc_problem(tmp_path, changes))
        work = problem.read(Sample(task_id="moles", form=form, reply=reply))
        return pool.grade(work) if isinstance(work, Job) else work

    return run


def test_a_problem_is_named_by_its_yml_and_marked_self_reported(tmp_path):
    (problem,) = load(write_nlcc_problem(tmp_path, folder="amount"))
    assert (problem.info.name, problem.info.topics, problem.info.self_reported) == (
        "moles",
        ("genchem",),
        True,
    )
    assert load(tmp_path / "data") == [problem]


def test_crlf_a_bom_and_listed_categories_change_nothing(tmp_path):
    files = NLCC_MOLES | {
        "moles.yml": YML.replace("genchem,code", "[GenChem, code]").replace("name:", "Name: ")
    }
    saved = {name: "\ufeff" + text.replace("\n", "\r\n") for name, text in files.items()}
    assert load(write_nlcc_problem(tmp_path / "a", saved)) == load(write_nlcc_problem(tmp_path / "b"))


def test_a_folder_may_hold_two_problems_and_a_name_may_repeat(tmp_path, capsys):
    write_nlcc_problem(tmp_path, {"other.yml": YML.replace("name: moles", "name: other")})
    write_nlcc_problem(tmp_path, folder="twin")
    assert [problem.info.name for problem in load(tmp_path)] == ["moles", "other", "moles@twin.moles"]
    assert "is taken" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"moles.yml": "name: [a\nprompt: b"}, "line 2: not valid YAML"),
        ({"moles.yml": "!!python/object/apply:os.getpid []"}, "not valid YAML"),
        ({"moles.yml": ""}, "expected the keys"),
        ({"moles.yml": YML.replace("context: numpy\n", "")}, "context"),
        ({"moles.yml": YML.replace("numpy", "fortran")}, "unknown context"),
        ({"moles.yml": YML + "language: bash"}, "only Python"),
        ({"moles.yml": YML.replace("moles.txt", "../moles/moles.txt")}, "unknown file"),
        ({"moles.py": None}, "unknown file 'moles.py'"),
        ({"moles.py": "result = = 1"}, "line 1: not valid Python"),
    ],
)
def test_a_broken_problem_is_named_and_skipped(tmp_path, capsys, changes, cause):
    write_nlcc_problem(write_nlcc_problem(tmp_path), changes, folder="broken")
    assert len(load(tmp_path)) == 1
    message = capsys.readouterr().err
    assert "data/broken/moles." in message
    assert cause in message


def test_a_link_is_not_followed(tmp_path, capsys):
    write_nlcc_problem(write_nlcc_problem(tmp_path), folder="linked")
    (tmp_path / "data/linked/table.txt").symlink_to(write_files(tmp_path, {"secret": "1"}) / "secret")
    assert [problem.files for problem in load(tmp_path)] == [{}]
    assert "symbolic link" in capsys.readouterr().err


def test_a_disabled_problem_is_listed_but_asked_only_by_name(tmp_path):
    write_nlcc_problem(
        tmp_path, {"off.yml": YML.replace("name: moles", "name: old").replace("genchem", "disabled")}
    )
    assert len(load(tmp_path)) == 2
    assert [problem.info.name for problem in select_problems(ProblemOptions(suite=tmp_path))] == ["moles"]
    assert len(select_problems(ProblemOptions(suite=tmp_path, problems=["old"]))) == 1


def test_prompts_import_what_the_original_contexts_do(tmp_path):
    (problem,) = load(write_nlcc_problem(tmp_path, {"moles.yml": YML.replace("numpy", "mdtraj")}))
    prompts = problem.prompts([load_context(name) for name in ("none", "custom", "insert")], "infill")
    assert [prompt.facts["preamble"].split("\n") for prompt in prompts] == [
        ["import math", "import sys"],
        ["import mdtraj as md"],
        ["import mdtraj as md", "import numpy as np"],
    ]


def test_every_context_but_mdanalysis_imports_in_the_environment(pool):
    imports = [
        line for name, topic in TOPICS.items() if name != "mdanalysis" for line in for_infill(topic).imports
    ]
    program = "\n".join([*imports, "def ready():\n    return True"])
    outcome = pool.grade(Job(program=program, checks="def test_it(candidate):\n    assert candidate.ready()"))
    assert outcome.status == "passed", outcome.detail


def test_the_reference_model_is_refused(tmp_path):
    (problem,) = load(write_nlcc_problem(tmp_path))
    with pytest.raises(InputError, match="no reference answers"):
        list(problem.prompts([load_context("custom")], "reference"))


@pytest.mark.parametrize(
    ("reply", "form", "status"),
    [
        (RIGHT, "completion", "passed"),
        ("  n = m * M\n", "completion", "failed"),
        ("def moles(m, M):\n    return m / M", "solution", "passed"),
        ("```python\ndef moles(m, M):\n    return m / M\n```", "chat", "passed"),
    ],
)
def test_the_script_decides(grade, reply, form, status):
    assert grade(reply, form=form).status == status


def test_script_and_answer_share_a_namespace_and_the_folder_s_files(grade):
    script = (
        "import os\nscale = float(open(os.path.join(_FILE_DIR_, 'k.dat')).read())\nresult = moles(1, 2) == 4"
    )
    assert grade("  n = scale * m / M\n", {"moles.py": script, "k.dat": "8"}).status == "passed"


def test_a_script_that_sets_no_result_fails(grade):
    assert grade(RIGHT, {"moles.py": "moles(1, 2)"}).status == "failed"


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"moles.py": "result = np.loadtxt('https://example.invalid/table').any()"}, "needs_network"),
        ({"moles.yml": YML.replace("numpy", "requests")}, "needs_network"),
        ({"moles.py": "import MDAnalysis\nresult = True"}, "needs_package"),
        ({"moles.yml": YML.replace("test: moles.py\n", "")}, "no_checks"),
    ],
)
def test_a_test_that_cannot_run_is_ungraded(grade, changes, reason):
    outcome = grade(RIGHT, changes)
    assert (outcome.status, outcome.reason) == ("ungraded", reason)


@pytest.mark.parametrize("line", ["import MDAnalysis", "raise ConnectionError('the network is unreachable')"])
def test_an_answer_cannot_choose_to_be_ungraded(grade, line):
    assert grade(f"  {line}\n{RIGHT}").status == "failed"


def test_a_plot_for_people_to_judge_is_kept_and_not_scored(grade):
    changes = {
        "moles.yml": YML.replace("numpy", "matplotlib").replace("genchem,code", "plot, human"),
        "moles.txt": "# Draw a titration curve\n",
        "moles.py": "result = True",
    }
    outcome = grade("\nplt.plot([0, 1, 2], [1, 7, 13])\n", changes)
    assert (outcome.status, outcome.reason) == ("ungraded", "no_checks")
    assert outcome.png.startswith(b"\x89PNG")


def test_an_unscored_function_is_still_run_for_people_to_judge(grade):
    changes = {"moles.yml": YML.replace("code", "human"), "moles.py": "print(moles(9, 18))\nresult = True"}
    outcome = grade(RIGHT, changes)
    assert (outcome.status, outcome.output.strip()) == ("ungraded", "0.5")
