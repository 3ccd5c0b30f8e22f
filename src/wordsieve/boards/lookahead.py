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
_PROBES = 8
_PRICE_OF_A_LOSS = 4  # in guesses


class Estimate(NamedTuple):
    word: str
    expected_guesses: float
    win_probability: float


def judge(
    position: Position, guesses: Sequence[str], effort: float, workers: Workers
) -> list[Estimate]:
    """The guesses, best first. They come best first by a simpler measure, which breaks ties."""
    table, numbers = _table(position, guesses, workers)
    limit = position.guesses_left or np.inf
    games = int(min(max(_GAMES * effort, 8), _MOST_GAMES))
    totals = np.zeros((len(guesses), 3))  # of games, guesses and losses
    order, racing = np.arange(len(guesses)), len(guesses)
    while racing:
        goals = _goals(position, games)
        goals = np.take_along_axis(table.start, goals, axis=1).T.copy()
        lengths = np.empty((racing, games), np.int64)
        play_all(table, numbers[order[:racing]], goals, lengths)
        results = np.ones_like(lengths), lengths, lengths > limit
        totals[order[:racing]] += np.sum(results, axis=2).T
        costs = totals[order[:racing]] @ (0, 1, _PRICE_OF_A_LOSS)
        order[:racing] = order[np.lexsort((order[:racing], costs))]
        racing, games = (racing + 1) // 2 * (racing > 2 and not workers.stop[0]), 2 * games
    played, turns, lost = totals[order].T
    rows = zip(order.tolist(), (turns / played).tolist(), (1 - lost / played).tolist(), strict=True)
    return [Estimate(guesses[number], *figures) for number, *figures in rows]


def _table(position: Position, guesses: Sequence[str], workers: Workers) -> tuple[Tabletop, Array]:
    lists, boards = position.game.rules.words, position.unsolved
    answers = list(dict.fromkeys(word for board in boards for word in board.candidates))
    numbers = {word: number for number, word in enumerate(dict.fromkeys([*answers, *guesses]))}
    lexicon = lexicon_of(lists)
    letters = lexicon.as_answers(lexicon.numbers(answers))
    matrix = label_matrix(lexicon.letters[lexicon.numbers(numbers)], letters, len(answers), workers)
    sizes = np.array([len(board.candidates) for board in boards])
    start = np.zeros((len(boards), sizes.max()), np.uint32)
    for row, board in zip(start, boards, strict=True):
        row[: len(board.candidates)] = [numbers[word] for word in board.candidates]
    firsts = np.array([numbers[word] for word in guesses], np.uint32)
    weights = np.array([lists.weight(word) for word in answers])
    table = Tabletop(
        labels=matrix.transpose(0, 2, 1).copy().reshape(-1, len(answers)),
        start=start,
        start_sizes=sizes,
        weights=np.maximum(weights / weights.max(), 1e-9),
        probes=firsts[:_PROBES],
        words=start.copy(),
        sizes=sizes.copy(),
        marks=np.zeros(label_range(letters) + 1, np.int64),
    )
    return table, firsts


def _goals(position: Position, games: int) -> Array:
    """By board and game, a place among its candidates. Each comes up as often as it should."""
    boards = position.unsolved
    totals = (np.cumsum(list(board.probabilities.values()))[:-1] for board in boards)
    draws = _even_draws(len(boards), games)
    return np.array([np.searchsorted(*pair) for pair in zip(totals, draws, strict=True)])


@functools.lru_cache(64)
def _even_draws(boards: int, games: int) -> Array:
    shuffled = random_keys(boards * games)[:, 0].reshape(boards, games).argsort()
    return np.asarray((shuffled + 0.5) / games)
