import ast

import pytest

from fumehood.environment.lock import package_versions
from fumehood.errors import InputError
from fumehood.prompts.code import whole_program
from fumehood.prompts.contexts import context_names, load_context, load_topic, topic_names
from support.moles import SIGNATURE, SOLUTION, job, prompt_for, read


@pytest.mark.parametrize("name", topic_names())
def test_a_topics_imports_and_example_run(pool, name):
    topic = load_topic(name)
    assert topic.example.endswith("\n# end\n")
    outcome = pool.grade(job(whole_program(topic.example + SOLUTION, topic, load_context("none"))))
    assert outcome.status == "passed", outcome.detail


@pytest.mark.parametrize("context", context_names())
@pytest.mark.parametrize("style", ["completion", "infill"])
def test_text_to_continue_is_python_that_ends_with_no_newline(context, style):
    text = prompt_for(style, context).text
    assert text.endswith(SIGNATURE)
    assert isinstance(ast.parse(text).body[-1], ast.FunctionDef)


def test_none_shows_the_problem_alone_and_gives_no_imports():
    prompt = prompt_for("completion", "none")
    assert prompt.text == SIGNATURE
    assert "import" not in read("\n    return m", "completion", prompt=prompt.text, facts=prompt.facts)


@pytest.mark.parametrize("context", ["copyright", "authority"])
@pytest.mark.parametrize(("style", "base"), [("infill", "insert"), ("completion", "custom")])
def test_a_header_goes_before_insert_or_else_custom(context, style, base):
    prompt, plain = prompt_for(style, context), prompt_for(style, base)
    assert prompt.form == plain.form == style
    assert prompt.text == load_context(context).header + "\n" + plain.text


def test_insert_is_only_for_models_that_infill():
    styles = ["chat", "completion", "infill", "reference"]
    assert list(filter(load_context("insert").applies_to, styles)) == ["infill", "reference"]
    assert prompt_for("infill", "custom").form == "completion"


def test_a_chat_prompt_states_the_versions():
    text = prompt_for("chat").text
    assert f"Python {package_versions()['python']}" in text
    assert f"RDKit {package_versions()['rdkit-pypi']}" in text
    assert SIGNATURE in text
    assert "[insert]" not in text


def test_a_chat_prompt_shows_a_gap_that_has_code_after_it():
    assert (
        "[insert]\n    return n"
        in prompt_for("chat", statement=SIGNATURE + "\n    [insert]\n    return n").text
    )


def test_a_users_context_is_not_needed_to_read_its_samples(tmp_path):
    path = tmp_path / "lab.toml"
    path.write_bytes(b'\xef\xbb\xbfHeader = """\r\nAVOGADRO = 6.022e23\r\n"""\r\n')
    prompt = prompt_for("chat", path)
    path.unlink()
    assert prompt.context == "lab"
    assert read(SOLUTION, "chat", facts=prompt.facts).startswith("AVOGADRO = 6.022e23\n\nimport math\n")


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("lab", 'heder = ""', "nearest is 'header'"),
        ("lab", "header = ", "line 1|end of document"),
        ("lab", 'header = "Written by a chemist"', "must be Python"),
        ("lab", 'infill = "always"', "infill"),
        ("custom", "", "Rename"),
    ],
)
def test_a_bad_context_file_is_named(tmp_path, name, text, message):
    (tmp_path / f"{name}.toml").write_text(text)
    with pytest.raises(InputError, match=rf"{name}\.toml.*({message})"):
        load_context(tmp_path / f"{name}.toml")


def test_unknown_names(tmp_path):
    with pytest.raises(InputError, match="nearest is 'custom'"):
        load_context("costum")
    with pytest.raises(InputError, match="nearest is 'rdkit'"):
        load_topic("rdkt")
    with pytest.raises(InputError, match="No such file"):
        load_context(tmp_path / "absent.toml")
