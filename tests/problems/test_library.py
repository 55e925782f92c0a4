"""What the bundled problems promise, short of running them. `fumehood check` does that."""

import re
from collections import Counter

import pytest

from fumehood import paths
from fumehood.gate.layout import layout_faults, layout_warnings
from fumehood.problems.code.folder import problem_folders, read_folder
from fumehood.problems.code.settings import STANDARD_TOPICS


@pytest.fixture(scope="module")
def library():
    return [read_folder(path) for path in problem_folders(paths.PROBLEMS)]


def test_there_are_120_problems(library):
    assert len(library) >= 120


def test_each_standard_topic_has_ten_and_there_is_no_other(library):
    counts = Counter(topic for folder in library for topic in folder.settings.topics)
    assert sorted(counts) == sorted(STANDARD_TOPICS)
    assert {topic: count for topic, count in counts.items() if count < 10} == {}


def test_each_is_marked_and_35_are_hard(library):
    assert [
        folder.path.name for folder in library if "difficulty" not in folder.settings.model_fields_set
    ] == []
    assert sum(folder.settings.difficulty == "hard" for folder in library) >= 35


@pytest.mark.parametrize("package", ["rdkit", "mdtraj", "pyscf", "openmm"])
def test_eight_use_each_research_package(library, package):
    assert sum(folder.settings.context == package for folder in library) >= 8


def test_fifteen_are_for_expert_rating(library):
    assert sum(folder.settings.expert for folder in library) >= 15


def test_six_come_in_chinese_german_and_spanish(library):
    languages = [{problem.info.language for problem in folder.translations} for folder in library]
    assert sum(found >= {"zh", "de", "es"} for found in languages) >= 6


def test_each_names_a_value_that_is_independent_of_its_reference(library):
    checked = [folder.problem for folder in library if folder.problem.checks]
    assert [problem.info.name for problem in checked if not re.search("# Independent:", problem.checks)] == []


def test_each_is_complete_with_a_right_and_a_wrong_answer(library):
    remarks = {folder.path.name: [*layout_faults(folder), *layout_warnings(folder)] for folder in library}
    assert {name: found for name, found in remarks.items() if found} == {}
