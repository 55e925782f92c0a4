import os
import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fumehood.errors import InputError
from fumehood.problems.code.folder import problem_folders, read_folder
from fumehood.problems.files import MAX_DATA_BYTES, MAX_DATA_ENTRIES, MAX_TEXT_BYTES
from support.problem_folders import MOLES, write_files, write_problem

FORMAT_1 = Path(__file__).parents[2] / "fixtures" / "format-1" / "problem"
TOPICS = 'topics = ["genchem"]\n'


def refusal(folder):
    with pytest.raises(InputError) as error:
        read_folder(folder).answers("right")
    return str(error.value)


def test_a_folder_of_format_1_opens():
    folder = read_folder(FORMAT_1)
    problem = folder.problem
    assert problem.info.topics == ("spectroscopy", "teaching")
    assert (problem.info.difficulty, problem.info.expert) == ("easy", True)
    assert (problem.entry, problem.topic.name) == ("absorbance", "numpy")
    assert problem.files == {"data/dilutions.txt": b"100\n10\n1\n"}
    assert "def exhibit" in problem.driver
    assert [equivalent.mutant for equivalent in folder.settings.equivalent] == ["True -> False in copy=True"]
    assert [*folder.answers("right"), *folder.answers("wrong")] == [
        "right/by_line.py",
        "wrong/natural_logarithm.py",
    ]


def test_a_translation_shares_the_checks_under_its_own_name():
    folder = read_folder(FORMAT_1)
    (german,) = folder.translations
    assert (german.info.name, german.info.language, german.info.translation_of) == (
        "problem.de",
        "de",
        "problem",
    )
    assert "Extinktion" in german.info.statement
    assert german.checks == folder.problem.checks
    assert german.digest != folder.problem.digest


def test_only_topics_must_be_set(tmp_path):
    problem = read_folder(write_problem(tmp_path / "moles")).problem
    assert (problem.topic.name, problem.info.difficulty, problem.info.expert) == ("python", "medium", False)


