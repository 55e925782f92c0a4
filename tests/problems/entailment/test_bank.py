import pytest
from hypothesis import given
from hypothesis import strategies as st

from fumehood.errors import InputError
from fumehood.problems.entailment.bank import COLUMNS, MAX_CLAIMS, read_bank
from fumehood.problems.entailment.paraphrases import read_paraphrases
from fumehood.problems.entailment.sheets import MAX_BYTES, one_line, read_sheet, write_sheet
from fumehood.problems.entailment.sources import BUNDLED, load_bank
from support.banks import bank_rows, read_csv, variants, write_csv

ROWS = bank_rows(3)


def test_the_bundled_bank_says_what_it_is_and_has_a_usable_paraphrase_of_everything():
    bank = load_bank(None)
    assert "model-written" in bank.name
    assert len(bank.claims) >= 25
    assert read_paraphrases(BUNDLED / "paraphrases.csv", bank)[1] == "model-written"


@pytest.mark.parametrize(
    "saved",
    [
        {"encoding": "utf-8-sig", "delimiter": ";", "lineterminator": "\r\n"},
        {"delimiter": "\t", "lineterminator": "\r"},
        {"header": [" Claim", "PROPOSITION", "False level 1", "false-level-2", "False_Level3"]},
        {"header": ["My bank, second draft"], "rows": [[], COLUMNS, *ROWS]},
        {"rows": [[], *ROWS[:3], [""] * 5, COLUMNS, *ROWS[3:], [" "] * 7]},
        {"rows": [[row[0] if at % 2 == 0 else "", *row[1:]] for at, row in enumerate(ROWS)]},
        {"rows": [[f" {cell}\u00a0".replace(" can", "\ncan") for cell in row] for row in ROWS]},
        {"header": ["notes", *reversed(COLUMNS)], "rows": [["fine", *reversed(row)] for row in ROWS]},
        {"rows": [*ROWS, ROWS[0]]},
    ],
)
def test_a_bank_as_a_spreadsheet_saves_it_loads_the_same(tmp_path, saved):
    clean = read_bank(write_csv(tmp_path / "clean.csv", ROWS))
    assert str(clean) == "3 claims, 6 propositions and 18 false variants"
    assert read_bank(write_csv(tmp_path / "saved.csv", **{"rows": ROWS, **saved})).claims == clean.claims


def test_claims_share_a_proposition_whose_variants_are_given_once(tmp_path):
    rows = [["Another claim.", "salt 0 can melt"], *ROWS, ["A plain fact.", "None"]]
    claims = read_bank(write_csv(tmp_path / "bank.csv", rows)).claims
    assert claims[0].propositions[0] == claims[1].propositions[0]
    assert claims[0].propositions[0].variants == tuple(ROWS[0][2:])
    assert claims[-1].propositions == ()


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        (["Total"], "the proposition is empty"),
        (["C.", "P.", "a", "", "c"], "false_level2 is empty"),
        (["C.", "P.", "a", "N/A", "c"], "false_level2 is empty"),
        (["C.", "P.", "a", "b", "c", "d"], "more cells than the header"),
        (["C.", "P.", "a", "b", ROWS[1][1]], "false_level3 is the same as the true proposition in row 3"),
        (["C.", ROWS[0][1], *variants("Other.")], "false_level1 differs from row 2"),
        ([ROWS[0][0], "none"], "other rows give this claim propositions"),
        (["C.", "none", "a", "b", "c"], "its proposition is none"),
    ],
)
def test_a_bad_row_is_named_with_its_cause(tmp_path, row, cause):
    with pytest.raises(InputError, match=f"bank.csv, row 9: .*{cause}"):
        read_bank(write_csv(tmp_path / "bank.csv", [*ROWS, [], row]))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "no header row"),
        (b"claim,proposition\n", "row 1: the header has no column false_level1"),
        (",".join(COLUMNS).encode(), "has no claims"),
        (",".join([*COLUMNS, "Claim"]).encode(), "names claim twice"),
        (",".join(COLUMNS).encode() + b"\n,P,a,b,c", "row 2: the claim is empty"),
        (",".join(COLUMNS).encode() + b'\nC,"P,a,b,c\nD,Q,a,b,c', "row 2: .*double quotes"),
        (b"claim\nBr\xf8nsted", "line 2: this is not UTF-8"),
        (b" " * (MAX_BYTES + 1), "larger than the limit"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, content, message):
    (tmp_path / "bank.csv").write_bytes(content)
    with pytest.raises(InputError, match=message):
        read_bank(tmp_path / "bank.csv")


def test_too_many_claims_are_refused(tmp_path):
    with pytest.raises(InputError, match="the limit is"):
        read_bank(write_csv(tmp_path / "bank.csv", [[f"C{n}", "none"] for n in range(MAX_CLAIMS + 1)]))


def test_a_missing_file_and_a_folder_without_the_authors_files_are_refused(tmp_path):
    with pytest.raises(InputError, match="No such file"):
        load_bank(tmp_path / "absent.csv")
    with pytest.raises(InputError, match="give --data the CSV itself"):
        load_bank(tmp_path)


@given(st.lists(st.text("'=+-@\",;\t\r\n|aé1 ", max_size=8), min_size=1, max_size=5))
def test_written_cells_are_never_formulas_and_load_back_the_same(tmp_path_factory, texts):
    path = tmp_path_factory.getbasetemp() / "sheet.csv"
    write_sheet(path, ["id", "text"], [["x", text] for text in texts])
    assert not any(row["text"].startswith(tuple("=+-@\t\r")) for row in read_csv(path))
    assert [row["text"] for row in read_sheet(path, ["id", "text"])] == [one_line(text) for text in texts]
