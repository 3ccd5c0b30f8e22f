"""The bridge from Python to the compiled search: words go in, and a letter comes out."""

import functools
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from wordsieve.hangman.search.kernel.choice import choose, play_out
from wordsieve.hangman.search.kernel.state import (
    ENTROPY,
    LIKELIEST,
    WORST_CASE,
    Node,
    Pool,
    Search,
    new_search,
)
from wordsieve.hangman.unknown_words.letter_model import code_points
from wordsieve.kernels.table import new_table
from wordsieve.support.arrays import Array
from wordsieve.words.dictionary import Dictionary

_BUDGET = 32_000_000  # for one guess, at effort 1
_WORST_CASE_FACTOR = 7  # one bad branch spoils a worst case, so it gets more
_TABLE, _PROOF_TABLE = 4 << 20, 512 << 20
_TABLE_PER_WORD, _PROOF_TABLE_PER_WORD = 16 << 10, 1 << 20  # few words need no large table


class Searched(NamedTuple):
    letter: str
    cost: float  # the chance of losing, the expected misses or the most misses, by the aim
    proven: bool


class Shelf:
    """A dictionary's words of one shape, such as all of five letters, encoded for the search."""

    def __init__(self, dictionary: Dictionary, shape: str) -> None:
        weights = dictionary.shelf(shape)
        self.pool = Pool(code_points(list(weights), len(shape)), np.array(list(weights.values())))
        self._numbers = {word: number for number, word in enumerate(weights)}

    def numbers(self, words: Iterable[str]) -> Array:
        return np.fromiter(map(self._numbers.__getitem__, words), np.int64)


shelf_of = functools.lru_cache(32)(Shelf)


class Solver(NamedTuple):
    aim: int
    effort: float | None  # None proves
    stop: bytearray

    @property
    def looks_ahead(self) -> bool:
        return self.aim not in (LIKELIEST, ENTROPY)

    def choose(self, pool: Pool, words: Array, lives: int) -> Searched:
        """The letter to play on two words or more."""
        search = self._search(pool, words)
        letter, cost, proven = choose(search, _root(search, lives))
        whole = 1 if self.aim == WORST_CASE else int(search.buckets[0]["weight"])
        return Searched(pool.letters[letter], cost / whole, proven and self._is_exact(pool))

    def play(self, pool: Pool, lives: int, goals: Array) -> tuple[Array, bool]:
        """The misses on each of `goals`, and whether every choice was proven."""
        search = self._search(pool, np.arange(len(pool.words)))
        wanted, misses = np.zeros((2, len(pool.words)), np.int64)
        wanted[goals] = 1
        proven = play_out(search, _root(search, lives), wanted, misses)
        return misses[goals], proven and self._is_exact(pool)

    def _is_exact(self, pool: Pool) -> bool:
        return self.aim == WORST_CASE or not pool.rounded

    def _search(self, pool: Pool, words: Array) -> Search:
        if self.effort is None:
            budget, size = 0, min(_PROOF_TABLE, _PROOF_TABLE_PER_WORD * len(words))
        else:
            effort = self.effort * (_WORST_CASE_FACTOR if self.aim == WORST_CASE else 1)
            budget = int(min(max(effort * _BUDGET, 1), 1e17))
            most = min(_TABLE * max(self.effort, 1), _PROOF_TABLE)
            size = int(min(most, _TABLE_PER_WORD * len(words)))
        return new_search(pool, words, self.aim, budget, new_table(size), self.stop)


def _root(search: Search, lives: int) -> Node:
    return Node(0, min(lives, search.letters), 0, int(search.buckets[0]["end"]), 1)
