import json
from statistics import mean, median, stdev

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.metrics import precision_recall_fscore_support

from fumehood.scores.entailment import entailment_scores
from support.banks import entailment_verdicts

COUNTS = (5, 7, 10, 15)


def scores_of(verdicts):
    [scores] = entailment_scores(iter(verdicts)).values()
    return scores


def wrong_if(condition):
    return lambda prompt: "no idea" if condition(prompt.facts) else prompt.reference


@settings(max_examples=15)
@given(st.integers(0, 2**32), st.floats(0, 1), st.integers(1, 8), st.sampled_from(["last", "shuffled"]))
def test_scores_agree_with_scikit_learn(seed, eagerness, claims, none_position):
    generator = np.random.default_rng(seed)
    labels = {}

    def answer(prompt):
        facts = prompt.facts
        truth = [at in facts["gold"] for at in range(facts["n_options"])]
        truth.insert(facts["none_index"], not facts["gold"])
        readable = generator.random() > 0.2
        chosen = [bool(readable and draw < eagerness) for draw in generator.random(len(truth))]
        labels.setdefault((facts["experiment"], facts["n_options"]), []).extend(
            zip(truth, chosen, strict=True)
        )
        return json.dumps({at: {"entails": yes} for at, yes in enumerate(chosen, 1)}) if readable else "Hm."

    scores = scores_of(
        entailment_verdicts(answer, experiments=(3, 9), limit=claims, none_position=none_position)
    )
    f1 = {}
    for cell, pairs in labels.items():
        expected = precision_recall_fscore_support(*np.transpose(pairs), average="binary", zero_division=0)[
            :3
        ]
        assert [scores.measure(name, cell).value for name in ("precision", "recall", "f1")] == pytest.approx(
            expected
        )
        f1[cell] = float(expected[2])
    for experiment in (3, 9):
        assert scores.median_f1(experiment).value == pytest.approx(median(f1[experiment, n] for n in COUNTS))
        assert scores.deviation_f1(experiment) == pytest.approx(stdev(f1[experiment, n] for n in COUNTS))
    assert scores.more_options_effect().value == pytest.approx(mean(f1[e, 15] - f1[e, 5] for e in (3, 9)))


def test_the_prefix_rule_beats_the_papers_construction_and_not_the_strict_one():
    paper, strict = (
        scores_of(entailment_verdicts(experiments=(9,), construction=name)) for name in ("paper", "strict")
    )
    assert paper.baseline_f1("prefix", 9) > 0.9
    assert strict.baseline_f1("prefix", 9) <= strict.baseline_f1("select_all", 9) < 0.5


@pytest.mark.parametrize(
    ("condition", "effects"),
    [
        (lambda facts: False, [0, 0, 0]),
        (lambda facts: facts["n_options"] == 15, [-1, 0, 0]),
        (lambda facts: facts["experiment"] in (2, 6), [0, -1, 0]),
        (lambda facts: facts["experiment"] in (3, 6), [0, 0, -1]),
    ],
)
def test_each_effect_sees_its_own_weakness_only(condition, effects):
    scores = scores_of(entailment_verdicts(wrong_if(condition), experiments=(1, 2, 3, 6), limit=6))
    measured = [scores.more_options_effect(), scores.paraphrase_effect(), scores.only_wrong_effect()]
    assert [(each.low, each.value, each.high) for each in measured] == [(size,) * 3 for size in effects]


def test_an_effect_needs_both_of_its_sides():
    scores = scores_of(entailment_verdicts(experiments=(3, 12), option_counts=(5,), limit=2))
    assert scores.more_options_effect() is scores.paraphrase_effect() is scores.only_wrong_effect() is None
    assert scores.deviation_f1(3) is None
    assert (scores.median_f1(3).low, scores.median_f1(3).high) == (0, 1)


def test_intervals_resample_claims_so_more_samples_of_them_add_nothing():
    verdicts = entailment_verdicts(wrong_if(lambda facts: int(facts["claim_id"]) % 2), experiments=(3,))
    recall = scores_of(verdicts).measure("recall", (3, 5))
    half_width = 1.96 * (0.25 / 30) ** 0.5
    assert (recall.low, recall.value, recall.high) == pytest.approx(
        (0.5 - half_width, 0.5, 0.5 + half_width), abs=0.03
    )
    assert scores_of(verdicts[::-1] * 5).measure("recall", (3, 5)) == recall


def test_an_unfinished_run_is_scored_on_what_it_has():
    verdicts = entailment_verdicts(experiments=(1, 9), limit=6)
    scores = scores_of([verdict for verdict in verdicts if verdict.facts["experiment"] == 1] + verdicts[-1:])
    assert scores.option_counts(9) == [15]
    assert (scores.median_f1(9).low, scores.median_f1(9).value) == (1, 1)


def test_temperatures_are_not_pooled():
    verdicts = entailment_verdicts(experiments=(1,), limit=1)
    warm = [verdict.model_copy(update={"temperature": 0.5}) for verdict in verdicts]
    assert [setting.temperature for setting in entailment_scores(warm + verdicts)] == [None, 0.5]
