import csv
import json
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from fumehood.errors import InputError
from fumehood.report import exports
from fumehood.report.contents import report_sections
from fumehood.report.files import replacing
from fumehood.scores.tally import tally_runs
from fumehood.terminal import printable
from support.run_folders import HOSTILE, answers, problem, rate, write_run


@pytest.fixture
def tallies(tmp_path):
    rows = [
        *answers("a", "PF", reply=HOSTILE),
        *answers("a", "F", reply="x;=1\r\nÅ 水", context="_$\\frac$<b>水", temperature=None),
        {"task_id": "a", "sample": 2},
    ]
    run = write_run(tmp_path / "run", [problem("a")], rows, model="@model|x", finished=False)
    rate(run, {"task_id": "a", "rater": "ada lovelace", "quality": 4, "comment": "-1+1"})
    return tally_runs([run])


def read(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_the_csv_has_every_sample_and_no_formula(tallies, tmp_path):
    exports.write_samples_csv(tallies, tmp_path / "out.csv")
    rows = read(tmp_path / "out.csv")
    assert [row["status"] for row in rows] == ["passed", "failed", "failed", ""]
    assert rows[0]["model"] == "'@model|x"
    assert rows[0]["reply"] == rows[0]["program"] == f"'{printable(HOSTILE)}"
    assert (rows[2]["reply"], rows[2]["temperature"]) == ("x;=1\nÅ 水", "")


def test_exported_ratings_carry_pseudonyms(tallies, tmp_path):
    exports.write_ratings_csv(tallies, tmp_path / "out.csv")
    [row] = read(tmp_path / "out.csv")
    assert (row["rater"], row["quality"], row["correct"], row["comment"]) == ("Rater 1", "4", "True", "'-1+1")
    assert "lovelace" not in json.dumps(row)


def test_exported_scores_are_unrounded_numbers(tallies, tmp_path):
    exports.write_scores_csv(report_sections(tallies), tmp_path / "out.csv")
    row = next(row for row in read(tmp_path / "out.csv") if row["row"] == "All topics" and row["low"])
    assert float(row["low"]) < float(row["value"]) == pytest.approx(1 / 3, abs=1e-12)


@given(st.text(" \t\r\n=+-@a1", max_size=5))
def test_no_text_opens_as_a_formula(text):
    assert not exports.spreadsheet_text(text).lstrip().startswith(tuple("=+-@"))


@pytest.mark.parametrize("character", ["a", "🧪"])
def test_a_long_text_fits_in_one_cell(character):
    assert len(exports.spreadsheet_text(character * 40_000).encode("utf-16-le")) // 2 < 32_767


@given(st.text("a_*`[]()!<>&|\\~#:/ ;", min_size=1, max_size=12).filter(str.strip))
def test_text_in_a_markdown_table_is_rendered_as_it_was_written(text):
    source = f"| name |\n| --- |\n| {exports.markdown_text(text)} |"
    cell = [token for token in MarkdownIt("js-default").parse(source) if token.type == "inline"][-1]
    assert [(part.type, part.content) for part in cell.children] == [("text", " ".join(text.split()))]


def test_markdown_says_that_a_run_is_unfinished_and_holds_its_tables(tallies, tmp_path):
    exports.write_markdown(tallies, report_sections(tallies), tmp_path / "out.md")
    page = MarkdownIt("js-default", {"html": True}).render((tmp_path / "out.md").read_text())
    assert "Unfinished run" in page
    assert "<td>All topics</td>" in page
    assert "<b>" not in page


def test_figures_keep_odd_names_as_text(tallies, tmp_path):
    exports.write_figures(report_sections(tallies), tmp_path / "figures", "svg")
    texts = list(ElementTree.parse(tmp_path / "figures" / "topics-by-context.svg").getroot().itertext())
    assert "_$\\frac$<b>水" in texts


def test_a_failed_write_keeps_the_old_file(tmp_path):
    (tmp_path / "out.csv").write_text("old")
    with pytest.raises(InputError, match="No space"), replacing(tmp_path / "out.csv") as draft:
        draft.write_text("half")
        raise OSError(28, "No space left on device")
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("out.csv", "old")]
