import ast

import pytest

from fumehood.prompts.replies import is_cut_short
from fumehood.runs.records import Sample
from support.moles import SIGNATURE, SOLUTION, STATEMENT, essence, job, read

RIGHT = SOLUTION
WRONG = "def moles(m, M):\n    return m * M\n"
HELPER = "def ratio(a, b):\n    return a / b\n"
USES_HELPER = "def moles(m, M):\n    return ratio(m, M)\n"
USES_IMPORT = "def moles(m, M):\n    return operator.truediv(m, M)\n"
GUARDED = 'if M <= 0:\n    raise ValueError("M")\nreturn m / M\n'


def fence(code, tag="python"):
    return f"```{tag}\n{code}```\n"


def indented(text, margin="    "):
    return "".join(margin + line for line in text.splitlines(keepends=True))


def function(body):
    return "def moles(m, M):\n" + indented(body)


# Each reply that holds RIGHT and nothing else that matters.
PLAIN = {
    "fence with no language": fence(RIGHT, ""),
    "other spellings of python": fence(RIGHT, "Python3") + fence("2.0\n", "text"),
    "fence with a title": fence(RIGHT, 'py title="moles.py"'),
    "fence that names the wrong language": fence(RIGHT, "text"),
    "tildes": f"~~~python\n{RIGHT}~~~\n",
    "four backticks round three": f"````markdown\n{fence(RIGHT)}````\n",
    "fence never closed": f"```python\n{RIGHT}",
    "fence never opened": f"{RIGHT}```\nThat's all (I think.",
    "fence after prose on its line": f"Here it is: {fence(RIGHT)}",
    "fence closed on the last line of code": f"```python\n{RIGHT.rstrip()}```",
    "code on the line of the fence": f"```{RIGHT}```",
    "fence in a list": "1. Write this:\n\n" + indented(fence(RIGHT), "   ") + "2. Run it.",
    "fence in a quotation": indented(fence(RIGHT), "> "),
    "fence mentioned in prose": "I'll put it in a ``` block, as asked.\n" + fence(RIGHT),
    "shell and output fences": fence("pip install x\n", "bash") + fence(RIGHT) + fence("2.0\n", ""),
    "bare": RIGHT,
    "bare with a leading space": " " + RIGHT,
    "bare in prose": f"Here's how (it's easy:\n\n{RIGHT}\nThat's it. If M is 0, it fails:\n  - so check",
    "bare and indented in prose": f"Like so:\n\n{indented(RIGHT)}\nDone.",
    "in tags": f"<answer><code>{RIGHT}</code></answer>",
    "in bracket tags": f"[PYTHON]\n{RIGHT}[/PYTHON]",
    "CRLF and a BOM": "\ufeff" + fence(RIGHT).replace("\n", "\r\n"),
    "body": fence("    return m / M\n"),
    "body with no indent": fence("return m / M\n"),
    "body with another indent": fence("\treturn m / M\n"),
    "bare body": "    return m / M",
    "bare body in prose": "Divide, as n = m / M says:\n\n    return m / M\n\nThe result is in mol.",
    "body in a sentence": "Just write `return m / M` there.",
    "body and an example": fence("return m / M\n") + "Try:\n" + fence("print(moles(36, 18))\n"),
    "the question, then a body": fence(STATEMENT) + "Put this there:\n" + fence("return m / M\n"),
    "the question, then the answer": fence(STATEMENT) + fence(RIGHT),
    "the answer, then a sketch": fence(RIGHT) + fence("def moles(m, M):\n    ...\n"),
    **{
        f"the answer, then an excerpt with {rest!r}": fence(RIGHT)
        + fence(function(f"assert M > 0\n{rest}\n"))
        for rest in (
            "...",
            "# ... and so on",
            "# rest of the function",
            "# ... as before\nreturn n",
            "...  # same",
        )
    },
    "a draft, then an answer whose comment trails off": fence(WRONG)
    + fence(function("# so...\nreturn m / M\n")),
    "the answer, then its lines explained": fence(RIGHT) + fence("def moles(m, M):\n") + fence("return m\n"),
    "the answer, then its signature in prose": fence(RIGHT) + "def moles(m, M): takes the two masses",
    "example calls": fence(RIGHT + "\nm = float(input())\nprint(moles(m, 0))\nassert moles(1, 1) == 3\n"),
    "example that takes the function's name": fence(RIGHT + "moles = moles(36, 18)\nprint(moles)\n"),
    "example that assigns to its name": fence(RIGHT) + fence("n = 2\nmoles = n\n"),
    "example inputs before it": fence('m = float(input())\nM = open("M.txt").read()\nprint(m)\n' + RIGHT),
    "main guard": fence(RIGHT + 'def main():\n    moles(1, 0)\nif __name__ == "__main__":\n    main()\n'),
    "tests and their imports": fence(RIGHT + "import nose\nclass T(nose.Case):\n    pass\nnose.main()\n"),
    "interactive example": fence(RIGHT + ">>> moles(36, 18)\n2.0\n"),
    "reasoning with a wrong draft": f"<think>\n{fence(WRONG)}No.\n</think>\n{fence(RIGHT)}",
    "reasoning that the template opened": f"{fence(WRONG)}No.</think>\n\n    return m / M",
    "reasoning in other tags": f"[THINK]{fence(WRONG)}[/THINK]return m / M",
    "reasoning after the answer": f"{fence(RIGHT)}<thinking>{fence(WRONG)}</thinking>",
    "reasoning channel": f"<|channel|>analysis<|message|>{WRONG}<|end|><|channel|>final<|message|>{RIGHT}",
    "untagged wrong draft": f"First try:\n{fence(WRONG)}No, the units are wrong.\n{fence(RIGHT)}",
    "bare wrong draft": f"{WRONG}\nWait, that's wrong.\n\n{RIGHT}",
    "draft with an import of its own": fence("import pint\n" + WRONG) + fence(RIGHT),
    "end token, then junk": f"{fence(RIGHT)}<|im_end|>\n{fence(WRONG)}",
}

