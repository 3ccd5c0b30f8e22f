"""Choosing among a few guesses by playing quick games after each, on the same drawn goals."""

import functools
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from wordsieve.boards.game import Position
from wordsieve.boards.rollouts import Tabletop, play_all
from wordsieve.kernels.feedback import label_range
from wordsieve.kernels.table import random_keys
from wordsieve.support.arrays import Array
from wordsieve.support.workers import Workers
from wordsieve.wordle.search.lexicon import label_matrix, lexicon_of

MOST_WORDS = 6000  # over all the boards, since their matrix is square
_GAMES = 48  # for each guess in the first round. Each round halves the guesses and doubles this.
_MOST_GAMES = 4096
_FINAL = 16  # times as many, for each finalist
_PROBES = 8
PRICE_OF_A_LOSS = 4  # in guesses
FINALISTS = 5


class Estimate(NamedTuple):
    word: str
    expected_guesses: float
    win_probability: float

    @property
    def score(self) -> float:
        return self.expected_guesses + PRICE_OF_A_LOSS * (1 - self.win_probability)


class Trial:
    """Quick games from one position, after the guesses of its `shortlist` or the `others`."""

    def __init__(
        self,
        position: Position,
        shortlist: Sequence[str],
        others: Sequence[str],
        effort: float,
        workers: Workers,
    ) -> None:
        self._position, self._shortlist, self._workers = position, shortlist, workers
        self._games = int(min(max(_GAMES * effort, 8), _MOST_GAMES))
        self._table, self._numbers = _table(position, shortlist, others, workers)

    def heats(self) -> list[str]:
        """The shortlist, best first by quick games. Ties keep the order in which it was given."""
        order, racing, games = list(self._shortlist), len(self._shortlist), self._games
        totals = dict.fromkeys(order, 0.0)
        while racing > FINALISTS and not self._workers.stop[0]:
            for each in self._play(order[:racing], games):
                totals[each.word] += each.score * games
            order[:racing] = sorted(
                order[:racing], key=lambda w: (totals[w], self._shortlist.index(w))
            )
            racing, games = (racing + 1) // 2, 2 * games
        return order

    def final(self, guesses: Sequence[str]) -> list[Estimate]:
        """The guesses by score. They all meet the same goals, whichever others are among them."""
        return sorted(self._play(guesses, _FINAL * self._games), key=lambda each: each.score)

    def _play(self, guesses: Sequence[str], games: int) -> list[Estimate]:
        goals = np.take_along_axis(self._table.start, _goals(self._position, games), axis=1)
        lengths = np.empty((len(guesses), games), np.int64)
        firsts = np.array([self._numbers[word] for word in guesses], np.uint32)
        play_all(self._table, firsts, goals.T.copy(), lengths)
        wins = lengths <= (self._position.guesses_left or np.inf)
        return list(
            map(Estimate, guesses, lengths.mean(axis=1).tolist(), wins.mean(axis=1).tolist())
        )


def _table(
    position: Position, shortlist: Sequence[str], others: Sequence[str], workers: Workers
) -> tuple[Tabletop, dict[str, int]]:
    lists, boards = position.game.rules.words, position.unsolved
    answers = list(dict.fromkeys(word for board in boards for word in board.candidates))
    numbers = {
        word: number for number, word in enumerate(dict.fromkeys([*answers, *shortlist, *others]))
    }
    lexicon = lexicon_of(lists)
    letters = lexicon.as_answers(lexicon.numbers(answers))
    matrix = label_matrix(lexicon.letters[lexicon.numbers(numbers)], letters, len(answers), workers)
    sizes = np.array([len(board.candidates) for board in boards], np.int64)
    start = np.zeros((len(boards), sizes.max()), np.uint32)
    for row, board in zip(start, boards, strict=True):
        row[: len(board.candidates)] = [numbers[word] for word in board.candidates]
    weights = np.array([lists.weight(word) for word in answers])
    table = Tabletop(
        labels=matrix.transpose(0, 2, 1).copy().reshape(-1, len(answers)),
        start=start,
        start_sizes=sizes,
        weights=np.maximum(weights / weights.max(), 1e-9),
        probes=np.array([numbers[word] for word in shortlist[:_PROBES]], np.uint32),
        words=start.copy(),
        sizes=sizes.copy(),
        marks=np.zeros(label_range(letters) + 1, np.int64),
    )
    return table, numbers


def _goals(position: Position, games: int) -> Array:
    """By board and game, a place among its candidates. Each comes up as often as it should."""
    boards = position.unsolved
    totals = (np.cumsum(list(board.probabilities.values()))[:-1] for board in boards)
    draws = _even_draws(len(boards), games)
    return np.array([np.searchsorted(*pair) for pair in zip(totals, draws, strict=True)])


@functools.lru_cache(64)
def _even_draws(boards: int, games: int) -> Array:
    shuffled = random_keys(boards * games)[:, 0].reshape(boards, games).argsort(kind="stable")
    return np.asarray((shuffled + 0.5) / games)
