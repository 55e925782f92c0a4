import ast

import pytest

from fumehood.prompts.replies import is_cut_short
from fumehood.runs.records import Sample
from support.moles import SIGNATURE, SOLUTION, essence, job, prompt_for, read, read_generated

HELPER = "def ratio(a, b):\n    return a / b\n"
USES_HELPER = "def moles(m, M):\n    return ratio(m, M)\n"
GUARDED = "def moles(m, M):\n    if M <= 0:\n        raise ValueError\n    return m / M\n"
TWO_STEPS = "def moles(m, M):\n    n = m / M\n    return n\n"
END_TOKENS = [
    "<|endoftext|>",
    "<|file_separator|>",
    "<|file_sep|>",
    "<file_sep>",
    "<|endofmask|>",
    "<EOT>",
    "</s>",
    "<|im_end|>",
    "<|fim_pad|>",
    "<｜end▁of▁sentence｜>",
]

# What a model writes after the docstring, and the program that it stands for.
GENERATED = [
    ("\n    return m / M", SOLUTION),
    ("\r\n    return m / M\r\n# end\r\n    junk(", SOLUTION),
    ("  # in mol\n\n    return m / M\n", SOLUTION),
    ("\n    return m / M\n# end\n\ndef moles(m, M):\n    return 0\n", SOLUTION),
    ("\n    return m / M\n\ndef moles(m, M):\n    return 0\n", SOLUTION),
    ("\n    return m / M\n\nprint(moles(1, 0))\n", SOLUTION),
    ("\n    return m / M\n\ndef broken(a, b:\n    retu", SOLUTION),
    ("\n    return m / M\n```\nThat's how it's done.", SOLUTION),
    ("\n    n = m / M\n# endothermic or not, by default\n    # end\n    return n\n", TWO_STEPS),
    ("\n    n = (m /\nM)\n    return \\\nn\nclass Next:\n", TWO_STEPS),
    ("\n    return ratio(m, M)\n\n" + HELPER + "\nprint(1)\nprint(2)\n", USES_HELPER + HELPER),
    ("\n    return ratio(m, M)\n\ndef other():\n    pass\n\n" + HELPER, USES_HELPER + HELPER),
    (
        "\n    return K[0] * m / M\nK = []\nK.append(1)\nprint(moles(1, 0))\nK.clear()\n",
        "def moles(m, M):\n    return K[0] * m / M\nK = []\nK.append(1)",
    ),
    (
        '\n    s = """\ndef f():\nprint(1)\n"""\n    assert M > 0 | 0\n    return m / M\n',
        'def moles(m, M):\n    s = """\ndef f():\nprint(1)\n"""\n    assert M > 0 | 0\n    return m / M\n',
    ),
    *((f"\n    return m / M{token}\n    junk(", SOLUTION) for token in END_TOKENS),
]
# Text for [insert], from a samples file.
INSERTED = [
    ("    return m / M\n", SOLUTION),
    ("return m / M", SOLUTION),
    ("\n\n  return m / M", SOLUTION),
    ("\treturn m / M", SOLUTION),
    ("n = m / M\n    return n", TWO_STEPS),
    ("n = m / M\nreturn n\n\nprint(moles(1, 0))", TWO_STEPS),
    ("# divide\n    n = m / M\n    return n", TWO_STEPS),
    ("if M <= 0:\n        raise ValueError\n    return m / M", GUARDED),
    ("if M <= 0:\n    raise ValueError\nreturn m / M", GUARDED),
    ("    return ratio(m, M)\n\n\n" + HELPER, USES_HELPER + HELPER),
    ("return ratio(m, M)\n\n\n" + HELPER, USES_HELPER + HELPER),
    ("    return m / M\n\ndef moles(m, M):\n    return 0\n", SOLUTION),
    ("    return m / M\n<|endoftext|>junk(", SOLUTION),
    (SOLUTION, SOLUTION),
    (HELPER + "\n" + USES_HELPER, HELPER + USES_HELPER),
    ("import os\n\n" + SOLUTION, "import os\n" + SOLUTION),
    (f"Here's the code:\n```python\n{SOLUTION}```\n", SOLUTION),
    ("```python\n    return m / M\n```\n", SOLUTION),
]


@pytest.mark.parametrize(("reply", "program"), GENERATED)
def test_a_completion_is_cut_at_its_end(reply, program):
    assert essence(read_generated(reply)) == essence(program)


