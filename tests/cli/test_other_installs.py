"""An install with no extras, and a machine that cannot grade."""

import sys

import pytest

import fumehood as api

ONE_PROBLEM = api.ProblemOptions(problems=["vapor_pressure"])


@pytest.mark.parametrize(
    ("module", "extra", "arguments"),
    [
        ("torch", "hf", {"model": "hf:some/model"}),
        ("distributed", "cluster", {"model": "reference", "sandbox": api.SandboxOptions(scheduler="x:1")}),
    ],
)
def test_a_missing_extra_names_the_command_that_adds_it(monkeypatch, tmp_path, module, extra, arguments):
    monkeypatch.setitem(sys.modules, module, None)
    with pytest.raises(api.InputError) as refusal:
        api.evaluate(**arguments, problems=ONE_PROBLEM, out=tmp_path / "run")
    assert str(refusal.value).endswith(f'-m pip install "fumehood[{extra}]"')


@pytest.fixture(params=[("Darwin", "arm64"), ("Windows", "AMD64"), ("Linux", "aarch64")], ids=" ".join)
def other_platform(request, monkeypatch):
    api.close()
    monkeypatch.setattr("platform.system", lambda: request.param[0])
    monkeypatch.setattr("platform.machine", lambda: request.param[1])


def test_another_platform_is_told_what_works_before_a_model_is_opened(other_platform, tmp_path):
    with pytest.raises(api.SandboxError, match=r"needs Linux on x86-64.*--generate-only"):
        api.evaluate("hf:./absent", problems=ONE_PROBLEM, out=tmp_path / "run")
    assert not list(tmp_path.iterdir())


def test_another_platform_generates_and_scores_entailment(other_platform, tmp_path):
    generated = api.evaluate("reference", problems=ONE_PROBLEM, out=tmp_path / "code", generate_only=True)
    assert len(list(generated.samples())) == 15
    entailment = api.ProblemOptions(problems=["ionic_liquids"], limit=2, experiments=[1])
    assert api.evaluate("reference", problems=entailment, out=tmp_path / "entailment").info.finished
