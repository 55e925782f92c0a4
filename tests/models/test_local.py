import json
import random
import threading
from collections import Counter
from dataclasses import replace

import pytest
import torch
import transformers

from fumehood.errors import InputError, ModelError
from fumehood.models.base import Draw, ModelOptions
from fumehood.models.sampling import Continuation, Sampler
from fumehood.models.specs import open_model
from fumehood.prompts.prompt import Prompt
from support.moles import job, prompt_for, read_generated
from support.tiny_models import save_model

DEVICE = torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")
PROMPT = Prompt(task_id="salt", form="completion", text="salt =")
DRAWS = [Draw(temperature, n, 7 * n) for temperature in (0.05, 0.5, 1.0) for n in range(3)]


@pytest.fixture(scope="module")
def spec(tmp_path_factory):
    return save_model(tmp_path_factory.mktemp("model"), window=64)


@pytest.fixture(scope="module")
def network(spec):
    return transformers.AutoModelForCausalLM.from_pretrained(spec.removeprefix("hf:")).to(DEVICE)


def ask(model, draws=DRAWS, prompt=PROMPT, max_tokens=12):
    lists = model.answer(prompt, draws, max_tokens, threading.Event())
    return {reply.draw: reply for replies in lists for reply in replies}


def sample(network, temperatures, length, **cuts):
    continuations = [Continuation(t, random.Random(seed)) for seed, t in enumerate(temperatures)]
    list(Sampler(network, **cuts).run([1, 20, 30], continuations, lambda tokens: len(tokens) == length))
    return [continuation.tokens for continuation in continuations]


def test_a_sample_does_not_depend_on_its_batch(spec):
    model = open_model(spec)
    prompt = replace(PROMPT, stop=tuple("aeiou"))  # so that rows leave at different times
    together = ask(model, prompt=prompt)
    assert {draw: ask(model, [draw], prompt)[draw].text for draw in DRAWS} == {
        draw: reply.text for draw, reply in together.items()
    }
    assert len({reply.completion_tokens for reply in together.values()}) > 1
    assert sum(reply.prompt_tokens for reply in together.values()) == len("<▁salt =")


def test_temperature_zero_agrees_with_transformers(network):
    expected = network.generate(
        torch.tensor([[1, 20, 30]], device=DEVICE), max_new_tokens=10, eos_token_id=[0], pad_token_id=0
    )
    assert sample(network, [1, 0, 1], 10)[1] == expected[0, 3:].tolist()


@pytest.mark.parametrize("cuts", [{}, {"top_k": 3}, {"top_p": 0.5}, {"top_k": 10, "top_p": 0.7}])
def test_tokens_are_drawn_with_the_right_odds(network, cuts):
    scores = network(torch.tensor([[1, 20, 30]], device=DEVICE)).logits[:, -1].detach() / 0.7
    if "top_k" in cuts:
        scores = transformers.TopKLogitsWarper(cuts["top_k"])(None, scores)
    if "top_p" in cuts:
        scores = transformers.TopPLogitsWarper(cuts["top_p"])(None, scores)
    odds = scores[0].softmax(dim=0).tolist()
    drawn = Counter(token for [token] in sample(network, [0.7] * 3000, 1, **cuts))
    assert [drawn[token] / 3000 for token in range(len(odds))] == pytest.approx(odds, abs=0.03)
    assert all(odds[token] > 0 for token in drawn)


def test_the_prompt_is_read_once_and_equal_samples_share_a_row(network):
    shapes = []
    with network.register_forward_pre_hook(lambda _, inputs: shapes.append(tuple(inputs[0].shape))):
        sample(network, [0] * 5, 3)
    assert shapes == [(1, 3), (1, 1), (1, 1)]


def test_only_the_limit_truncates(spec):
    model, draw = open_model(spec), Draw(0, 0, 0)
    cut = ask(model, [draw], max_tokens=5)[draw]
    ended = ask(model, [draw], replace(PROMPT, is_complete=lambda text: len(text) >= 3))[draw]
    assert (cut.truncated, cut.completion_tokens) == (True, 5)
    assert (ended.truncated, ended.text) == (False, cut.text[:3])


@pytest.mark.parametrize("dtype", ["float32", "float16", "bfloat16"])
def test_each_dtype_runs_on_the_best_device(spec, dtype):
    replies = ask(open_model(spec, ModelOptions(dtype=dtype))).values()
    assert {(reply.parameters["dtype"], reply.parameters["device"]) for reply in replies} == {
        (dtype, DEVICE.type)
    }
    assert len({reply.text for reply in replies}) > 1


def test_cancelling_ends_a_batch(spec):
    cancelled = threading.Event()
    cancelled.set()
    assert list(open_model(spec).answer(PROMPT, [Draw(0, 0, 0)], 12, cancelled)) == []


def test_the_window_bounds_the_reply_and_refuses_a_longer_prompt(spec):
    model = open_model(spec, ModelOptions(dtype="bfloat16"))
    [reply] = ask(model, [Draw(None, 0, 0)], replace(PROMPT, text="x" * 58)).values()
    assert {"max_tokens": 4, "temperature": 1, "dtype": "bfloat16"}.items() <= reply.parameters.items()
    with pytest.raises(ModelError, match=r"salt has 102 tokens.*only 64"):
        ask(model, prompt=replace(PROMPT, text="x" * 100))


def test_new_weights_in_the_same_folder_are_another_model(tmp_path):
    details = [open_model(save_model(tmp_path, seed=seed)).details() for seed in (0, 0, 1)]
    assert details[0] == details[1] != details[2]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"style": "chat"}, "no chat template"),
        ({"style": "infill"}, "no infill"),
        ({"dtype": "bf16"}, "bfloat16"),
    ],
)
def test_what_a_model_cannot_do_is_refused(spec, options, message):
    with pytest.raises(InputError, match=message):
        open_model(spec, ModelOptions(**options))


@pytest.mark.parametrize(
    ("config", "message"),
    [(None, "config.json"), ("{", "unusable"), ('{"model_type": "t5"}', "not a causal language model")],
)
def test_a_folder_with_no_usable_model_is_refused(tmp_path, config, message):
    if config:
        (tmp_path / "config.json").write_text(config)
    with pytest.raises(InputError, match=message):
        open_model(f"hf:{tmp_path}")


def test_a_repositorys_code_is_not_run_unasked(tmp_path):
    config = {"model_type": "mine", "auto_map": {"AutoConfig": "mine.Config"}}
    (tmp_path / "config.json").write_text(json.dumps(config))
    (tmp_path / "mine.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w').close()")
    with pytest.raises(InputError, match="--trust-remote-code"):
        open_model(f"hf:{tmp_path}")
    assert not (tmp_path / "ran").exists()


def test_a_real_model_completes_a_function_and_stops_at_its_end(pool):
    name = "hf:HuggingFaceTB/SmolLM2-135M-Instruct"
    details = open_model(name).details()
    assert (details["style"], len(details["weights"])) == ("chat", 40)
    statement = 'def moles(m, M):\n    """Return m divided by M."""\n    [insert]\n'
    prompt = prompt_for("completion", statement=statement)
    [reply] = ask(open_model(name, ModelOptions(style="completion")), [Draw(0, 0, 0)], prompt, 40).values()
    assert not reply.truncated
    assert pool.grade(job(read_generated(reply.text, statement=statement))).status == "passed"
