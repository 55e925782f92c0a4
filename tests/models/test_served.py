import email.utils
import json
import socket
import threading
import time
import traceback
from contextlib import closing

import pytest

from fumehood.errors import FumehoodError, InputError, ModelError
from fumehood.models.base import Draw, ModelOptions
from fumehood.models.specs import open_model
from support.moles import prompt_for
from support.scripted_server import DROP, Response, ScriptedServer, choices, error

KEY = "sk-test-0123456789abcdefghij"


@pytest.fixture(autouse=True)
def quick_and_keyed(monkeypatch):
    monkeypatch.setattr("fumehood.models.server.FIRST_WAIT", 0.001)
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    monkeypatch.delenv("OPENAI_BASE_URL", raising=False)


def ask(url, spec="openai:m", count=1, temperatures=(0.2,), context="custom", cancelled=None, **options):
    draws = [Draw(temperature, n, 100 + n) for temperature in temperatures for n in range(count)]
    with closing(open_model(spec, ModelOptions(base_url=url, **options))) as model:
        lists = model.answer(prompt_for(model.style, context), draws, 64, cancelled or threading.Event())
        return [reply for replies in lists for reply in replies]


def refusing(parameter, message=None, status=400, **fields):
    refusal = error(status, message or f"Unsupported parameter: '{parameter}'.", **fields)
    return lambda request: refusal if parameter in request.body else "ok"


def test_one_request_serves_a_cell_and_its_parameters_are_recorded():
    with ScriptedServer(lambda request: " Na , Cl") as server:
        replies = ask(
            server.url, count=3, temperatures=(0.2, 0.5), top_k=40, extra={"min_p": 0, "seed": None}
        )
    sent = {"temperature": 0.5, "max_tokens": 64, "n": 3, "top_p": 1.0, "top_k": 40, "min_p": 0}
    messages = [{"role": "user", "content": prompt_for("chat").text}]
    assert [request.path for request in server.requests] == ["/v1/chat/completions"] * 2
    assert server.requests[1].body == {"model": "m", "messages": messages, **sent}
    assert server.requests[1].headers["authorization"] == f"Bearer {KEY}"
    assert not [name for name in server.requests[1].headers if name.startswith("x-stainless")]
    assert [reply.parameters for reply in replies[3:]] == [sent] * 3
    assert {reply.text for reply in replies} == {" Na , Cl"}
    assert sum(reply.prompt_tokens or 0 for reply in replies) == 20
    assert sum(reply.completion_tokens or 0 for reply in replies) == 30


def test_only_an_infill_prompt_sends_a_suffix():
    with ScriptedServer(lambda request: "ok") as server:
        for context in "custom", "insert":
            ask(server.url, "openai-completions:m", context=context)
    plain, infill = (request.body for request in server.requests)
    assert server.requests[0].path == "/v1/completions"
    assert ("suffix" in plain, plain["stop"][0], infill["suffix"]) == (False, "\n# end\n", "\n")


def test_the_sdks_variable_names_the_server_and_it_needs_no_key(monkeypatch):
    monkeypatch.delenv("OPENAI_API_KEY")
    with ScriptedServer(lambda request: "ok") as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        assert ask(None, "openai:llama3:8b")[0].text == "ok"
    assert server.requests[0].body["model"] == "llama3:8b"


@pytest.mark.parametrize(("given", "asked"), [(1, [5, 4, 3, 2, 1]), (2, [5, 3, 1]), (9, [5])])
def test_missing_choices_are_asked_for_with_a_new_seed(given, asked):
    with ScriptedServer(lambda request: ["ok"] * given) as server:
        replies = ask(server.url, count=5)
    assert [reply.draw.sample for reply in replies] == [0, 1, 2, 3, 4]
    assert [request.body.get("n", 1) for request in server.requests] == asked
    assert len({request.body["seed"] for request in server.requests}) == len(asked)


