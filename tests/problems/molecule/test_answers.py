import pytest
from hypothesis import given
from hypothesis import strategies as st

from fumehood.problems.molecule.answers import find_name, find_smiles, normalise_name
from fumehood.problems.molecule.questions import molecules

SHAPES = [
    "{}",
    " {}.\n",
    "`{}`",
    "**{}**",
    '"{}"',
    "```\n{}\n```",
    "Here it is:\n```text\n{}\n```\nIt is a **small** molecule.",
    "The answer is {}.",
    "Answer: {}",
    "**Final answer:** `{}`",
    "This molecule is **{}**, a common reagent.",
    "The one you want is:\n\n{}",
    "{}\n\nIt is a **common** reagent.",
    "It might be `CN`.\nAnswer: {}",
]


@pytest.mark.parametrize(
    "shape", [*SHAPES, "SMILES: {}", "The SMILES of **that acid** is {}", "{} (neutral)"]
)
def test_every_bundled_smiles_is_found_in_this_shape(shape):
    for molecule in molecules().values():
        assert find_smiles(shape.format(molecule.smiles)) == molecule.smiles


@pytest.mark.parametrize(
    "shape",
    [*SHAPES, "IUPAC name: {}", "The name of `CCO` is {}.", "{} (a solvent)", "{}, also called spirit"],
)
def test_every_bundled_name_is_found_in_this_shape(shape):
    for molecule in molecules().values():
        assert find_name(shape.format(molecule.name)) == molecule.name


@pytest.mark.parametrize("reply", ["", "I cannot say", "No such molecule exists.", "```\n```"])
def test_prose_is_not_a_smiles(reply):
    assert find_smiles(reply) is None


def test_a_list_of_guesses_counts_as_its_first():
    assert find_smiles("CCC\nCCO\nCCN") == "CCC"
    assert find_name("propane\nethanol") == "propane"
    assert normalise_name(find_name("propane or ethanol")) != "ethanol"


@pytest.mark.parametrize(
    ("first", "second", "same"),
    [
        ("2-(Acetyloxy)benzoic  acid", "2‐acetyloxybenzoic acid", True),
        ("β-naphthol", "beta naphthol", True),
        ("2,2′-bipyridine", "2, 2'-bipyridine", True),
        ("dimethyl sulphoxide", "dimethylsulfoxide", True),
        ("(2R)-butan-2-ol", "(2S)-butan-2-ol", False),
        ("1,2-dichlorododecane", "12-dichlorododecane", False),
        ("propan-1-ol", "propan-2-ol", False),
    ],
)
def test_names_match_apart_from_typography(first, second, same):
    assert (normalise_name(first) == normalise_name(second)) == same


@given(
    st.lists(st.sampled_from([*'`*"\n :.()[]C1', "is", "Answer", "SMILES", "name", "```", "\\boxed{", "}"]))
)
def test_what_is_found_comes_from_the_reply_and_a_smiles_is_one_word(pieces):
    reply = "".join(pieces)
    assert (find_name(reply) or "") in reply
    if (smiles := find_smiles(reply)) is not None:
        assert smiles in reply and smiles.split() == [smiles]