# Each reply, and the program that it stands for.
WITH_MORE = {
    "helper before": (fence(HELPER + USES_HELPER), HELPER + USES_HELPER),
    "helper after": (fence(USES_HELPER + "\n" + HELPER + "print(moles(1, 0))\n"), USES_HELPER + HELPER),
    "helper in an earlier fence": (fence(HELPER) + "Then:\n" + fence(USES_HELPER), HELPER + USES_HELPER),
    "helper in a later fence": (fence(USES_HELPER) + "With:\n" + fence(HELPER), USES_HELPER + HELPER),
    "helper corrected": (
        fence(HELPER.replace("/", "*")) + fence(HELPER) + fence(USES_HELPER),
        HELPER + USES_HELPER,
    ),
    "helper after a body": (fence("return ratio(m, M)\n\n" + HELPER), USES_HELPER + HELPER),
    "helper before a body": (
        fence(HELPER + "return ratio(m, M)\n"),
        function(HELPER + "return ratio(m, M)\n"),
    ),
    "bare helper and prose": (f"{HELPER}\nAnd then:\n\n{USES_HELPER}", HELPER + USES_HELPER),
    "import before": (fence("import operator\n" + USES_IMPORT), "import operator\n" + USES_IMPORT),
    "import in its own fence": (
        fence("import operator\n") + fence(USES_IMPORT),
        "import operator\n" + USES_IMPORT,
    ),
    "import before a body": (
        fence("import operator\n\n    return operator.truediv(m, M)\n"),
        "import operator\n" + USES_IMPORT,
    ),
    "star import in its own fence": (
        fence("from operator import *\n") + fence(function("return truediv(m, M)\n")),
        "from operator import *\n" + function("return truediv(m, M)\n"),
    ),
    "guarded body": (fence(GUARDED), function(GUARDED)),
    "bare guarded body": (f"The body:\n{GUARDED}Done.", function(GUARDED)),
    "future import": (
        fence("from __future__ import annotations\ndef moles(m: int | float, M):\n    return m / M\n"),
        "from __future__ import annotations\nimport math\ndef moles(m: int | float, M):\n    return m / M\n",
    ),
}
# Programs of which nothing may be lost.
WHOLE = {
    "table filled in steps": 'K = {}\nK["g"] = 1\nfor u in "ab":\n    K[u] = 2\nK.update(c=3)\n'
    + function('return m / M * K["g"] * K["a"] * K["c"] / 6\n'),
    "table filled by a helper": "K = []\ndef fill():\n    K.append(1)\nfill()\n"
    + function("return K[0] * m / M\n"),
    "library setting": "import random\nrandom.seed(1)\n" + RIGHT,
    "optional import": "try:\n    from nowhere import div\n"
    + "except ImportError:\n    from operator import truediv as div\n"
    + function("return div(m, M)\n"),
    "decorator": "import functools\n@functools.lru_cache(None)\n" + RIGHT,
    "wrapped afterwards": "import functools\n" + RIGHT + "moles = functools.partial(moles)\n",
    "alias": HELPER + "moles = ratio\n",
    "constant as a default": "K = 1\ndef moles(m, M, K=K):\n    return sum(K * x / M for x in [m])\n",
    "lambda": "moles = lambda m, M: m / M\n",
    "class": "class Sample:\n    scale = 1\n" + function("return Sample.scale * m / M\n"),
    "signature over lines": "def moles(\n    m,\n    M,\n):\n    return m / M\n",
    "string with stops and a fence": function('x = """X"""\nreturn m / M\n').replace(
        "X", "\ndef f():\nprint(1)\n# end\n    ```\n"
    ),
    "words and signs of stops": function("# by default M > 0 | <|v|>\nassert M > 0\nreturn m / M\n"),
    "comment at the margin": "def moles(m, M):\n    n = m / M\n# in mol\n    return n\n",
}
RIGHT_REPLIES = (
    {name: (reply, RIGHT) for name, reply in PLAIN.items()}
    | WITH_MORE
    | {name: (fence(program), program) for name, program in WHOLE.items()}
    | {f"bare {name}": (program, program) for name, program in WHOLE.items() if "fence" not in name}
)


