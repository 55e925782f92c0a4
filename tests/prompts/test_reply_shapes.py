"""Right answers in generated wrappings, and replies that are not answers at all."""

import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fumehood.prompts.replies import MOST_CHARACTERS
from fumehood.prompts.syntax import top_level
from support.moles import SIGNATURE, job, prompt_for, read, read_generated

# What a body needs at the top level, and the body.
ANSWERS = [
    ("", "return m / M\n"),
    ("", "# by default, M > 0\nif M > 0:\n    return m / M\nraise ValueError('M (g/mol')\n"),
    ("", "n = (\n    m\n    / M\n)\n\nreturn n\n"),
    ("import operator\n", "return operator.truediv(m, M)\n"),
    ("def ratio(a, b):\n    return a / b\n", "return ratio(m, M)\n"),
]
WRONG = "def moles(m, M):\n    return m * M\n"
PROSE = [
    "",
    "Sure! Here's the function (it's short:",
    "## Answer\n\n- `m` is the mass\n- `M` is the molar mass",
    "We use n = m / M, by definition.",
    "If M is zero, it raises an error:",
    "Output: 2.0",
    "from the definition, import is not needed",
    '1. It "divides.\n   Then it returns.',
]
EXAMPLES = [
    "",
    "print(moles(1, 0))\n",
    "moles = moles(36, 18)\n",
    'if __name__ == "__main__":\n    input()\n',
]
DRAFTS = ["", f"<think>\n```python\n{WRONG}```\n</think>\n", f"Maybe\n{WRONG}No.</think>"]
ENDINGS = ["", f"<|im_end|>\n```python\n{WRONG}```", f"<|endoftext|>{WRONG}"]
FENCES = ["```python\n{}```", "```\n{}```", "~~~py\n{}~~~", "````Python\n{}````", "{}"]


@st.composite
def replies(draw):
    def pick(options):
        return draw(st.sampled_from(options))

    needs, body = pick(ANSWERS)
    signature = pick(
        ["", "def moles(m, M):\n", SIGNATURE + "\n", "def moles(m: float, M: float) -> float:\n"]
    )
    margin = pick(["    "] if "Return" in signature else ["    ", "  ", "\t"] if signature else ["", "    "])
    answer = signature + textwrap.indent(body, margin)
    example = pick(EXAMPLES)
    layouts = [[answer + "\n" + needs + example], [needs, answer, example], [answer, needs, example]]
    if signature or not margin or "def" not in needs:
        layouts.append([needs + "\n" + answer + "\n" + example])
    fence = pick(FENCES)
    list_margin = pick(["", "   "]) if fence != "{}" else ""
    parts = [pick(PROSE)]
    for code in filter(None, pick(layouts)):
        parts += [textwrap.indent(fence.format(code), list_margin), pick(PROSE)]
    return (pick(DRAFTS) + "\n\n".join(parts) + pick(ENDINGS)).replace("\n", pick(["\n", "\r\n"]))


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(reply=replies())
def test_a_right_answer_passes_in_any_wrapping(pool, reply):
    program = read(reply, "chat")
    assert program is not None
    assert pool.grade(job(program)).status == "passed", program


FRAGMENTS = [
    *"\n\n\n\t\r\0\f\\()[]:#'\"@é",
    *[
        "    ",
        '"""',
        "```",
        "```python",
        "~~~",
        "def moles(m, M):",
        "return m",
        "# end",
        "import os",
        "else:",
    ],
    *["<think>", "</think>", "[insert]", "x = 1", "moles(1)", "class A:", "global x", "lambda: ", "`"],
]
noise = st.lists(st.sampled_from(FRAGMENTS), max_size=25).map("".join)


@settings(max_examples=400, derandomize=True, deadline=None, database=None)
@given(text=noise)
def test_any_text_is_read_without_an_error(text):
    assert "".join(top_level(text)) == text
    for program in read(text, "chat"), read(text, "completion"), read_generated(text):
        assert program is None or program.startswith("import math\n")


@settings(max_examples=400, derandomize=True, deadline=None, database=None)
@given(text=noise, more=noise)
def test_what_follows_a_complete_reply_is_ignored(text, more):
    reply = "\n    return x * m / M\n" + text
    if prompt_for("completion").is_complete(reply):
        assert read_generated(reply + more) == read_generated(reply)


@pytest.mark.parametrize(
    "unit", ["(", "{x:", "`", '"""', "<think>\n", " ", "-", "x.", "```\nx\n", "`return x` "]
)
def test_a_runaway_reply_still_gives_the_answer_before_it(unit):
    junk = unit * (2 * MOST_CHARACTERS // len(unit))
    assert "return m / M" in read(f"```python\n{SIGNATURE}\n    return m / M\n```\n{junk}", "chat")
    assert "return m / M" in read_generated(f"\n    return m / M\n{junk}")


def test_reading_runs_nothing(tmp_path):
    touch = f"open({str(tmp_path / 'touched')!r}, 'w')"
    reply = f"X = {touch}\ndef moles(m, M={touch}):\n    return X\n"
    assert touch in read(reply, "chat")
    assert touch in read(reply, "completion")
    assert not list(tmp_path.iterdir())
