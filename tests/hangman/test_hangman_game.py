import unicodedata

import pytest

from wordsieve import BadFeedback, BadWord, ContradictoryClues, IllegalGuess
from wordsieve.hangman import Dictionary, Game
from wordsieve.hangman.game import reveal_at

HANG = Game(Dictionary(["hangers", "hangman", "hangout", "hangups", "don't", "don", "t"]))


def test_a_blank_cannot_hold_a_letter_already_guessed():
    assert HANG.position("hang___").candidates == (("hangers", "hangout", "hangups"),)
    assert HANG.position("HANG___", "E, e u").candidates == ((),)


def test_only_new_letters_cost_a_life():
    assert HANG.position("hang___", "zzZ3 ?").lives_left == 5


def test_the_pattern_must_not_show_a_wrong_letter():
    with pytest.raises(ContradictoryClues, match="'g' is among the wrong letters"):
        HANG.position("hang___", "g")


@pytest.mark.parametrize(
    ("goal", "pattern", "parts"),
    [
        ("wi-fi", "__-__", ["__", "__"]),
        ("Don’t!", "___'_!", ["___'_"]),
        (' 4  "to" go. ', '4 "__" __.', ["__", "__"]),
    ],
)
def test_all_but_the_letters_are_shown_from_the_start(goal, pattern, parts):
    position = HANG.start(goal)
    assert (position.pattern, [part.pattern for part in position.parts]) == (pattern, parts)


def test_a_letter_counts_across_the_words():
    game = Game(Dictionary(["at", "it", "cat", "cot"]))
    assert game.position("__ _a_").candidates == (("it",), ("cat",))


@pytest.mark.parametrize("guess", ["h", "z", "3", "?", "_", "", "hang"])
def test_what_is_no_new_letter_is_refused(guess):
    with pytest.raises(IllegalGuess):
        HANG.position("hang___", "z").after(guess)


def test_a_guess_at_the_whole_word():
    position = HANG.position("hang___").after("hangers")
    assert (position.lives_left, position.candidates) == (5, (("hangout", "hangups"),))
    assert position.after("hangout", "hangout").is_solved


@pytest.mark.parametrize("pattern", ["hange_", "hango__", "bange__", "_______"])
def test_feedback_must_follow_from_the_guess(pattern):
    with pytest.raises(ContradictoryClues):
        HANG.position("hang___").after("e", pattern)


def test_places_count_letters_alone():
    assert reveal_at("_i-_i", "f", [3]) == "_i-fi"
    with pytest.raises(BadFeedback):
        reveal_at("_i-_i", "f", [2])


@pytest.mark.parametrize("form", ["NFC", "NFD"])
@pytest.mark.parametrize(("accents", "fits"), [("fold", ("café",)), ("keep", ())])
def test_accents(form, accents, fits):
    game = Game(Dictionary([unicodedata.normalize(form, "café")], accents=accents))
    assert game.position("___e").candidates == (fits,)
    assert game.position(unicodedata.normalize(form, "___É")).candidates == (("café",),)


@pytest.mark.parametrize(
    ("language", "words", "pattern", "fits"),
    [
        ("de", ["strafe", "Straße"], "stra_e", ("strafe", "straße")),
        (None, ["strafe", "straße"], "STRAẞ_", ("straße",)),
        ("es", ["año", "ano", "aún"], "_n_", ("ano",)),
        ("es", ["año", "ano", "aún"], "_u_", ("aún",)),
        ("tr", ["KIR", "KİR"], "_I_", ("kır",)),
        ("tr", ["KIR", "KİR"], "_İ_", ("kir",)),
    ],
)
def test_languages_have_their_own_letters(language, words, pattern, fits):
    assert Game(Dictionary(words, language=language)).position(pattern).candidates == (fits,)


@pytest.mark.parametrize("goal", ["", "123", "a_b", "дом", "a" * 64, "a\x1bb"])
def test_bad_goals(goal):
    with pytest.raises(BadWord):
        HANG.parse_goal(goal)
