import hashlib
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path

import pytest

from fumehood.errors import FumehoodError, InputError
from fumehood.problems.entailment import published
from fumehood.problems.entailment.published import CLAIMS_FILE, PUBLISHED_NAME, VARIANTS_FILE, download
from fumehood.problems.entailment.sources import load_bank
from support.banks import write_authors_format


def test_the_two_files_join_by_order_and_take_the_corrected_spelling(tmp_path):
    bank = load_bank(write_authors_format(tmp_path))
    assert [[each.text for each in claim.propositions] for claim in bank.claims] == [
        ["Brine holds ions.", "Dissolved ions can move about."],
        [],
        ["Solutes lower a freezing point."],
        ["Brine holds ions.", "Solutes raise a boiling point."],
        [],
    ]
    assert bank.propositions[1].variants[2] == "Dissolved ions can move about above 900 K."
    assert PUBLISHED_NAME not in bank.name


def test_they_load_the_same_from_a_spreadsheet_or_by_the_name_of_either(tmp_path):
    clean = load_bank(write_authors_format(tmp_path / "clean"))
    saved = write_authors_format(
        tmp_path / "saved", lambda rows: [[], *rows, [""] * 5], encoding="utf-8-sig", delimiter=";"
    )
    assert load_bank(saved).claims == load_bank(saved / VARIANTS_FILE).claims == clean.claims


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda rows: rows[1:], "row 2: the files do not join"),
        (lambda rows: [*rows[:3], rows[4], rows[3]], "row 5: the files do not join"),
        (lambda rows: rows[:-1], "lists 5 distinct entries, and .* has 4 rows"),
        (lambda rows: [*rows, rows[0]], "has 6 rows"),
        (lambda rows: [rows[0][:4], *rows[1:]], "row 2: incorrectness-level3 has no false variant"),
    ],
)
def test_files_that_do_not_join_are_refused(tmp_path, edit, message):
    with pytest.raises(InputError, match=message):
        load_bank(write_authors_format(tmp_path, edit))


@pytest.mark.parametrize("cell", ["{1: open('made', 'w')}", "{1: 2}", "[]", "{" * 5000, ""], ids=range(5))
def test_assumptions_are_data_and_never_run(tmp_path, monkeypatch, cell):
    monkeypatch.chdir(write_authors_format(tmp_path))
    (tmp_path / CLAIMS_FILE).write_text(f'node_id,claim,assumptions\n1,A claim.,"{cell}"\n')
    with pytest.raises(InputError, match="row 2: assumptions must look like"):
        load_bank(tmp_path)
    assert not (tmp_path / "made").exists()


@pytest.fixture
def host(tmp_path, monkeypatch):
    monkeypatch.setenv("FUMEHOOD_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    folder = write_authors_format(tmp_path / "served")

    class Handler(SimpleHTTPRequestHandler):
        def log_request(self, *_):
            server.asked.append(self.path)

    with HTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder)) as server:
        server.asked, server.folder = [], folder
        hashes = {file.name: hashlib.sha256(file.read_bytes()).hexdigest() for file in folder.iterdir()}
        monkeypatch.setattr(
            published, "download", partial(download, f"http://127.0.0.1:{server.server_port}", hashes)
        )
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield server
        server.shutdown()


def test_the_files_are_downloaded_once_and_again_only_if_damaged(host, tmp_path):
    word = Path("published")
    assert load_bank(word).claims == load_bank(word).claims == load_bank(host.folder).claims
    assert len(host.asked) == 2
    next(tmp_path.glob(f"cache/**/{CLAIMS_FILE}")).write_text("damaged")
    assert len(load_bank(word).claims) == 5
    assert host.asked[2:] == [f"/{CLAIMS_FILE}"]


def test_a_download_with_another_hash_is_not_kept(host, tmp_path):
    (host.folder / CLAIMS_FILE).write_text("changed")
    with pytest.raises(FumehoodError, match="SHA-256"):
        published.download()
    assert not list(tmp_path.glob(f"cache/**/{CLAIMS_FILE}"))


def test_a_failed_download_says_what_to_do(host):
    (host.folder / CLAIMS_FILE).unlink()
    with pytest.raises(FumehoodError, match=r"404.*give that to --data"):
        published.download()
