from fumehood.problems.entailment.published import PUBLISHED_NAME
from fumehood.report.blocks import Figure, Table, cell_text
from fumehood.report.entailment import sections
from fumehood.report.plots import render
from support.banks import entailment_verdicts


def blocks_of(verdicts, kind):
    [section] = sections(iter(verdicts))
    return [block for block in section.blocks if isinstance(block, kind)]


def test_every_table_and_figure_names_its_bank():
    blocks = blocks_of(entailment_verdicts(limit=2, construction="strict"), Table | Figure)
    assert len(blocks) == 4 + 6
    assert all("bundled model-written bank, strict construction" in block.title for block in blocks)


def test_the_headline_shows_the_best_baseline_and_the_unreadable_share():
    verdicts = entailment_verdicts(
        lambda prompt: "Hm." if prompt.facts["n_options"] == 15 else prompt.reference, experiments=(9,)
    )
    assert [[cell_text(cell) for cell in row] for row in blocks_of(verdicts, Table)[0].rows] == [
        ["9 orig+level1", "100.0% (100–100)", "50.0%", "100.0%", "25.0%"]
    ]
    assert "selecting nothing: 30 (25.0%)" in blocks_of(verdicts, str)[0]


def test_the_papers_figures_stand_only_beside_its_own_bank_and_as_a_reconstruction():
    verdicts = entailment_verdicts(experiments=(9,), limit=1)
    theirs = [each.model_copy(update={"facts": {**each.facts, "bank": PUBLISHED_NAME}}) for each in verdicts]
    assert not [table for table in blocks_of(verdicts, Table) if "Table 1" in table.title]
    [table] = [table for table in blocks_of(theirs, Table) if "Table 1" in table.title]
    assert table.rows[0][2:] == [0.35, 0.735, 0.625]
    assert "reconstruction" in table.note


def test_a_figure_draws_every_experiment_of_its_group():
    [figure] = blocks_of(entailment_verdicts(experiments=(3, 4, 5, 6, 7, 8), limit=1), Figure)
    drawn = render(figure, "svg").decode()
    assert "3 none+level1" in drawn and "8 none+level3-para" in drawn
    assert "Rule: Only None" in drawn and "Rule: Select all" in drawn
