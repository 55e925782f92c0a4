from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fumehood.errors import InputError
from fumehood.problems.entailment.bank import NONE_OPTION, wording
from fumehood.problems.entailment.experiments import EXPERIMENTS, unparaphrased
from fumehood.problems.entailment.paraphrases import COLUMNS, read_paraphrases
from fumehood.problems.entailment.sources import BUNDLED, load_bank, load_items
from fumehood.problems.options import ProblemOptions
from support.banks import bank_rows, variants, write_csv

BANK = load_bank(None)
CLAIMS = {claim.id: claim for claim in BANK.claims}
PARAPHRASES = read_paraphrases(BUNDLED / "paraphrases.csv", BANK)[0]


def items_of(**options):
    return load_items(load_bank(options.get("data")), ProblemOptions(**options))


def test_the_experiments_are_those_of_table_1():
    assert Counter(each.group for each in EXPERIMENTS.values()) == {0: 2, 1: 6, 2: 3, 3: 3, 4: 3, 5: 3}
    assert [EXPERIMENTS[number].name for number in (2, 7, 9, 14, 15, 20)] == [
        "para+random",
        "none+level2-para",
        "orig+level1",
        "para+level3",
        "orig+level1-para",
        "para+level3-para",
    ]
    assert [number for number, each in EXPERIMENTS.items() if not each.needs_paraphrases] == [
        1,
        3,
        4,
        5,
        9,
        10,
        11,
    ]


@settings(max_examples=4)
@given(st.integers(), st.sampled_from(["paper", "strict"]))
def test_no_item_repeats_an_option_or_loses_a_right_one(seed, construction):
    items = items_of(item_seed=seed, construction=construction)
    assert len({item.id for item in items}) == len(items) == len(BANK.claims) * 20 * 4
    for item in items:
        own = [each.text for each in CLAIMS[item.claim_id].propositions]
        right = {"orig": own, "para": [PARAPHRASES[wording(text)] for text in own], "none": []}
        assert len(set(item.options)) == item.n_options
        assert sorted(item.options[at] for at in item.gold) == sorted(
            right[EXPERIMENTS[item.experiment].right]
        )


def test_the_papers_way_offers_own_variants_and_then_true_propositions_of_other_claims():
    true = {each.text for each in BANK.propositions}
    for item in items_of(experiments=(10,), option_counts=(7,)):
        assert set(item.options) - true == {each.variants[1] for each in CLAIMS[item.claim_id].propositions}


def test_group_0_offers_only_true_statements_and_group_1_only_false_ones():
    offered = {
        1: {each.text for each in BANK.propositions},
        5: {each.variants[2] for each in BANK.propositions},
    }
    assert all(set(item.options) <= offered[item.experiment] for item in items_of(experiments=(1, 5)))


def test_strict_never_offers_a_proposition_beside_its_variant_but_still_offers_variants():
    for item in items_of(construction="strict", experiments=(9,)):
        offered = set(item.options)
        assert not any(each.text in offered and offered & set(each.variants) for each in BANK.propositions)
        assert any(each.variants[0] in offered for each in BANK.propositions) == bool(item.gold)


@pytest.mark.parametrize("construction", ["paper", "strict"])
def test_items_differ_from_their_counterparts_in_one_way_only(construction):
    items = {
        (item.claim_id, item.experiment, item.n_options): item for item in items_of(construction=construction)
    }
    original = {text: key for key, text in PARAPHRASES.items()}
    for (claim, number, count), item in items.items():
        experiment = EXPERIMENTS[number]
        assert set(item.options) <= set(items[claim, number, 15].options)
        assert [original.get(text, wording(text)) for text in item.options] == [
            wording(text) for text in items[claim, unparaphrased(experiment).id, count].options
        ]
        wrong = [text for at, text in enumerate(item.options) if at not in item.gold]
        assert {text in original for text in wrong} == {experiment.wrong_paraphrased}


def test_an_item_depends_on_the_seed_and_not_on_what_else_is_built():
    some = {"experiments": (9,), "option_counts": (7,), "limit": 4}
    assert set(items_of(**some)) < set(items_of())
    assert items_of(**some) != items_of(**some, item_seed=1)


def test_none_is_last_unless_it_is_shuffled():
    last = items_of(experiments=(9,), option_counts=(5,))
    shuffled = items_of(experiments=(9,), option_counts=(5,), none_position="shuffled")
    assert {item.shown.index(NONE_OPTION) for item in last} == {5}
    assert {item.shown.index(NONE_OPTION) for item in shuffled} == set(range(6))
    for before, item in zip(last, shuffled, strict=True):
        assert (item.options, item.gold) == (before.options, before.gold)
        right = {item.options[at] for at in item.gold} or {NONE_OPTION}
        assert {item.shown[number - 1] for number in item.numbers(item.gold)} == right


def test_a_claims_own_text_and_a_shared_variant_are_kept_out(tmp_path):
    rows = bank_rows(9)
    rows[1][2] = rows[0][2]
    bank = write_csv(tmp_path / "bank.csv", [["salt 3 can melt", "none"], *rows])
    for item in items_of(data=bank):
        assert len(set(item.options)) == item.n_options
        assert item.claim_id != "1" or "Salt 3 can melt." not in item.options


def test_paraphrases_that_collide_are_not_used(tmp_path):
    bank = write_csv(tmp_path / "bank.csv", bank_rows())
    true, false = "Salt 0 can melt.", variants("Salt 0 can melt.")
    bad = {
        false[0]: true,
        false[1]: "Same.",
        false[2]: "same",
        true: "",
        "Salt 1 can melt.": bank_rows()[0][0],
    }
    rows = [[text, bad.get(text, f"Truly, {text}"), "m"] for text in load_bank(bank).statements]
    items = items_of(data=bank, paraphrases=write_csv(tmp_path / "p.csv", rows, COLUMNS))
    assert len(items) == 10 * 20 * 4
    assert "paraphrased by m (5 of 80 statements keep their words)" in items[0].bank
    offered = {text for item in items if item.experiment >= 18 for text in item.options}
    assert {text for text in offered if not text.startswith("Truly")} == set(bad)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"experiments": (21,)}, "no experiment 21"),
        ({"experiments": (2,)}, "Experiment 2 needs paraphrases"),
        ({"option_counts": (0,)}, "between 1 and"),
        ({"option_counts": (1,)}, "has 2 propositions, which do not fit"),
        ({"option_counts": (30,)}, "too small for 30 options"),
        ({"paraphrases": BUNDLED / "paraphrases.csv"}, "has no row for 80"),
    ],
)
def test_what_cannot_be_built_is_refused(tmp_path, options, message):
    with pytest.raises(InputError, match=message):
        items_of(data=write_csv(tmp_path / "bank.csv", bank_rows()), **options)
