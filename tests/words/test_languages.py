import sys

import pytest

import wordsieve
from wordsieve import BadOption, Game, IllegalGuess, Player, WordLists
from wordsieve.words.alphabets import Alphabet
from wordsieve.words.languages import frequency_list


@pytest.mark.parametrize(("accents", "feedback"), [("keep", "GBGGG"), ("fold", "GGGGG")])
def test_accents_in_feedback(accents, feedback):
    assert wordsieve.score("käfig", "kafig", accents=accents) == feedback


def test_a_meets_a_green_a_with_a_tilde_in_hard_mode():
    lists = WordLists(["irmão", "avião", "vital", "forte"], language="pt")
    position = Game(lists, mode="hard").start().after("IRMAO", "ybbgg")
    assert (position.clues[0].guess, position.candidates) == ("irmão", ("avião",))
    position.check("aviao")
    with pytest.raises(IllegalGuess):
        position.check("forte")
    assert Player().guess(position) == "avião"


def test_words_that_fold_together_are_one():
    assert WordLists({"cote": 1, "côté": 3}, ["coté"], language="fr").legal == ("côté",)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("language", "typed", "word"),
    [
        ("de", "KÄFIG", "käfig"),
        ("de", "groß", "gross"),
        ("de", "GRÖßE", "größe"),
        ("el", "μαΐου", "μαΐου"),
        ("no", "kjøpe", "kjøpe"),
        ("tl", "bahay", "bahay"),
        ("es", "arbol", "árbol"),
        ("es", "SEÑOR", "señor"),
        ("fr", "ecole", "école"),
        ("fr", "cœur", "coeur"),
        ("pt", "irmao", "irmão"),
        ("fr", "temps", "temps"),
        ("it", "citta", "città"),
        ("nl", "fiets", "fiets"),
        ("ru", "ЖИЗНЬ", "жизнь"),
        ("tr", "KADIN", "kadın"),
    ],
)
def test_languages(language, typed, word):
    game = Game(WordLists.of_language(language))
    played = wordsieve.run(game, Player("entropy"), typed)
    assert (played.goal, played.won) == (word, True)


def test_spanish_keeps_its_n_with_a_tilde():
    assert wordsieve.score("señor", "senór", language="es") == "GGBGG"


def test_without_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "wordfreq", None)
    with pytest.raises(BadOption, match=r"pip install .*\[languages\]"):
        frequency_list("sv")


@pytest.mark.parametrize("length", range(3, 13))
def test_english(length):
    lists = WordLists.bundled("english", length)
    assert lists.length == length
    assert 300 < len(lists.answers) < len(lists.legal)


def test_final_sigma_is_one_letter_with_accents_kept():
    words = WordLists(["λόγος", "νόμος"], accents="keep")
    assert words.find("λόγοσ") == words.find("ΛΌΓΟΣ") == "λόγος"
    assert words.find("λογος") is None


def test_romanian_may_be_typed_with_a_cedilla():
    assert WordLists(["școală"], language="ro").find("şcoală") == "școală"


def test_other_codes_name_the_same_language():
    assert {Alphabet.of_bundled(code).language for code in ("hr", "sr", "SR_rs")} == {"sh"}


@pytest.mark.parametrize(
    ("language", "real", "not_words"),
    [
        ("es", "árbol perro fuego color final antes", "hdlgp tlcan which pearl molly"),
        ("de", "käfig größe weißt fluss glück", "might gupta gross anlaß"),
        ("fr", "table temps grand train fruit", "which david steve"),
    ],
)
def test_only_real_words_are_set_or_advised(language, real, not_words):
    lists = WordLists.of_language(language)
    assert set(real.split()) <= set(lists.answers) == lists.advisable
    assert lists.advisable.isdisjoint(not_words.split())


def test_unlikely_words_have_a_chance_and_are_guarded_for():
    position = Game(WordLists.of_language("fr")).start().after("sable", "bgggg")
    assert {"table", "câble"} <= set(position.candidates)
    assert all(position.chance(word) > 0 for word in position.unlikely)
    assert position.unlikely