@pytest.mark.parametrize(
    "fault",
    [
        *map(error, [408, 429, 500, 502, 503]),
        DROP,
        Response(b'{"choi', headers={"content-length": 99}),
        Response(b"<html>", headers={"content-type": "text/html"}),
        Response(b"{broken"),
        Response({"choices": []}),
        Response({"error": {"message": "upstream failed"}}),
        Response({"choices": [{"message": {"content": 7}}]}),
        *(
            Response({"choices": [{"message": {"content": "ret"}, "finish_reason": reason}]})
            for reason in ("error", "insufficient_system_resource")
        ),
    ],
)
def test_a_passing_fault_is_retried_and_a_lasting_one_stops_the_run(fault, monkeypatch):
    monkeypatch.setattr("fumehood.models.server.FIRST_WAIT", 0)
    with ScriptedServer(lambda request: fault if request.number < 2 else "ok") as server:
        assert [reply.text for reply in ask(server.url)] == ["ok"]
    assert len(server.requests) == 3
    with ScriptedServer(lambda request: fault) as server, pytest.raises(ModelError, match="no answer in"):
        ask(server.url)


@pytest.mark.parametrize("form", ["seconds", "milliseconds", "date"])
def test_retry_after_is_honoured(form):
    def script(request):
        headers = {
            "seconds": {"Retry-After": "0.3"},
            "milliseconds": {"retry-after-ms": "300"},
            "date": {"Retry-After": email.utils.formatdate(time.time() + 1.5, usegmt=True)},
        }
        return "ok" if request.number else error(429, headers=headers[form])

    with ScriptedServer(script) as server:
        ask(server.url)
    assert server.requests[1].time - server.requests[0].time >= 0.3


def test_a_wait_can_be_cancelled():
    cancelled = threading.Event()
    with ScriptedServer(
        lambda request: cancelled.set() or error(429, headers={"Retry-After": 600})
    ) as server:
        assert ask(server.url, cancelled=cancelled) == []
    assert len(server.requests) == 1


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        (error(401), "OPENAI_API_KEY"),
        (error(402), "quota"),
        (error(429, type="insufficient_quota"), "quota"),
        (error(429, headers={"Retry-After": 86400}), "86400 s"),
        (error(404, "no model m"), "no such model"),
        (error(400, "This model's maximum context length is 8 tokens; lower max_tokens"), "--max-tokens"),
        (error(400, "No reason given."), "refused the request for moles"),
    ],
)
def test_a_final_fault_stops_the_run_at_once(fault, message):
    with ScriptedServer(lambda request: fault) as server, pytest.raises(FumehoodError, match=message):
        ask(server.url)
    assert len(server.requests) == 1


def test_a_server_that_is_not_there_is_named():
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{unheard.getsockname()[1]}"
        with pytest.raises(ModelError, match=address):
            ask(f"http://{address}/v1")


@pytest.mark.parametrize(
    ("parameter", "message"),
    [
        ("n", "n_cmpl cannot be greater than the number of slots"),
        ("n", "'n' : number must be at most 1"),
        ("seed", 'Unknown name "seed": Cannot find field.'),
        ("stop", None),
        ("top_p", "`temperature` and `top_p` cannot both be specified"),
    ],
)
def test_a_refused_convenience_is_dropped_and_not_recorded(parameter, message):
    with ScriptedServer(refusing(parameter, message)) as server:
        replies = ask(server.url, "openai-completions:m", count=2)
    assert [parameter in reply.parameters for reply in replies] == [False, False]
    assert sum(parameter in request.body for request in server.requests) == 1


def test_a_reasoning_model_gets_its_own_name_for_the_token_limit():
    with ScriptedServer(
        refusing("max_tokens", "Use 'max_completion_tokens' instead.", param="max_tokens")
    ) as server:
        [reply] = ask(server.url, temperatures=[None])
    assert reply.parameters == {"max_completion_tokens": 64, "seed": 100}


@pytest.mark.parametrize(
    ("parameter", "cure", "arguments"),
    [
        ("temperature", "--temperatures default", {}),
        ("suffix", "--style completion", {"spec": "openai-completions:m", "context": "insert"}),
        ("top_p", "without it", {"top_p": 0.9}),
        ("top_k", "without it", {"top_k": 5}),
        ("min_p", "without it", {"extra": {"min_p": 0.1}}),
    ],
)
def test_a_refused_setting_is_an_error_with_a_cure(parameter, cure, arguments):
    with (
        ScriptedServer(refusing(parameter)) as server,
        pytest.raises(ModelError, match=f"{parameter}.*{cure}"),
    ):
        ask(server.url, **arguments)


