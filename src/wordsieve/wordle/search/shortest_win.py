"""The shortest win against the adversarial host."""

import contextlib
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from wordsieve.support.arrays import Array
from wordsieve.support.workers import Workers
from wordsieve.wordle.feedback import Clue
from wordsieve.wordle.game import Position
from wordsieve.wordle.host import kept_bucket
from wordsieve.wordle.search.legal_guesses import LegalGuesses

_EFFORT = 0.5e9  # pairs of a guess and a candidate
_OVERHEAD = 60  # what a guess costs beside its candidates, in candidates
_WIDTHS = (4, 16, 64, 256, None)


class Route(NamedTuple):
    guesses: tuple[str, ...]
    shortest: bool  # proved to be


class _Options(NamedTuple):
    guess: Callable[[int], str]  # by rank, among those that make progress
    left: Array  # candidates after each, fewest first
    most_buckets: int


class _OutOfEffort(Exception):
    pass


def shortest_win(position: Position, effort: float | None, workers: Workers) -> Route:
    """The greedy route, and then ever shorter ones until none exists or the effort is spent."""
    search, end, route = _Search(workers), position, []
    while len(end.candidates) > 1:
        route.append(search.options(end).guess(0))
        end = reply(end, route[-1])
    best = (*route, end.candidates[0])
    search.effort_left = np.inf if effort is None else effort * _EFFORT
    with contextlib.suppress(_OutOfEffort):
        while shorter := search.widening(position, len(best) - 1):
            best = shorter
        return Route(best, shortest=True)
    return Route(best, shortest=False)


def reply(position: Position, guess: str) -> Position:
    """The position that the host leaves, less the unlikely words, which it never holds."""
    feedback, words = kept_bucket(position, guess)
    return Position(position.game, (*position.clues, Clue(guess, feedback)), tuple(words))


class _Search:
    def __init__(self, workers: Workers) -> None:
        self.effort_left = np.inf
        self._workers = workers
        self._refuted: set[object] = set()
        self._narrowed = False

    def widening(self, position: Position, turns: int) -> tuple[str, ...] | None:
        """A win within `turns`. None is a proof that there is none."""
        for width in _WIDTHS:
            self._narrowed = False
            if (route := self._win(position, turns, width)) or not self._narrowed:
                break
        return route

    def options(self, position: Position) -> _Options:
        choice = LegalGuesses(position, 1, self._workers)
        splits = choice.splits()
        self.effort_left -= len(splits.largest) * (len(choice.chances) + _OVERHEAD)
        order = np.lexsort((-splits.buckets, splits.largest))
        order = order[splits.buckets[order] > 1]
        return _Options(
            lambda rank: choice.word(order[rank]), splits.largest[order], int(splits.buckets.max())
        )

    def _win(self, position: Position, turns: int, width: int | None) -> tuple[str, ...] | None:
        if turns < 2 or len(position.candidates) == 1:
            return position.candidates if turns and len(position.candidates) == 1 else None
        # In the hard modes, the clues decide what may be guessed.
        key = turns, position.candidates, position.game.mode != "normal" and position.clues
        if key in self._refuted:
            return None
        if self.effort_left < 0:
            raise _OutOfEffort
        guess, left, most_buckets = self.options(position)
        narrowed_before, self._narrowed = self._narrowed, False
        # No later guess makes more buckets than the best does now, and the host keeps the largest.
        for tried in range(np.count_nonzero(left <= float(most_buckets) ** (turns - 2))):
            if tried == width:
                self._narrowed = True
                break
            if rest := self._win(reply(position, guess(tried)), turns - 1, width):
                return guess(tried), *rest
        if not self._narrowed:
            self._refuted.add(key)
        self._narrowed |= narrowed_before
        return None
