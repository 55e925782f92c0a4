from itertools import combinations
from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fumehood.errors import InputError
from fumehood.scores.measures import accuracy, mean_pass_at_k, pass_at_k, solved_over_topics
from fumehood.scores.paired import compare_cells
from fumehood.scores.tally import CellCount, tally_run, tally_runs
from support.run_folders import answers, problem, write_run


def cell(name, passed, graded, topics=("thermo",), temperature=0.2):
    return CellCount(problem(name, topics), "custom", temperature, passed, graded)


@given(st.lists(st.booleans(), min_size=1, max_size=10), st.integers(1, 11))
def test_pass_at_k_agrees_with_enumeration(passes, k):
    draws = [any(draw) for draw in combinations(passes, k)]
    assert pass_at_k(len(passes), sum(passes), k) == (pytest.approx(fmean(draws)) if draws else None)


def test_pass_at_k_is_taken_in_each_cell_and_never_across_temperatures():
    cells = [cell("a", 2, 5, temperature=0.2), cell("a", 0, 5, temperature=0.5)]
    assert mean_pass_at_k(cells, 2).value == pytest.approx(0.7 / 2)
    assert mean_pass_at_k(cells, 10) is None


def test_one_short_cell_leaves_pass_at_k_undefined_but_an_ungraded_one_does_not():
    assert mean_pass_at_k([cell("a", 5, 5), cell("b", 0, 3)], 5) is None
    assert mean_pass_at_k([cell("a", 5, 5), cell("b", 0, 0)], 5).value == 1


def test_accuracy_weighs_samples_and_pass_at_1_weighs_problems():
    cells = [cell("a", 9, 9), cell("b", 0, 1)]
    assert accuracy(cells).value == pytest.approx(0.9)
    assert mean_pass_at_k(cells, 1).value == pytest.approx(0.5)


def test_more_samples_of_the_same_problems_do_not_narrow_the_interval():
    few, many = (accuracy([cell(str(at), at % 2 * k, k) for at in range(20)]) for k in (1, 500))
    assert (many.low, many.high) == pytest.approx((few.low, few.high))


def test_the_papers_measure_counts_any_pass_and_averages_over_topics():
    cells = [cell("a", 1, 5, ("bio", "qm")), cell("b", 0, 5, ("qm",)), cell("c", 0, 5, ("qm",))]
    assert solved_over_topics(cells).value == pytest.approx((1 + 1 / 3) / 2)


def test_a_comparison_uses_only_problems_that_both_sides_graded():
    first = [cell("up", 0, 5), cell("same", 4, 5), cell("down", 5, 5), cell("alone", 0, 5), cell("x", 0, 0)]
    second = [cell("up", 1, 5), cell("same", 5, 5), cell("down", 2, 5), cell("x", 5, 5)]
    comparison = compare_cells(first, second)
    assert comparison.difference.value == pytest.approx((0.2 + 0.2 - 0.6) / 3)
    assert [pair.name for pair in comparison.flipped] == ["down", "up"]


def test_the_score_leaves_out_ungraded_samples_translations_other_kinds_and_stale_verdicts(tmp_path):
    problems = [
        problem("a"),
        problem("a.de", language="de", translation_of="a"),
        problem("names", kind="molecule"),
        problem("edited"),
    ]
    rows = answers("a", "PFUU") + answers("a.de", "PP") + answers("names", "PP") + answers("edited", "PP")
    run = write_run(tmp_path / "run", problems, rows)
    run.info.grading["edited"] = "second"
    assert accuracy(tally_run(run).headline).value == 0.5


def test_translations_are_scored_where_there_is_nothing_else_and_count_as_one_problem(tmp_path):
    problems = [problem(f"a.{code}", language=code, translation_of="a") for code in ("de", "zh")]
    run = write_run(tmp_path / "run", problems, answers("a.de", "P") + answers("a.zh", "P"))
    assert accuracy(tally_run(run).headline) == accuracy([cell("a", 2, 2)])


def test_runs_of_one_model_get_different_labels(tmp_path):
    runs = [write_run(tmp_path / path, [], []) for path in ("old", "x/new", "y/new")]
    labels = [tally.label for tally in tally_runs(runs)]
    assert labels == ["test:model (old)", "test:model (new) (2)", "test:model (new) (3)"]


def test_a_verdict_of_an_unlisted_problem_is_an_error_that_names_it(tmp_path):
    run = write_run(tmp_path / "run", [], answers("ghost", "P"), grading={"ghost": "first"})
    with pytest.raises(InputError, match="ghost"):
        tally_run(run)
