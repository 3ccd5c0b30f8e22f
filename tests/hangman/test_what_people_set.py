"""Names, phrases and other alphabets."""

import pytest

from wordsieve import BadWord, IllegalGuess
from wordsieve.hangman import Dictionary, Game, Player, choose_goal, run
from wordsieve.hangman.host import settable_words


@pytest.mark.parametrize("goal", ["Monday", "January", "London", "David", "New Zealand", "y'all"])
def test_names_are_won(goal):
    assert run(Game(), Player(), goal).won


def test_only_the_guesser_of_an_open_game_knows_names():
    assert "london" in Game().position("lo_do_").candidates[0]
    assert "london" not in settable_words(Game(), 6)
    assert "london" not in Game(Dictionary(["lotdot"])).position("lo_do_").candidates[0]
    with pytest.raises(BadWord, match="closed"):
        Game(closed=True).parse_goal("london")


def test_a_run_counts_the_words_that_solve_shows():
    played, wrong = run(Game(), Player(), "Taylor Qwift"), ""
    for turn in played.turns:
        wrong += turn.letter * (not turn.hit)
        if turn.pattern.startswith("taylor") and "_" in turn.pattern:
            assert turn.words_left == len(Game().position(turn.pattern, wrong).candidates[1])
    assert played.turns[-1].words_left == 0


def test_the_phrases_of_a_dictionary_stay_whole():
    titles = ["the lion king", "the last wave", "big fish"]
    game = Game(Dictionary(titles), closed=True)
    assert game.position("___ _i__ _i__").candidates == (("the lion king",),)
    assert choose_goal(game, Player(), seed=1) in titles
    assert run(Game(Dictionary(titles)), Player(), "the king lion").turns[-1].pattern[4:8] == "king"


@pytest.mark.parametrize(
    ("accents", "pattern"), [("keep", "stra_e"), ("fold", "stra__e"), ("keep", "stra__e")]
)
def test_a_german_street_has_six_letters_or_seven(accents, pattern):
    game = Game(Dictionary.bundled("de", accents))
    found = game.position(pattern.replace("s", "_", pattern.count("__"))).candidates[0]
    assert {"straße", "strasse"} & set(found)


def test_a_missed_sharp_s_does_not_rule_out_s():
    assert "s" in Game(Dictionary.bundled("de", "fold")).position("____", "ß").untried


def test_a_letter_outside_the_alphabet_costs_no_life():
    assert Game().position("____", "жx").wrong == ("x",)
    with pytest.raises(IllegalGuess, match="not a letter of this game"):
        Game().start("____").after("ж")


def test_the_chance_of_winning_falls_with_the_lives_and_allows_for_unknown_words():
    chances = [
        Player().advise(Game(lives=lives).position("_a___")).win_probability for lives in (1, 3, 6)
    ]
    assert chances == sorted(chances)
    assert chances[0] < 0.3 < 0.6 < chances[-1] < 0.95
    assert Player().advise(Game(lives=26).position("_a___")).win_probability == 1
