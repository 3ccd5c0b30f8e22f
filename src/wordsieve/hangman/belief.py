"""What a word may be: the candidates and imagined words, mixed by their chances."""

import functools
import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from wordsieve.hangman.game import Part, Position, known_to
from wordsieve.hangman.unknown_words.letter_model import code_points, model_of
from wordsieve.hangman.unknown_words.tally import merge, tally
from wordsieve.support.arrays import Array
from wordsieve.support.cache import kept_with_owner
from wordsieve.words.dictionary import BLANK, Dictionary, shape_of

# All the words that the model imagines weigh this many times as much as the dictionary's words of
# the same shape would at their median weight. What it gives to known words is then thrown away.
_UNKNOWN_ODDS = 3
_ODDS_BESIDE_NAMES = 1  # most of what a dictionary lacks is then known after all
_WIDTH, _NARROW_WIDTH = 600, 150  # of the beam
_MANY = 30  # candidates, beside which imagined words matter too little for the wide beam


class Belief(NamedTuple):
    words: Array  # as code points: the candidates in their order, then imagined words
    chances: Array
    known: int  # how many are candidates

    def word(self, number: int) -> str:
        return "".join(map(chr, self.words[number]))

    def likeliest(self, count: int) -> Array:
        return np.argsort(-self.chances, kind="stable")[:count]

    def firsts(self, letters: str) -> Array:
        """By place and letter, the chance that the letter is first seen there."""
        firsts = np.zeros((self.words.shape[1], len(letters) + 1))
        latest = np.zeros(len(letters) + 1, np.int64)
        tally(self.words, self.chances, _columns(letters), firsts, latest)
        return firsts[:, :-1]

    def places(self, letters: str) -> Array:
        """By word and letter, where the letter is, as bits."""
        columns = _columns(letters).take(self.words.T, mode="clip")
        places = np.zeros((len(self.words), len(letters) + 1), np.int64)
        rows = np.arange(len(self.words))
        for place, tiles in enumerate(columns):
            places[rows, tiles] |= 1 << place
        return places[:, :-1]


def believe(position: Position, part: Part) -> Belief:
    dictionary, count = known_to(position.game), len(part.candidates)
    if BLANK not in part.pattern:
        return Belief(code_points([part.pattern], len(part.pattern)), np.ones(1), count)
    words = code_points(part.candidates, len(part.pattern))
    chances = np.fromiter(map(dictionary.played.__getitem__, part.candidates), float, count)
    chances /= _usual_weight(dictionary)
    if not position.game.closed:
        width = _NARROW_WIDTH if count > _MANY else _WIDTH
        imagined, theirs = model_of(dictionary).imagine(part.pattern, position.untried, width)
        words = np.concatenate([words, imagined])
        odds = _UNKNOWN_ODDS if dictionary is position.game.dictionary else _ODDS_BESIDE_NAMES
        theirs *= odds * _scale_of_model(dictionary, shape_of(part.pattern))
        chances = np.concatenate([chances, theirs])
        # The model speaks only for other words than the candidates.
        kept = merge(words, chances, count, np.zeros(2 << len(words).bit_length(), np.int32))
        words, chances = words[:kept], chances[:kept]
    return Belief(words, chances / chances.sum(), count)


@kept_with_owner
def _usual_weight(dictionary: Dictionary) -> float:
    weights = np.fromiter(dictionary.played.values(), float)
    return float(np.quantile(weights, 0.5, method="lower"))


def _scale_of_model(dictionary: Dictionary, shape: str) -> float:
    """What turns the model's chances into weights: as if it had made the words of this shape."""
    expected = model_of(dictionary).chance_of(shape)
    return (len(dictionary.shelf(shape)) or 1) / (expected or 1)


def unknown_chance(beliefs: Sequence[Belief]) -> float:
    """That at least one of the words is none of its candidates."""
    return 1 - math.prod(1 - float(each.chances[each.known :].sum()) for each in beliefs)


def letter_chances(firsts: Sequence[Array]) -> Array:
    """Each letter's chance of being in at least one of the words, from each one's `firsts`."""
    absent = math.prod(1 - each.sum(axis=0) for each in firsts)
    chances: Array = np.maximum(1 - absent, 0).round(12)
    return chances


@functools.lru_cache(256)
def _columns(letters: str) -> Array:
    """By code point, the number of each of `letters`. Any other gets the number after theirs."""
    points = code_points([letters], len(letters))[0]
    columns = np.full(points.max() + 2, len(letters), np.int32)
    columns[points] = range(len(letters))
    return columns
