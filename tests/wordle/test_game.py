import itertools

import pytest
from helpers import after

import wordsieve
from wordsieve import Clue, Game, WordLists
from wordsieve.wordle.game import broken_rule, feedback_for


@pytest.mark.parametrize(
    ("guess", "answer", "feedback"),
    [
        ("dodge", "foody", "YGBBB"),
        ("stunt", "total", "BYBBY"),
        ("geese", "those", "BBBGG"),
        ("added", "dread", "YYBYG"),
        ("adapt", "chara", "YBGBB"),
        ("error", "elder", "GBBBG"),
        ("balsa", "float", "BYYBB"),
        ("käfig", "kafig", "GBGGG"),
        ("KA\u0308FIG", "käfig", "GGGGG"),
        ("İLAÇ", "ilaç", "GGGG"),
        ("книга", "кошка", "GBBBG"),
        ("12", "21", "YY"),
        ("a" * 15, "b" * 14 + "a", "B" * 14 + "G"),
    ],
)
def test_feedback(guess, answer, feedback):
    assert wordsieve.score(guess, answer) == feedback


def test_candidates_respect_repeated_letters():
    assert after(Game("classic"), "sease:yyyyb").candidates == ("asset", "essay")


def test_other_legal_words_become_the_candidates():
    position = after(Game("classic"), "slate:bbbyg chirp:bbbgb")
    assert position.candidates == ("metre", "outre")
    assert position.is_off_list
    assert position.unlikely == ()
    today = after(Game("nyt"), "slate:bbbyg chirp:bbbgb")
    assert sorted(today.candidates + today.unlikely) == ["entre", "metre", "outre", "terre"]


@pytest.mark.parametrize(
    ("mode", "clue", "guess", "rule"),
    [
        ("hard", "cecum:gbybb", "candy", "it must contain 'c' 2 times"),
        ("hard", "alley:byybb", "slows", "it must contain 'l' 2 times"),
        ("hard", "tarse:bgbby", "eagle", None),
        ("hard", "alley:byybb", "falls", None),
        ("hard", "tarse:bgbby", "pagle", None),
        ("hard", "tarse:bgbby", "ahead", "letter 2 must be 'a'"),
        ("ultra-hard", "tarse:bgbby", "pagle", "'e' was yellow as letter 5"),
        ("ultra-hard", "tarse:bgbby", "cared", "the answer has no 'r'"),
        ("normal", "tarse:bgbby", "fuzzy", None),
    ],
)
def test_hard_modes(mode, clue, guess, rule):
    word, feedback = clue.split(":")
    assert broken_rule(guess, Clue(word, feedback.upper()), mode) == rule


def test_ultra_hard_allows_exactly_the_words_that_fit():
    words = ["".join(letters) for letters in itertools.product("abc", repeat=3)]
    for first, answer, guess in itertools.product(words, repeat=3):
        clue = Clue(first, feedback_for(first, answer))
        fits = feedback_for(first, guess) == clue.feedback
        assert (broken_rule(guess, clue, "ultra-hard") is None) == fits


@pytest.mark.parametrize("text", ["bbyby", "BBYBY", "00101", "..y-y", "x_yXY", "⬛⬜\ufe0f🟨⬛🟦"])
def test_spellings_of_feedback(text):
    assert Game().start().after("CRANE", text).clues == (Clue("crane", "BBYBY"),)


def test_a_win_with_an_unknown_word_is_believed_only_if_it_fits():
    assert after(Game(), "crane:bbbbb zzzzz:ggggg").is_solved
    with pytest.raises(wordsieve.ContradictoryClues):
        after(Game(), "crane:gbbbb zzzzz:ggggg")


def test_candidates_are_heaviest_first_with_their_probabilities():
    position = Game(WordLists({"aa": 1, "cc": 2, "bb": 1}, ["dd"])).start()
    assert list(position.probabilities.items()) == [("cc", 0.5), ("aa", 0.25), ("bb", 0.25)]
    assert position.unlikely == ("dd",)


def test_on_guarded_lists_a_lone_candidate_is_not_certain():
    position = Game(WordLists({"aa": 3}, {"bb": 1}, guarded=True)).start()
    assert (position.chance("aa"), position.chance("bb"), position.chance("cc")) == (0.75, 0.25, 0)
