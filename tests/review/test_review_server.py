from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from fumehood.errors import FumehoodError
from fumehood.review.desk import open_desk
from fumehood.review.selection import Selection
from fumehood.review.server import create_app
from support.run_folders import answers, problem, write_run

ADA = "?token=secret&rater=Ada"
OPINION = {"difficulty": "hard", "quality": 4, "comment": "Fine."}


def expert_run(path, marks="PF" * 6, model="test:model", **fields):
    rows = [row | {"program": f"return {row['sample']}"} | fields for row in answers("a", marks)]
    return write_run(path, [problem("a", expert=True), problem("b")], rows + answers("b", "P"), model=model)


@contextmanager
def serving(*runs, **selection):
    with open_desk(runs, Selection(**selection)) as desk:
        yield create_app(desk, "secret").test_client()


@pytest.fixture
def run(tmp_path):
    return expert_run(tmp_path / "run")


@pytest.fixture
def client(run):
    with serving(run) as client:
        yield client


def order(client, rater):
    return [client.get(f"/answers/{at}?token=secret&rater={rater}").json["code"] for at in range(12)]


def test_what_a_rater_is_sent_is_the_same_whatever_the_model_and_the_verdict(tmp_path):
    telling = {"check": "test_x", "detail": "assert 1 == 2", "reply": "I am GPT", "prompt": "<|fim_prefix|>"}
    sent = []
    for run in (expert_run(tmp_path / "a", "P", "one"), expert_run(tmp_path / "b", "F", "two", **telling)):
        with serving(run) as client:
            replies = [client.get(path + ADA) for path in ("/", "/progress", "/answers/0")]
            replies.append(client.post("/answers/0" + ADA, json=OPINION))
            sent.append([(reply.status_code, dict(reply.headers), reply.data) for reply in replies])
    assert sent[0] == sent[1]
    assert b"return 0" in sent[0][2][2]


def test_an_answer_with_no_checks_shows_the_error_that_stopped_it(tmp_path):
    with serving(expert_run(tmp_path / "run", "U", detail="NameError: plt", output="hi")) as client:
        assert client.get("/answers/0" + ADA).json["output"] == "hi\nNameError: plt"


def test_each_rater_has_an_order_of_their_own_however_they_type_their_name(client):
    assert order(client, "Ada") == order(client, "%20ADA%20") != order(client, "Bo")
    assert (
        sorted(order(client, "Ada"))
        == sorted(order(client, "Bo"))
        == sorted(f"return {n}" for n in range(12))
    )


@pytest.mark.parametrize(
    ("selection", "count"), [({}, 12), ({"every_problem": True}, 13), ({"k": 3, "temperatures": [0.2]}, 3)]
)
def test_only_the_selected_answers_are_shown(run, selection, count):
    with serving(run, **selection) as client:
        assert client.get("/progress" + ADA).json == [False] * count


def test_ratings_of_mixed_runs_go_to_their_own_answers(tmp_path):
    runs = [expert_run(tmp_path / mark, mark * 2, output=mark) for mark in "PF"]
    with serving(*runs) as client:
        for at in range(4):
            shown = client.get(f"/answers/{at}{ADA}").json
            client.post(f"/answers/{at}{ADA}", json=OPINION | {"comment": shown["output"] + shown["code"]})
    for run in runs:
        expected = {n: f"{run.path.name}return {n}" for n in range(2)}
        assert {rating.sample: rating.comment for rating in run.ratings()} == expected


def test_raters_work_together_and_see_only_their_own_ratings(client, run):
    def rate_all(rater):
        own = client.application.test_client()
        return {
            own.post(f"/answers/{at}?token=secret&rater={rater}", json=OPINION).status_code
            for at in range(12)
        }

    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(rate_all, "wxyz")) == [{200}] * 4
    assert len(run.ratings()) == 48
    assert client.get("/answers/0" + ADA).json["opinion"] is None
    assert client.get("/answers/0?token=secret&rater=w").json["opinion"] == OPINION


@pytest.mark.parametrize(
    ("path", "request_", "status"),
    [
        ("/answers/0" + ADA, {"headers": {"Origin": "http://localhost"}}, 200),
        ("/answers/0?rater=Ada", {}, 403),
        ("/answers/0?token=sécret&rater=Ada", {}, 403),
        ("/answers/0" + ADA, {"headers": {"Origin": "http://localhost:8000"}}, 403),
        ("/answers/0" + ADA, {"headers": {"Origin": "null"}}, 403),
        ("/answers/0" + ADA, {"headers": {"Sec-Fetch-Site": "cross-site"}}, 403),
        ("/answers/0" + ADA, {"headers": {"Host": "rebound.example"}}, 400),
        ("/answers/0" + ADA, {"json": None, "data": {"quality": 5}}, 415),
        ("/answers/0" + ADA, {"json": OPINION | {"quality": 6}}, 400),
        ("/answers/0" + ADA, {"json": OPINION | {"comment": "\ud800"}}, 400),
        ("/answers/0" + ADA, {"json": OPINION | {"comment": "x" * 4001}}, 400),
        ("/answers/0" + ADA, {"json": OPINION | {"comment": "x" * 100_000}}, 413),
        ("/answers/0?token=secret&rater=%20", {}, 400),
        ("/answers/12" + ADA, {}, 404),
    ],
)
def test_only_a_sound_rating_from_the_page_itself_is_stored(client, run, path, request_, status):
    assert client.post(path, **{"json": OPINION} | request_).status_code == status
    assert len(run.ratings()) == (status == 200)


@pytest.mark.parametrize("path", ["/", "/progress", "/answers/0"])
def test_nothing_is_read_without_the_token(client, path):
    assert client.get(path + "?rater=Ada&token=wrong").status_code == 403


def test_a_second_server_is_refused_until_the_first_has_stopped(run):
    with serving(run), pytest.raises(FumehoodError, match="Another"), serving(run):
        pass
    with serving(run) as client:
        assert client.get("/" + ADA).status_code == 200
