from fumehood.gate.findings import LIBRARY_FLOOR, Findings, summarize
from fumehood.gate.mutants import Mutant


def library(killed, survived):
    return [Findings("a", killed=killed), Findings("b", survivors=[Mutant("m", "")] * survived)]


def test_the_overall_floor_applies_only_where_asked():
    assert summarize(library(95, 5), LIBRARY_FLOOR)[1]
    assert summarize(library(94, 6))[1]
    text, is_sound = summarize(library(94, 6), LIBRARY_FLOOR)
    assert not is_sound
    assert "must kill 95%" in text


def test_a_share_just_under_the_floor_is_not_rounded_up_to_it():
    assert "9499 of 10000 mutants killed (94.9%)" in summarize(library(9499, 501), LIBRARY_FLOOR)[0]