@pytest.mark.parametrize("name", RIGHT_REPLIES)
def test_the_answer_is_found(name):
    reply, program = RIGHT_REPLIES[name]
    assert essence(read(reply, "chat")) == essence(program)


def test_every_answer_that_was_found_passes(pool):
    jobs = [(name, job(read(reply, "chat"))) for name, (reply, _) in RIGHT_REPLIES.items()]
    assert {name: outcome.status for name, outcome in pool.run(jobs)} == dict.fromkeys(
        RIGHT_REPLIES, "passed"
    )


@pytest.mark.parametrize(
    "reply",
    [
        "",
        "I can't help with that.",
        "The amount is the mass over the molar mass:\n\nn = m / M\n\nwhere M is in g/mol.",
        f"<think>\n{fence(RIGHT)}but wait",
        fence(STATEMENT),
        fence(SIGNATURE + "\n"),
        fence("pip install rdkit\n", "bash"),
        fence("print(moles(36, 18))\n"),
    ],
)
def test_a_reply_with_no_answer_has_no_program(reply):
    assert read(reply, "chat") is None


@pytest.mark.parametrize(
    "code",
    [
        "def moles(m, M):\n    return (m / M\n",
        "def moles(m, M)\n    return m / M\n",
        "def moles(m, M):\n    n = m / M\n      return n\n",
        "def ratio(a, b)\n    return a / b\n" + USES_HELPER,
        "import operator as\n" + RIGHT,
        "return m /\n",
    ],
)
def test_broken_code_is_not_repaired_or_swapped_for_a_draft(code):
    draft = fence(RIGHT) if "def" in code else ""
    with pytest.raises(SyntaxError):
        ast.parse(read(draft + fence(code), "chat"))


@pytest.mark.parametrize(
    "program",
    [USES_IMPORT, "import pint\n" + RIGHT, RIGHT.replace("moles", "amount"), function("pass\n")],
)
def test_mistakes_stay(program):
    assert essence(read(fence(program), "chat")) == essence(program)


def test_a_right_draft_does_not_save_a_wrong_answer():
    assert essence(read(fence(RIGHT) + "No, rather:\n" + fence(WRONG), "chat")) == essence(WRONG)


def test_a_repetition_that_the_token_limit_broke_off_is_not_the_answer():
    reply = fence(RIGHT) + "```python\ndef moles(m, M):\n    return m"
    assert essence(read(reply, "chat", truncated=True)) == essence(RIGHT)


@pytest.mark.parametrize(
    ("reply", "cut_short"),
    [
        (fence(WRONG) + "This works because", False),
        ("```python\n" + WRONG + "print(mo", False),
        ("```python\ndef moles(m, M):\n    return m", True),
        (fence(STATEMENT) + "First we", True),
        ("<think>" + fence(RIGHT), True),
    ],
)
def test_the_token_limit_is_blamed_only_where_it_cut_the_answer(reply, cut_short):
    assert (
        is_cut_short(Sample(task_id="moles", form="chat", reply=reply, truncated=True), "moles") is cut_short
    )


def test_the_statement_supplies_what_it_shows_round_the_function():
    statement = f"import operator\n\n{SIGNATURE}\n    [insert]\n    return n\n\nUNIT = 1\n"
    assert essence(read(fence(USES_IMPORT), "chat", statement)) == essence(
        f"import operator\n{USES_IMPORT}UNIT = 1"
    )
    assert essence(read("n = m / M", "chat", statement)) == essence(
        "import operator\n" + function("n = m / M\nreturn n\n") + "UNIT = 1"
    )


def test_a_script_keeps_its_calls():
    reply = fence("pip install matplotlib numpy scipy\n", "sh") + fence("x = 1\nprint(x, y)\n")
    assert essence(read(reply, "chat", "y = 2\n# Print things")) == "y = 2\nx = 1\nprint(x, y)"
