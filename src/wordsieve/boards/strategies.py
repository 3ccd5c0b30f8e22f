"""Strategies for several boards. Each names the guesses worth playing, best first, or none."""

import functools
import itertools
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from wordsieve.boards.game import Position
from wordsieve.boards.lookahead import MOST_WORDS
from wordsieve.boards.rollouts import HIT
from wordsieve.support.workers import Workers
from wordsieve.wordle import game as wordle
from wordsieve.wordle.advice import advisable
from wordsieve.wordle.player import Player, lineup_of
from wordsieve.wordle.search.lexicon import lexicon_of
from wordsieve.wordle.search.measuring import BucketStats, greatest, measure_guesses
from wordsieve.wordle.strategies.one_step import ByBuckets

_BY_ENTROPY, _BY_CHANCES, _CANDIDATES = 10, 10, 12  # guesses on the shortlist
_OPENERS = 5
_MOST_WORDS_CACHED = 20_000

Strategy = Callable[[Position, int, Workers], list[str]]  # from a position and how many are wanted


def strategies_of(player: Player) -> list[Strategy]:
    """In the order in which they are asked."""
    openers, last = partial(_openers, player.opener), lineup_of(player).strategies[-1]
    if not isinstance(last, ByBuckets):
        return [openers, partial(_smallest_board, player)]
    if player.strategy != "optimal":
        return [openers, _known_word, partial(_summed, last)]
    return [
        openers,
        _known_word,
        partial(_first_guess, player),
        partial(_mixed, player.familiar),
        partial(_summed, last),
    ]


def can_look_ahead(position: Position) -> bool:
    words = {word for board in position.unsolved for word in board.candidates}
    return bool(position.guesses) and len(words) <= MOST_WORDS


def _openers(
    given: str | tuple[str, ...], position: Position, top: int, workers: Workers
) -> list[str]:
    openers, turn = position.game.rules.parse_openers(given), len(position.guesses)
    return list(openers[turn : turn + 1]) if position.guesses == openers[:turn] else []


def _known_word(position: Position, top: int, workers: Workers) -> list[str]:
    """A known word must be played anyway, so its feedback on the other boards is free."""
    return [board.candidates[0] for board in position.unsolved if len(board.candidates) == 1][:1]


def _smallest_board(player: Player, position: Position, top: int, workers: Workers) -> list[str]:
    """Play as if the board with the fewest candidates were the only one."""
    smallest = min(position.unsolved, key=lambda board: len(board.candidates))
    return [lineup_of(player).guess(smallest, workers)]


def _first_guess(player: Player, position: Position, top: int, workers: Workers) -> list[str]:
    """Quick games misjudge openers. A good one for a single board, which may win, does better."""
    if position.guesses:
        return []
    advice = player.advise(wordle.Game(position.game.rules.words).start(), max(top, _OPENERS))
    first = min(advice.suggestions[:_OPENERS], key=lambda each: not each.is_candidate)
    return list(dict.fromkeys(each.word for each in (first, *advice.suggestions)))


def _summed(strategy: ByBuckets, position: Position, top: int, workers: Workers) -> list[str]:
    """The best by a one-step strategy's merits, added up over the boards."""
    measured = _Measured(position, strategy.familiar, workers)
    return measured.best(sum(map(strategy.merits, measured.boards)), top)


def _mixed(familiar: bool, position: Position, top: int, workers: Workers) -> list[str]:
    """A shortlist for quick games to judge: the best by three simple measures, taken in turn."""
    if not can_look_ahead(position):
        return []
    measured = _Measured(position, familiar, workers)
    pinned = sum(each.buckets / len(each.position.candidates) for each in measured.boards)
    chances = pinned + HIT * measured.hits
    lists = (
        measured.best(chances, _BY_CHANCES),
        measured.best(sum(each.entropy for each in measured.boards), _BY_ENTROPY),
        measured.best(chances, _CANDIDATES, measured.hits > 0),
    )
    return list(dict.fromkeys(w for rank in itertools.zip_longest(*lists) for w in rank if w))


class _Measured:
    """Every legal word's bucket statistics on each unsolved board, in the lists' order."""

    def __init__(self, position: Position, familiar: bool, workers: Workers) -> None:
        distinct = list(dict.fromkeys(position.unsolved))
        stats = dict(zip(distinct, workers.map(_measure_board, distinct), strict=True))
        self.boards = [stats[board] for board in position.unsolved]
        lexicon = lexicon_of(position.game.rules.words)
        self.hits = np.zeros(len(lexicon.words))  # the boards that a word solves, on average
        for board in position.unsolved:
            self.hits[lexicon.numbers(board.candidates)] += list(board.probabilities.values())
        allowed = {advisable(board, familiar=familiar) for board in distinct}
        splits = sum(each.buckets for each in self.boards) > len(self.boards)
        self._useful = (splits | (self.hits > 0)) & np.any(list(map(lexicon.mask, allowed)), axis=0)

    def best(self, merits: Any, count: int, among: Any = True) -> list[str]:
        among = self._useful & among
        return list(map(self.boards[0].word, greatest(merits + self.hits * 1e-6, among, count)))


def _measure_board(board: wordle.Position) -> BucketStats:
    comes_again = len(board.clues) < 2 and len(board.game.words.legal) <= _MOST_WORDS_CACHED
    return _measure_cached(board) if comes_again else _measure(board)


def _measure(board: wordle.Position) -> BucketStats:
    return measure_guesses(board, lexicon_of(board.game.words).every_number, None)


_measure_cached = functools.lru_cache(160)(_measure)
