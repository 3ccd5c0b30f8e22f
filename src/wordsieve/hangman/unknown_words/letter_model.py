"""Words that are not in the dictionary, imagined from the spelling of those that are."""

import hashlib
import threading
from collections.abc import Sequence

import numpy as np

from wordsieve.hangman.unknown_words import kneser_ney
from wordsieve.hangman.unknown_words.beam import FOREIGN, HIDDEN, NODE, Model, fill, new_beam
from wordsieve.support import cache
from wordsieve.support.arrays import Array
from wordsieve.support.cache import kept_with_owner
from wordsieve.words.dictionary import BLANK, Dictionary, characters_of
from wordsieve.words.sources import bundled_lines, english_frequencies

_VERSION = 3  # of the training, for the cache
_LARGE = 20_000  # words
_training = threading.Lock()


def code_points(words: Sequence[str], length: int) -> Array:
    """A row for each word."""
    return np.frombuffer("".join(words).encode("utf-32-le"), np.uint32).reshape(-1, length)


class LetterModel:
    """One model reads forwards and one backwards, and their opinions are averaged."""

    def __init__(self, dictionary: Dictionary) -> None:
        text = "\n".join(["", *dictionary.played, ""])
        text += "".join(f"{word}\n" for word in _obscure_words(dictionary))
        self._symbols = "".join(
            sorted({"\n", *characters_of(text), *dictionary.letters}, key=lambda c: (c != "\n", c))
        )
        self._points = code_points([self._symbols], len(self._symbols))[0]
        digest = hashlib.sha256(text.encode()).hexdigest()
        key = f"letter model {_VERSION} {digest}"
        self._chances: dict[str, float] = {}  # by shape
        self._models = {step: self._model(f"{key} {step}", text[::step]) for step in (1, -1)}

    def _model(self, key: str, text: str) -> Model:
        stored: bytes | memoryview | None = cache.load(key)
        if stored is None:
            numbers = np.zeros(self._points.max() + 1, np.int64)
            numbers[self._points] = range(len(self._points))
            symbols = numbers[code_points([text], len(text))[0]]
            stored = kneser_ney.train(symbols, len(self._symbols)).tobytes()
            cache.store(key, stored)
        return kneser_ney.with_steps(np.frombuffer(stored, NODE))

    def imagine(self, pattern: str, letters: str, width: int) -> tuple[Array, Array]:
        """Words that fit, as code points, and the chance that a new word is each.

        A blank holds one of `letters`. A word may be listed twice, each time with a part of its
        chance.
        """
        allowed = np.array([symbol in letters for symbol in self._symbols])
        tiles = np.array([self._tile(tile) for tile in pattern], np.int64)
        beam = new_beam(width, self._models[1], len(tiles))
        found, chances = [], []
        for step, model in self._models.items():
            words = np.zeros((len(beam.weights), len(tiles)), np.int32)
            count = fill(model, tiles[::step].copy(), allowed, beam, words)
            found.append(words[:count, ::step])
            chances.append(beam.weights[:count] / 2)
        filled = self._points[np.concatenate(found)]
        shown = code_points([pattern], len(pattern))
        return np.where(tiles == HIDDEN, filled, shown), np.concatenate(chances)

    def chance_of(self, shape: str) -> float:
        """That a new word has this shape."""
        if (chance := self._chances.get(shape)) is None:
            letters = "".join(filter(str.isalpha, self._symbols))
            chance = self._chances[shape] = float(self.imagine(shape, letters, 500)[1].sum())
        return chance

    def _tile(self, tile: str) -> int:
        if tile == BLANK:
            return HIDDEN
        return self._symbols.index(tile) if tile in self._symbols else FOREIGN


def _obscure_words(dictionary: Dictionary) -> list[str]:
    """What a large English dictionary lacks is spelled more like these than like its own words."""
    known = dictionary.played
    if dictionary.alphabet.language != "en" or len(known) < _LARGE:
        return []
    ordinary = bundled_lines("classic-answers.txt")
    if 2 * sum(word in known for word in ordinary) < len(ordinary):  # it only looks English
        return []
    return [word for word in english_frequencies("obscure.txt") if word not in known]


def model_of(dictionary: Dictionary) -> LetterModel:
    with _training:
        return _model_of(dictionary)


_model_of = kept_with_owner(LetterModel)
