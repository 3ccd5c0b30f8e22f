"""The bridge from Python to the compiled search: words go in, and a letter comes out."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from wordsieve.hangman.search.kernel.choice import choose, cost_of_letter, play_out, settle
from wordsieve.hangman.search.kernel.state import (
    ENTROPY,
    LIKELIEST,
    MISSES,
    UNLIMITED,
    WINS,
    WORST_CASE,
    Node,
    Pool,
    Workspace,
    new_search,
)
from wordsieve.hangman.unknown_words.letter_model import code_points
from wordsieve.kernels.table import new_table
from wordsieve.support.arrays import Array
from wordsieve.support.cache import kept_with_owner
from wordsieve.support.workers import Workers
from wordsieve.words.dictionary import Dictionary

_BUDGET = 32_000_000  # for one guess, at effort 1
_WORST_CASE_FACTOR = 7  # one bad branch spoils a worst case, so it gets more
_TABLE, _PROOF_TABLE = 4 << 20, 512 << 20
_TABLE_PER_WORD, _PROOF_TABLE_PER_WORD = 16 << 10, 1 << 20  # few words need no large table
_MANY = 200  # words, from which a proof is worth sharing between threads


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


shelf_of = kept_with_owner(Shelf)


class Solver(NamedTuple):
    aim: int
    effort: float | None  # None proves
    stop: bytearray
    jobs: int | None = 1  # threads for a proof; None for one on each core

    @property
    def looks_ahead(self) -> bool:
        return self.aim not in (LIKELIEST, ENTROPY)

    def choose(self, pool: Pool, words: Array, lives: int) -> Searched:
        """The letter to play on two words or more."""
        search = self._search(pool, words, lives)
        letter, cost, proven = choose(search, _root(search, lives))
        whole = 1 if self.aim == WORST_CASE else int(search.buckets[0]["weight"])
        return Searched(pool.letters[letter], cost / whole, proven and self._is_exact(pool))

    def play(self, pool: Pool, lives: int, goals: Array) -> tuple[Array, bool]:
        """The misses on each of `goals`, and whether every choice was proven."""
        search = self._search(pool, np.arange(len(pool.words)), lives)
        wanted, misses = np.zeros((2, len(pool.words)), np.int64)
        wanted[goals] = 1
        proven = play_out(search, _root(search, lives), wanted, misses)
        return misses[goals], proven and self._is_exact(pool)

    def _is_exact(self, pool: Pool) -> bool:
        return self.aim == WORST_CASE or not pool.rounded

    def _search(self, pool: Pool, words: Array, lives: int) -> Workspace:
        if self.effort is None:
            budget, size = 0, min(_PROOF_TABLE, _PROOF_TABLE_PER_WORD * len(words))
        else:
            effort = self.effort * (_WORST_CASE_FACTOR if self.aim == WORST_CASE else 1)
            budget = int(min(max(effort * _BUDGET, 1), 1e16))
            most = min(_TABLE * max(self.effort, 1), _PROOF_TABLE)
            size = int(min(most, _TABLE_PER_WORD * len(words)))
        search = new_search(pool, words, self.aim, budget, new_table(size), self.stop)
        if (
            self.effort is None
            and len(words) >= _MANY
            and (self.aim == MISSES or (self.aim == WINS and lives))
        ):
            self._prove_first_letter(search, pool, words, lives)
        return search

    def _prove_first_letter(self, search: Workspace, pool: Pool, words: Array, lives: int) -> None:
        """Threads take the letters in turn, under the least cost so far, and share the table."""
        root = _root(search, lives)
        if self.aim == MISSES:
            root = root._replace(lives=UNLIMITED)
        quick = self._replace(effort=0.1)._search(pool, words, lives)
        found = [(choose(quick, _root(quick, lives)).cost, search.letters, 0)]  # a real strategy's
        floors = [0]

        def try_letter(rank: int) -> None:
            least, its_rank, _ = min(found)
            if (limit := least + (rank < its_rank)) > max(floors):  # a tie goes to the likelier
                own = new_search(pool, words, self.aim, 0, search.table, self.stop)
                total, letter, hits = cost_of_letter(own, root, rank, limit)
                found.append((total, rank, letter))
                floors.append(hits)

        with Workers(self.jobs) as workers:
            list(workers.map(try_letter, range(search.letters)))
        least, _, letter = min(found)
        if not self.stop[0]:
            settle(search, root, least, letter)


def _root(search: Workspace, lives: int) -> Node:
    return Node(0, min(lives, search.letters), 0, int(search.buckets[0]["end"]), 1)
