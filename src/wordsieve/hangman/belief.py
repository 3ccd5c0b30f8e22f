"""What a word may be: the dictionary's candidates and imagined words, mixed by their chances."""

import functools
import statistics
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from wordsieve.hangman.game import Part, Position
from wordsieve.hangman.unknown_words.letter_model import code_points, model_of
from wordsieve.kernels.table import random_keys
from wordsieve.support.arrays import Array
from wordsieve.words.dictionary import BLANK, Dictionary, shape_of
from wordsieve.words.spelling import LONGEST_ENTRY

# All the words that the model imagines weigh this many times as much as the dictionary's words of
# the same shape would at their median weight. What it gives to known words is then thrown away.
_UNKNOWN_ODDS = 3
# A wider beam is tried while the model's share of the belief is above the figure beside it.
_BEAMS = ((100, 0.9), (500, 1.0))
_KEYS = random_keys(LONGEST_ENTRY)[:, 0]


class Belief(NamedTuple):
    words: Array  # as code points: the candidates in their order, then imagined words
    chances: Array
    known: int  # how many are candidates

    def word(self, number: int) -> str:
        return "".join(map(chr, self.words[number]))

    def likeliest(self, count: int) -> Array:
        return np.argsort(-self.chances, kind="stable")[:count]

    def places(self, letters: str) -> Array:
        """By word and letter, where the letter is, as bits."""
        points = code_points([letters], len(letters))[0]
        columns = np.full(max(points.max(), self.words.max()) + 1, len(letters))
        columns[points] = range(len(letters))
        places = np.zeros((len(self.words), len(letters) + 1), np.int64)
        rows = np.arange(len(self.words))
        for place, tiles in enumerate(columns[self.words.T]):
            places[rows, tiles] |= 1 << place
        return places[:, :-1]


def believe(position: Position, part: Part) -> Belief:
    dictionary, count = position.game.dictionary, len(part.candidates)
    if BLANK not in part.pattern:
        return Belief(code_points([part.pattern], len(part.pattern)), np.ones(1), count)
    words = code_points(part.candidates, len(part.pattern))
    chances = np.fromiter(map(dictionary.played.__getitem__, part.candidates), float, count)
    chances /= _usual_weight(dictionary)
    if not position.game.closed:
        odds = _unknown_odds(dictionary, shape_of(part.pattern))
        for width, share in _BEAMS:
            imagined, theirs = model_of(dictionary).imagine(part.pattern, position.untried, width)
            if odds * theirs.sum() <= share * (odds * theirs.sum() + chances.sum()):
                break
        words, mixed = _merged(np.vstack([words, imagined]), np.append(chances, odds * theirs))
        chances = np.append(chances, mixed[count:])  # the model speaks only for other words
    return Belief(words, chances / chances.sum(), count)


def _merged(words: Array, chances: Array) -> tuple[Array, Array]:
    """Each word once, where it first stood."""
    keys = words @ _KEYS[: words.shape[1]]
    _, first, numbers = np.unique(keys, return_index=True, return_inverse=True)
    order = np.argsort(first)
    return words[first[order]], np.bincount(numbers, chances)[order]


@functools.lru_cache(4)
def _usual_weight(dictionary: Dictionary) -> float:
    return statistics.median_low(dictionary.played.values())


def _unknown_odds(dictionary: Dictionary, shape: str) -> float:
    """What turns the model's chances into weights: as if it had made the words of this shape."""
    expected = model_of(dictionary).chance_of(shape)
    return _UNKNOWN_ODDS * (len(dictionary.shelf(shape)) or 1) / (expected or 1)


def letter_chances(beliefs: Sequence[Belief], letters: str) -> Array:
    """Each letter's chance of being in at least one of the words."""
    absent = np.prod([each.chances @ (each.places(letters) == 0) for each in beliefs], axis=0)
    chances: Array = np.clip(1 - absent, 0, 1).round(12)
    return chances