def test_a_folder_saved_on_windows_reads_as_a_clean_one(tmp_path):
    saved = {name.title(): "\ufeff" + text.replace("\n", "\r\n") for name, text in MOLES.items()}
    saved["Problem.Toml"] = '\ufeff\r\nTopics = "GenChem; "\r\nCONTEXT = "Python"\r\ndifficulty = "Medium"'
    saved["Prompt.Txt"] = (
        saved["Prompt.Txt"].replace("[insert]", "[INSERT]").replace("\r", " \r").replace("m g", "m\xa0g")
        + "\r\n\r\n"
    )
    saved["data/.DS_Store"] = saved["data/Thumbs.db"] = "litter"
    windows = read_folder(write_files(tmp_path / "windows" / "moles", saved))
    clean = read_folder(write_problem(tmp_path / "moles"))
    assert windows.problem == clean.problem
    assert list(windows.answers("right").values()) == list(clean.answers("right").values())


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("problem.toml", '\ntopic = ["md"]', "line 2: unknown key 'topic'. The nearest is 'topics'"),
        (
            "problem.toml",
            TOPICS + 'context = "rdkti"',
            "line 2: unknown context 'rdkti'. The nearest is 'rdkit'",
        ),
        (
            "problem.toml",
            TOPICS + 'difficulty = "hrad"',
            "line 2: unknown difficulty 'hrad'. The nearest is 'hard'",
        ),
        ("problem.toml", TOPICS + "expert = 7", "line 2: expert"),
        ("problem.toml", TOPICS + "context = numpy", "line 2"),
        ("problem.toml", TOPICS + 'Topics = ["md"]', "differ only in letter case"),
        (
            "problem.toml",
            TOPICS + "format_version = 2\nnovelty = 1",
            "line 2: this format needs a newer fumehood",
        ),
        ("problem.toml", TOPICS + '[[equivalent]]\nmutant = "a"', "line 2: write each as [[equivalent]]"),
        ("problem.toml", TOPICS + '[[equivalent]]\nmutant = "a"\nreson = "b"', "line 4: unknown key 'reson'"),
        ("problem.toml", TOPICS + "[[equivalent]]\nexpert = true", "line 3: move expert above"),
        ("problem.toml", "topics = []", "line 1: topics: name at least one"),
        ("problem.toml", "", "topics is missing"),
        ("problem.toml", TOPICS.encode("utf-16"), "Save the file as UTF-8"),
        ("problem.toml", "topics = " + "[" * 5000, "nested too deeply"),
        ("prompt.txt", "def moles(m, M):\n    pass\n", "there is no [insert]"),
        ("prompt.txt", "def moles(m, M):\n    [insert]\n    [insert]\n", "line 3: a second [insert]"),
        ("prompt.txt", 'def moles(m, M):\n    "Doc."\n[insert]\n', "line 3: [insert] must be indented"),
        ("prompt.txt", "def moles(m, M)\n    [insert]\n", "line 1: not valid Python"),
        (
            "prompt.txt",
            "def moles(m, M):\n    '25 °C'\n    [insert]".encode("cp1252"),
            "line 2: this is not UTF-8",
        ),
        ("prompt.es.txt", "def moles(masa, M):\n    [insert]\n", "line 1: a translation keeps the signature"),
        ("solution.py", "match m:\n    case 1: pass\n", "not valid Python 3.8"),
        ("solution.py", "x = " + "-" * 100_000 + "1", "nested too deeply"),
        ("solution.py", "#" * (MAX_TEXT_BYTES + 1), "over the limit"),
        ("solution.py", "", "moles, which is not defined"),
        ("solution.py", None, "solution.py is missing"),
        ("test_checks.py", "def check_water(candidate):\n    pass\n", "no function's name starts with test_"),
        ("test_checks.py", None, "expert = true"),
        ("right/reciprocal.py", "\ndef moles(:", "line 2: not valid Python"),
        ("data", "a file", "must be a folder"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_a_broken_file_is_named_with_its_cause(tmp_path, name, content, expected):
    message = refusal(write_problem(tmp_path / "moles", {name: content}))
    assert name in message
    assert expected in message


def test_a_misnamed_file_is_pointed_out(tmp_path):
    folder = write_problem(tmp_path / "moles", {"test_checks.py": None, "test_check.py": "pass"})
    assert "If test_check.py is meant, rename it" in refusal(folder)


def test_names_that_differ_only_in_case_are_ambiguous(tmp_path):
    assert "letter case" in refusal(write_problem(tmp_path / "moles", {"Prompt.txt": "other"}))


def test_an_expert_problem_may_have_no_checks(tmp_path):
    changes = {"problem.toml": TOPICS + "expert = true", "test_checks.py": None}
    assert read_folder(write_problem(tmp_path / "moles", changes)).problem.checks == ""


@pytest.mark.parametrize("link", ["driver.py", "data", "data/inner", "data/deep/secret.txt", "right/more.py"])
def test_no_link_leads_out_of_a_folder(tmp_path, link):
    outside = write_files(tmp_path / "outside", {"secret.py": "token = 1"})
    path = write_problem(tmp_path / "moles") / link
    path.parent.mkdir(parents=True, exist_ok=True)
    path.symlink_to(outside / "secret.py" if path.suffix else outside)
    assert f"{link}: a problem may not use a symbolic link" in refusal(tmp_path / "moles")


def test_a_suite_may_not_link_to_a_problem(tmp_path):
    (tmp_path / "suite").mkdir()
    (tmp_path / "suite" / "moles").symlink_to(write_problem(tmp_path / "private"))
    with pytest.raises(InputError, match="symbolic link"):
        problem_folders(tmp_path / "suite")


@pytest.mark.parametrize("name", ["driver.py", "data/pipe"])
def test_a_pipe_is_refused_and_not_waited_on(tmp_path, name):
    folder = write_problem(tmp_path / "moles", {"data/table.txt": "1"})
    os.mkfifo(folder / name)
    assert "must be a plain file" in refusal(folder)


def test_data_is_limited_in_size_and_number(tmp_path):
    full = write_problem(tmp_path / "full", {"data/a": bytes(MAX_DATA_BYTES - 1), "data/sub/b": b"\r"})
    assert read_folder(full).problem.files["data/sub/b"] == b"\r"
    assert "MiB in all" in refusal(write_files(full, {"data/c": "1"}))
    many = write_problem(tmp_path / "many", {f"data/{n}": "" for n in range(MAX_DATA_ENTRIES + 1)})
    assert "files and folders" in refusal(many)


def test_reading_runs_none_of_the_code(tmp_path):
    trap = f"open({str(tmp_path / 'ran')!r}, 'w')\n"
    trapped = {name: trap + text for name, text in MOLES.items() if name != "problem.toml"}
    folder = read_folder(write_problem(tmp_path / "moles", trapped | {"driver.py": trap}))
    assert trap in folder.answers("right")["right/reciprocal.py"]
    assert not (tmp_path / "ran").exists()


@settings(max_examples=150)
@given(
    name=st.sampled_from(["problem.toml", "prompt.txt", "test_checks.py"]),
    start=st.integers(0, 80),
    length=st.integers(0, 10),
    junk=st.binary(max_size=4) | st.text('[]{}=".\n #\\1a', max_size=6).map(str.encode),
)
def test_a_damaged_file_is_read_or_refused_by_name(name, start, length, junk):
    text = MOLES[name].encode()
    with tempfile.TemporaryDirectory() as scratch:
        folder = write_problem(Path(scratch, "moles"), {name: text[:start] + junk + text[start + length :]})
        try:
            assert read_folder(folder).problem.info.name == "moles"
        except InputError as error:
            assert name in str(error)
