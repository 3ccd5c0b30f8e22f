"""Patterns as people write them."""

import pytest

from wordsieve import ContradictoryClues
from wordsieve.hangman import Game


@pytest.mark.parametrize(
    ("typed", "pattern", "noticed"),
    [
        ("_ a _ _ a _", "_a__a_", False),
        ("?a??a?", "_a__a_", True),
        (".a..a.", "_a__a_", True),
        ("-a--a-", "_a__a_", True),
        ("*a**a*", "_a__a_", True),
        ("- a - - a -", "_a__a_", True),
        ("…a", "___a", True),
        ("6", "______", False),
        ("3 7", "___ _______", False),
        ("(2-2)", "__-__", False),
        ("_ e _   _ e a _", "_e_ _ea_", False),
        ("_ e _ / _ e a _", "_e_ _ea_", False),
        ("_e_ / _ea_", "_e_ _ea_", False),
        ("__-__", "__-__", False),
        ("_ ___ _", "_ ___ _", False),
        ("___ ___?", "___ ___?", False),
        ("well-known", "well-known", False),
    ],
)
def test_blanks(typed, pattern, noticed, caplog):
    assert Game().position(typed).pattern == pattern
    assert bool(caplog.records) == noticed


def test_an_exact_pattern_is_not_read_again():
    assert Game().position("x-z", exact=True).is_solved


@pytest.mark.parametrize("typed", ["_ a _ _ a _", "?a??a?", "-a--a-"])
def test_an_update_may_be_written_in_those_ways(typed):
    assert Game().start("______").updated(typed, "a").pattern == "_a__a_"


def test_an_update_keeps_the_life_that_a_whole_word_cost():
    position = Game().position("_a_").after("cat").updated("ba_", "b")
    assert (position.wrong, position.lives_left) == (("cat",), 5)
    with pytest.raises(ContradictoryClues):
        position.updated("baa", "a")


def test_an_update_cannot_show_a_letter_that_missed():
    with pytest.raises(ContradictoryClues, match="among the wrong letters"):
        Game().position("_a_", "n").updated("_an", "t")