def test_a_completion_is_never_labelled_as_infill_on_a_server_known_to_ignore_the_suffix():
    reply = Response({"choices": [{"text": "ok"}], "timings": {"predicted_n": 1}})
    with ScriptedServer(lambda request: reply) as server:
        assert ask(server.url, "openai-completions:m")[0].text == "ok"
        with pytest.raises(ModelError, match="--style completion"):
            ask(server.url, "openai-completions:m", context="insert")


def test_null_content_at_the_limit_is_a_truncated_sample_and_is_not_retried():
    with ScriptedServer(lambda request: choices(request, [None], "length")) as server:
        [reply] = ask(server.url)
    assert (reply.text, reply.truncated, len(server.requests)) == ("", True, 1)


def test_a_limit_that_falls_after_the_functions_end_truncates_nothing():
    texts = ["\n    return m / M\n\ndef other(", "\n    return m /"]
    with ScriptedServer(lambda request: choices(request, texts, "length")) as server:
        assert [reply.truncated for reply in ask(server.url, "openai-completions:m", count=2)] == [
            False,
            True,
        ]


def test_all_that_was_paid_for_is_kept_and_counted():
    message = {"content": None, "refusal": "I cannot.", "reasoning_content": "Hm."}
    body = {
        "model": "m-2026",
        "choices": [{"message": message, "finish_reason": "stop"}],
        "usage": {"prompt_tokens": 100, "completion_tokens": 3, "total_tokens": 1103},
    }
    with ScriptedServer(lambda request: Response(body)) as server:
        (reply,) = ask(server.url)
    assert (reply.text, reply.reasoning, reply.finish_reason) == ("I cannot.", "Hm.", "stop")
    assert (reply.served_by, reply.completion_tokens) == ("m-2026", 1003)


def test_content_in_parts_and_half_characters():
    parts = [{"type": "thinking", "thinking": "draft"}, {"type": "text", "text": "a\ud83d"}]
    with ScriptedServer(lambda request: choices(request, [parts])) as server:
        assert ask(server.url)[0].text == "a?"


@pytest.mark.parametrize("status", [200, 400, 401, 404, 500])
def test_no_credential_is_recorded_or_shown(status):
    secrets = [KEY, "password-0123456789", "query-0123456789abc", "extra-0123456789abc"]
    secrets += ["123456789012345678", "listed-0123456789abc"]

    def echo(request):
        text = f"{secrets} {request.path} {request.headers['authorization']}"
        return text if status == 200 else error(status, text)

    with ScriptedServer(echo) as server:
        url = server.url.replace("//", f"//me:{secrets[1]}@") + f"?key={secrets[2]}"
        extra = {"auth": [{"api_key": secrets[3]}], "Token": int(secrets[4]), "secret": [secrets[5]]}
        try:
            shown = repr(ask(url, extra=extra))
        except FumehoodError as fault:
            shown = "".join(traceback.format_exception(fault))
    shown += json.dumps(open_model("openai:m", ModelOptions(base_url=url, extra=extra)).details())
    assert server.requests[0].path == f"/v1/chat/completions?key={secrets[2]}"
    assert "[hidden]" in shown
    for secret in [*secrets, server.requests[0].headers["authorization"].split()[1]]:
        assert secret not in shown


@pytest.mark.parametrize(
    ("spec", "options", "message"),
    [
        ("gpt-4o", {}, "openai:NAME"),
        ("some/repo", {}, "hf:some/repo"),
        ("qwen3:8b", {"base_url": "http://localhost/v1"}, "openai:qwen3:8b"),
        ("opnai:m", {}, "nearest is 'openai'"),
        ("openai:", {}, "openai:NAME"),
        ("openai:m", {"base_url": "localhost:8000"}, "http://"),
        ("openai:m", {"base_url": "http://localhost:port"}, "http://"),
        ("openai:m", {"extra": {"temperature": 1}}, "cannot set temperature"),
        ("openai:m", {"style": "infill"}, "openai-completions:m"),
        ("openai:m", {"dtype": "float16"}, "--dtype does not apply"),
        ("hf:m", {"base_url": "http://localhost/v1"}, "--base-url does not apply"),
    ],
)
def test_bad_settings_are_refused_before_any_request(spec, options, message):
    with pytest.raises(InputError, match=message):
        open_model(spec, ModelOptions(**options))
