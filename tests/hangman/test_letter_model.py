import itertools
import zlib

import pytest

from wordsieve.hangman import Dictionary, Game, Player, evaluate, run
from wordsieve.hangman.unknown_words.beam import EDGE, _follow
from wordsieve.hangman.unknown_words.letter_model import LetterModel

WORDS = ["дом", "мод", "домо", "ом", "мод", "одом"]


def chance(model, pattern, letters="дом", width=1000):
    return model.imagine(pattern, letters, width)[1].sum()


def test_the_chances_of_all_words_make_one():
    model = LetterModel(Dictionary(WORDS))
    empty = sum(_follow(each, 1 + EDGE, EDGE)[1] for each in model._models.values()) / 2
    words = sum(chance(model, "_" * length) for length in range(1, 40))
    assert empty + words == pytest.approx(1, abs=0.002)


def test_a_wide_beam_is_exact_and_a_narrow_one_close():
    model = LetterModel(Dictionary(WORDS))
    words = ("".join(letters) + "м" for letters in itertools.product("до", repeat=4))
    exact = sum(chance(model, word) for word in words)
    assert chance(model, "____м", "до") == pytest.approx(exact, rel=1e-3)
    assert chance(model, "____м", "до", width=12) == pytest.approx(exact, rel=0.2)


def test_the_model_is_cached_and_a_damaged_cache_is_mended(tmp_path, monkeypatch):
    chance(LetterModel(Dictionary(WORDS)), "___")
    monkeypatch.setenv("WORDSIEVE_CACHE_DIR", str(tmp_path))
    first = chance(LetterModel(Dictionary(WORDS)), "___")
    files = list(tmp_path.iterdir())
    for file in files:
        file.write_bytes(file.read_bytes()[:50])
    assert len(files) == 2
    assert chance(LetterModel(Dictionary(WORDS)), "___") == first


def test_most_unknown_words_are_won():
    words = list(Dictionary.bundled().weights)
    known = Dictionary([word for word in words if zlib.crc32(word.encode()) % 10])
    goals = [word for word in words if not zlib.crc32(word.encode()) % 700]
    assert evaluate(Game(known), Player(), goals).success_rate > 0.7


def test_phrases():
    played = run(Game(), Player(), "A watched pot never boils, 24/7!")
    assert played.won
    assert played.turns[-1].pattern == "a watched pot never boils, 24/7!"
    advice = Player().advise(Game().position("th_ _at", "s"))
    assert next(iter(advice.words[0])) == "the"
    assert 0.5 < advice.win_probability < 1
