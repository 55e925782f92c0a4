import json
import os
import signal
import subprocess
import threading

import pytest

from fumehood.cli.entailment import app
from fumehood.errors import FumehoodError, InputError
from fumehood.problems.entailment.bank import COLUMNS, read_bank
from support.banks import bank_rows, read_csv, variants, write_csv
from support.machine import FUMEHOOD
from support.scripted_server import ScriptedServer, error

PARAPHRASE = ["entailment", "paraphrase", "--data", "bank.csv", "--out", "p.csv", "--model", "openai:writer"]


def reworded(request):
    return (
        f'Here is another way:\n\n"=Truly, {request.prompt.rpartition("Sentence: ")[2]}"\n\nI kept the sense.'
    )


@pytest.fixture
def bank(tmp_path):
    return write_csv(tmp_path / "bank.csv", bank_rows(8))


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Runs a command in this process, which is quicker, and returns what it printed."""
    monkeypatch.chdir(tmp_path)

    def invoke(*arguments):
        app([str(argument) for argument in arguments[1:]], standalone_mode=False)
        return "".join(capsys.readouterr())

    return invoke


def test_the_same_seed_gives_the_same_bytes(fumehood, tmp_path):
    for name, seed, hashing in [("a", 1, "1"), ("b", 1, "2"), ("c", 2, "1")]:
        done = fumehood(
            "entailment",
            "build",
            "--out",
            name,
            "--seed",
            seed,
            env={**os.environ, "PYTHONHASHSEED": hashing},
        )
        assert "2,400 items" in done.stdout
    assert (tmp_path / "a").read_bytes() == (tmp_path / "b").read_bytes() != (tmp_path / "c").read_bytes()
    row = json.loads((tmp_path / "a").read_text().splitlines()[0])
    assert {"claim", "experiment", "n_options", "options", "gold"} <= row.keys()


def test_build_does_not_write_over_a_bank(fumehood, bank):
    before = bank.read_bytes()
    done = fumehood("entailment", "build", "--data", bank, "--out", bank)
    assert (done.returncode, bank.read_bytes()) == (2, before)


def test_paraphrases_open_the_other_13_experiments(run, bank, tmp_path):
    build = ["entailment", "build", "--data", bank, "--out", "items.jsonl"]
    printed = run(*build)
    assert f"{8 * 7 * 4} items" in printed and "fumehood entailment paraphrase" in printed
    with ScriptedServer(reworded) as server:
        run(*PARAPHRASE, "--base-url", server.url)
        assert read_csv(tmp_path / "p.csv")[0] == {
            "text": "Salt 0 can melt.",
            "paraphrase": "'=Truly, Salt 0 can melt.",
            "model": "openai:writer",
        }
        write_csv(bank, bank_rows(9))
        run(*PARAPHRASE, "--base-url", server.url)
        with pytest.raises(InputError, match="holds paraphrases by openai:writer"):
            run(*PARAPHRASE[:-1], "openai:other", "--base-url", server.url)
    assert [request.body["temperature"] for request in server.requests] == [0] * 9 * 8
    assert f"{9 * 20 * 4} items" in run(*build, "--paraphrases", "p.csv")
    assert '"=Truly, Salt 0 can melt."' in (tmp_path / "items.jsonl").read_text()


def test_replies_before_a_servers_refusal_are_kept(run, bank, tmp_path):
    with ScriptedServer(lambda request: error(401) if request.number == 10 else reworded(request)) as server:
        command = [*PARAPHRASE, "--base-url", server.url]
        with pytest.raises(FumehoodError):
            run(*command)
        run(*command)
    assert len(server.requests) == 64 + 1
    assert len(read_csv(tmp_path / "p.csv")) == 64


@pytest.mark.parametrize(("ending", "asked_again"), [(signal.SIGINT, 0), (signal.SIGKILL, 1)])
def test_an_interruption_loses_no_reply_that_came(run, bank, tmp_path, ending, asked_again):
    started = threading.Event()

    def script(request):
        if request.number == 10:
            started.wait()
            process.send_signal(ending)
            if ending == signal.SIGKILL:
                process.wait()
        return reworded(request)

    with ScriptedServer(script) as server:
        command = [*PARAPHRASE, "--base-url", server.url, "--concurrency", "1"]
        process = subprocess.Popen([FUMEHOOD, *command], cwd=tmp_path)
        started.set()
        assert process.wait(60) != 0
        run(*command)
    assert len(server.requests) == 64 + asked_again


def test_a_draft_groups_by_real_embeddings_and_loads_as_a_bank_once_completed(fumehood, tmp_path):
    replies = {
        "Ice floats.": "Explicit: Ice floats on water.\nImplicit: Ice is less dense than liquid water.",
        "Lakes freeze from the top.": "Implicit: Ice has a lower density than liquid water.",
        "+Tin melts.": "",
    }
    (tmp_path / "claims.txt").write_text("\n".join(replies))
    with ScriptedServer(lambda request: replies[request.prompt.rpartition("Claim: ")[2]]) as server:
        command = ["entailment", "draft", "--claims", "claims.txt", "--out", "draft.csv"]
        command += ["--model", "openai:writer", "--base-url", server.url]
        done = fumehood(*command)
        assert "1 got no proposition. Propositions: 3, in 2 groups" in done.stdout, done.stderr
        assert "may hold someone's corrections" in fumehood(*command).stderr
    assert len(server.requests) == 3

    rows = read_csv(tmp_path / "draft.csv")
    assert (rows[2]["kind"], rows[2]["as_proposed"]) == (
        "implicit",
        "Ice has a lower density than liquid water.",
    )
    for row in rows[:2]:
        row.update(zip(COLUMNS[2:], variants(row["proposition"]), strict=True))
    rows[3]["proposition"] = "none"
    bank = read_bank(write_csv(tmp_path / "done.csv", [row.values() for row in rows], rows[0], delimiter=";"))
    assert str(bank) == "3 claims, 2 propositions and 6 false variants"
    assert bank.claims[2].text == "+Tin melts."