@pytest.mark.parametrize(("reply", "program"), GENERATED)
def test_stopping_early_never_changes_the_program(reply, program):
    prompt = prompt_for("completion")
    ends = [end for end in range(len(reply)) if prompt.is_complete(reply[:end])]
    ends += [reply.index(stop) for stop in prompt.stop if stop in reply]
    assert {essence(read_generated(reply[:end])) for end in [*ends, None]} == {essence(program)}


@pytest.mark.parametrize(
    ("text", "complete"),
    [
        ("\n    return m / M\n\nd", True),
        ("\n    return m / M\n# end\n", True),
        ("\n    return m / M\n# end", False),
        ("\n    return m / M\n\n", False),
        ("\n    return ratio(m, M)\n\ndef ratio(a, b):\n    return a", False),
        ("\n    return np.divide(m, M)\n" + "print(1)\n" * 5, True),
    ],
)
def test_generation_goes_on_only_while_more_could_matter(text, complete):
    assert prompt_for("completion").is_complete(text) is complete


@pytest.mark.parametrize(("reply", "program"), INSERTED)
def test_text_for_the_gap_is_fitted_to_it(reply, program):
    assert essence(read(reply, "completion")) == essence(program)


@pytest.mark.parametrize(("reply", "program"), [case for case in INSERTED if case[0][0] not in "\n#"])
def test_a_server_may_begin_on_the_next_line(reply, program):
    assert essence(read_generated(reply)) == essence(program)


def test_every_completion_passes(pool):
    programs = {read_generated(reply) for reply, _ in GENERATED}
    programs |= {read(reply, "completion") for reply, _ in INSERTED}
    outcomes = dict(pool.run((program, job(program)) for program in programs))
    assert {program: outcome.status for program, outcome in outcomes.items()} == dict.fromkeys(
        programs, "passed"
    )


@pytest.mark.parametrize(
    "reply", ["", "\n", "\n    # to do\n", "\n\ndef other():\n    return 1\n", "<|endoftext|>x"]
)
def test_an_empty_body_is_no_code(reply):
    assert read_generated(reply) is None


@pytest.mark.parametrize(("ending", "cut_short"), [("\n# Example:\n#  m =", False), ("    # then", True)])
def test_the_token_limit_is_not_blamed_for_cutting_comments_after_the_function(ending, cut_short):
    sample = Sample(task_id="moles", form="completion", reply="\n    return m\n" + ending, truncated=True)
    assert is_cut_short(sample, "moles") is cut_short


def test_a_models_own_bad_indent_is_not_repaired():
    with pytest.raises(IndentationError):
        ast.parse(read_generated("\n      return m / M\n"))


def test_only_a_model_that_saw_the_text_after_the_gap_gets_it():
    statement = 'def moles(m, M):\n  """Amount."""\n  [insert]\n  return n\n'
    assert essence(read_generated("\n  n = m / M\n  ", "infill", "insert", statement)) == essence(TWO_STEPS)
    assert essence(read("    n = m / M\n", "completion", statement)) == essence(TWO_STEPS)
    assert "return" not in read_generated("\n  n = m / M\n", statement=statement)


@pytest.mark.parametrize(
    "statement",
    [
        SIGNATURE,
        SIGNATURE + "\n[insert]",
        "def moles(m, M):\n",
        SIGNATURE.replace("\n", "\r\n") + "\r\n    [insert]",
    ],
)
def test_the_gap_is_found_however_the_statement_marks_it(statement):
    assert essence(read_generated("\n    return m / M", statement=statement)) == essence(SOLUTION)
    assert essence(read("return m / M", "completion", statement)) == essence(SOLUTION)


def test_a_gap_within_a_line():
    statement = "def moles(m, M):\n    return [insert] / M\n"
    assert essence(read_generated(" m", "infill", "insert", statement)) == essence(SOLUTION)
    assert essence(read("m", "completion", statement)) == essence(SOLUTION)


def test_a_script_runs_to_the_end_marker():
    program = read_generated(
        " wave\nx = 1\ndef f():\n    pass\nprint(x)\n# end\ny = 2", statement="# Plot a sine"
    )
    assert essence(program) == essence("x = 1\ndef f():\n    pass\nprint(x)")


def test_a_solution_is_run_as_it_is():
    assert read(SOLUTION + "print(1)\r\n", "solution") == SOLUTION + "print(1)\r\n"
