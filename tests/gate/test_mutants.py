import ast

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fumehood.gate.mutants import mutate


def mutants_of(body):
    return mutate(f"def f(a, b=2.5):\n    {body}\n", "f")


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("a * b", ["a / b"]),
        ("(a)  +  (b)", ["(a)  -  (b)"]),
        ("a*-b", ["a/-b", "a*b"]),
        ("a ** 2", ["a * 2", "a ** 3"]),
        ("a -= b", ["a += b"]),
        ("a < b <= c", ["a >= b <= c", "a < b > c"]),
        ("a is not b", ["a is b"]),
        ("a not in b or not c", ["a in b or not c", "a not in b and not c", "a not in b or  c"]),
        ("g(101325, 8.314, 0.0, True)", [
            "g(202650, 8.314, 0.0, True)", "g(101325, 16.628, 0.0, True)",
            "g(101325, 8.314, 1.0, True)", "g(101325, 8.314, 0.0, False)",
        ]),
        ("g('Å²', a / b)", ["g('Å²', a * b)"]),
        ("a * -1", ["a * 1"]),
        ("abs(a) < 1e-10", ["abs(a) >= 1e-10"]),
        ("tolerance = a * b", ["tolerance = a / b"]),
        ("epsilon = 0.5", ["epsilon = 1.0"]),
    ],
)  # fmt: skip
def test_each_mutant_has_one_slip(body, expected):
    assert [mutant.source.split("\n")[1][4:] for mutant in mutants_of(body)] == expected


@pytest.mark.parametrize(
    "body",
    [
        "return a",
        "solve(a, xtol=1e-12, maxiter=50, verbose=0)",
        "a.conv_tol = 1e-9",
        "a.sum(axis=-1)",
        "a + 'H'",
        "raise ValueError(a - 1)",
    ],
)
def test_changes_that_say_nothing_about_the_checks_are_not_made(body):
    assert mutants_of(body) == []


def test_an_operator_in_a_comment_is_not_the_operator():
    (mutant,) = mutants_of("(a  # not a - b\n     + b)")
    assert "(a  # not a - b\n     - b)" in mutant.source
    assert (mutant.line, mutant.diff) == (3, ("- + b)", "+ - b)"))


def test_names_survive_edits_elsewhere():
    before = {mutant.name for mutant in mutants_of("return {'H': 1.008}[a] * b")}
    after = {mutant.name for mutant in mutants_of("b = b / 7\n\n    return {'C': 12.011, 'H': 1.008}[a]*b")}
    assert "1.008 -> 2.016 in {'H': 1.008}" in before & after


def test_repeated_code_gets_names_of_its_own():
    assert [mutant.name for mutant in mutants_of("g(a + b, a + b)")] == [
        "+ -> - in a + b",
        "+ -> - in a + b #2",
    ]


EXPRESSIONS = st.recursive(
    st.sampled_from(["a", "Δ", "0", "1", "-2", "1e-3", "0x10", "True", "'é'"]),
    lambda inner: st.builds(
        str.format,
        st.sampled_from(
            ["({} * {})", "({}**{})", "({} # -\n- {})", "({} not in {})", "(not {} or -{})", "a[{}:{}]"]
        ),
        inner,
        inner,
    ),
    max_leaves=8,
)


@settings(max_examples=100)
@given(EXPRESSIONS)
def test_mutants_are_valid_and_distinct_in_name_and_differ_from_the_reference(expression):
    source = f"def f(a):\n    return {expression}\n"
    mutants = mutate(source, "f")
    assert len({mutant.name for mutant in mutants}) == len(mutants)
    assert ast.dump(ast.parse(source)) not in [ast.dump(ast.parse(mutant.source)) for mutant in mutants]
