import pytest

from fumehood.report.blocks import Table
from fumehood.report.comparison import compare_runs
from fumehood.report.contents import report_sections
from fumehood.report.labels import MARK, SELF_REPORTED
from fumehood.scores.estimate import Estimate
from fumehood.scores.tally import tally_runs
from support.run_folders import answers, problem, rate, write_run


def tables(*runs):
    sections = report_sections(tally_runs(runs))
    return {block.title: block for each in sections for block in each.blocks if isinstance(block, Table)}


def values(table):
    def plain(cell):
        return round(cell.value, 3) if isinstance(cell, Estimate) else cell

    return {row[0]: [plain(cell) for cell in row[1:]] for row in table.rows}


def test_table_one_shows_the_best_setting_that_covers_every_problem(tmp_path):
    problems = [problem("a", ("bio",)), problem("b", ("qm",)), problem("c", ("qm",), expert=True)]
    rows = [
        *(each for name in "abc" for each in answers(name, "FF", context="none")),
        *(each for name, marks in [("a", "FP"), ("b", "PP"), ("c", "FF")] for each in answers(name, marks)),
        *answers("a", "PP", context="copyright"),
    ]
    table = tables(write_run(tmp_path / "run", problems, rows))["Solved by any of k samples"]
    assert values(table) == {"bio": [1, 0, 1], "qm": [2, 1, 0.5], "Topic mean": [3, 1, 0.75]}
    assert "custom, T=0.2, k=2" in table.note


def test_contexts_are_compared_at_the_same_temperature_only(tmp_path):
    rows = answers("a", "PF") + answers("a", "FF", temperature=0.5) + answers("a", "PP", context="copyright")
    table = tables(write_run(tmp_path / "run", [problem("a")], rows))["Does the context matter?"]
    assert values(table) == {"copyright": [1, 0.5, None, 0.5, 1, 0]}


def test_a_language_is_compared_on_the_same_problems(tmp_path):
    problems = [problem("a"), problem("b"), problem("a.de", language="de", translation_of="a")]
    rows = answers("a", "PPPP") + answers("b", "FFFF") + answers("a.de", "PFFF")
    found = tables(write_run(tmp_path / "run", problems, rows))
    assert values(found["Accuracy by language"]) == {"de": [1, 0.25, 1, 1.0, -0.75]}
    assert values(found["Accuracy per sample by topic"])["All topics"] == [2, 0.5]


def test_invented_functions_and_missing_imports_are_listed_by_name(tmp_path):
    rows = [
        *answers("a", "FF", reason="invented_api", missing="Chem.MolToRDC"),
        *answers("b", "F", reason="missing_import", missing="np"),
    ]
    found = tables(write_run(tmp_path / "run", [problem("a"), problem("b")], rows))
    assert values(found["Invented functions"]) == {"Chem.MolToRDC": [2, "a"]}
    assert values(found["Missing imports"]) == {"np": [1, "b"]}
    assert values(found["Failures by reason"])["invented API"] == [2, pytest.approx(2 / 3)]


def test_self_reported_scores_are_marked_in_every_table(tmp_path):
    problems = [problem("a", self_reported=True, difficulty="easy"), problem("b", ("qm",))]
    rows = answers("a", "PF") + answers("a", "FF", context="none") + answers("b", "P")
    runs = [write_run(tmp_path / name, problems, rows) for name in ("one", "two")]
    found = tables(*runs)
    unmarked = [title for title, table in found.items() if SELF_REPORTED not in table.note]
    assert unmarked == ["As published: other problems, other models"]
    assert list(values(found["Accuracy per sample by topic"])) == [
        "qm",
        f"thermo {MARK}",
        f"All topics {MARK}",
    ]


def test_expert_accuracy_is_averaged_per_problem_and_set_against_the_checks(tmp_path):
    problems = [problem("a", ("plot",)), problem("b", ("plot",)), problem("c", ("qm",))]
    run = write_run(tmp_path / "run", problems, answers("a", "PF") + answers("b", "U") + answers("c", "F"))
    given = [("a", 0, "x", 1), ("a", 0, "x", 5), ("a", 0, "y", 4), ("a", 1, "x", 4), ("b", 0, "x", 3)]
    fields = ("task_id", "sample", "rater", "quality")
    rate(run, *(dict(zip(fields, each, strict=True)) for each in [*given, ("c", 0, "y", 2)]))
    found = tables(run)
    expert = values(found["Expert accuracy by topic"])
    assert expert == {"plot": [2, 4, 0.5], "qm": [1, 1, 0], "Topic mean": [3, 5, 0.25]}
    agreement = values(found["Agreement"])
    assert agreement["Two raters agree on correctness"] == [1, 1]
    assert agreement["Rater and checks agree"] == [0.75, 4]
    assert agreement["Rater and checks: Cohen's κ"] == [0.5, 4]
    assert agreement["Failed, but rated correct"] == [1, 4]
    assert values(found["Ratings by quality and difficulty"]) == {"easy": [1, 2, 1, 1, 0, "4", "3.60"]}


def test_entailment_runs_are_compared_by_claim_and_apart_from_code(tmp_path):
    def run(name, code, entailment):
        rows = answers("a", code)
        for item in range(6):
            rows += answers("claims", entailment, item=str(item), facts={"claim_id": f"c{item % 2}"})
        return write_run(tmp_path / name, [problem("a"), problem("claims", kind="entailment")], rows)

    [section] = compare_runs(*tally_runs([run("one", "P", "F"), run("two", "F", "P")]))
    found = {block.title: values(block) for block in section.blocks if isinstance(block, Table)}
    assert found["Code problems"]["All"] == [1, 1, 0, -1]
    assert found["Entailment problems"] == {"claims": [2, 0, 1, 1]}
