"""The search for the shortest win against the adversarial host, whose replies are known."""

import contextlib
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from wordsieve.support.workers import Workers
from wordsieve.wordle.advice import advisable
from wordsieve.wordle.game import Position
from wordsieve.wordle.host import reply
from wordsieve.wordle.search.measuring import measure_buckets

_EFFORT = 0.5e9  # pairs of a guess and a candidate
_OVERHEAD = 60  # what a guess costs beside its candidates, in candidates
_WIDTHS = (4, 16, 64, 256, None)


class Route(NamedTuple):
    guesses: tuple[str, ...]
    shortest: bool  # proved to be


class _Options(NamedTuple):
    guess: Callable[[int], str]  # by rank: the one that leaves fewest candidates first
    number: int


class _OutOfEffort(Exception):
    pass


def find_shortest_win(
    position: Position, effort: float | None, workers: Workers, *, familiar: bool = False
) -> Route:
    """The greedy route, and then ever shorter ones until none exists or the effort is spent.

    The route keeps to words that advice may name. It is proved shortest only against all words.
    """
    search, end, route = _RouteFinder(workers, familiar), position, []
    while len(end.candidates) > 1:
        route.append(search.options(end).guess(0))
        end = reply(end, route[-1])
    best = (*route, end.candidates[0])
    search.effort_left = np.inf if effort is None else effort * _EFFORT
    with contextlib.suppress(_OutOfEffort):
        while shorter := search.widening(position, len(best) - 1):
            best = shorter
        if search.passed_over:
            search.allow_all()
            return Route(best, shortest=not search.widening(position, len(best) - 1))
        return Route(best, shortest=True)
    return Route(best, shortest=False)


class _RouteFinder:
    def __init__(self, workers: Workers, familiar: bool) -> None:
        self.effort_left = np.inf
        self.passed_over = False  # whether a word that advice may not name was worth trying
        self._workers, self._familiar, self._allows_all = workers, familiar, False
        self._refuted: set[object] = set()
        self._narrowed = False

    def allow_all(self) -> None:
        self._allows_all = True
        self._refuted.clear()

    def widening(self, position: Position, turns: int) -> tuple[str, ...] | None:
        """A win within `turns`. None is a proof that there is none."""
        for width in _WIDTHS:
            self._narrowed = False
            if (route := self._win(position, turns, width)) or not self._narrowed:
                break
        return route

    def options(self, position: Position, turns: int = 0) -> _Options:
        """The guesses that make progress; with `turns`, those that could lead to a win in time."""
        allowed = advisable(position, familiar=self._familiar)
        enough = int(allowed.issuperset(position.candidates))
        stats = measure_buckets(position, self._workers, enough)
        self.effort_left -= len(stats.max) * (len(position.candidates) + _OVERHEAD)
        worth = stats.buckets > 1
        if turns:
            # No later guess makes more buckets than the best now, and the host keeps the largest.
            worth &= stats.max <= float(stats.buckets.max()) ** (turns - 2)
        if not self._allows_all:
            self.passed_over |= bool(turns and (worth & ~stats.among(allowed)).any())
            worth &= stats.among(allowed)
        order = np.lexsort((-stats.buckets, stats.max))
        order = order[worth[order]]
        return _Options(lambda rank: stats.word(order[rank]), len(order))

    def _win(self, position: Position, turns: int, width: int | None) -> tuple[str, ...] | None:
        if turns < 2 or len(position.candidates) == 1:
            return position.candidates if turns and len(position.candidates) == 1 else None
        # In the hard modes, the clues decide what may be guessed.
        key = turns, position.candidates, position.game.mode != "normal" and position.clues
        if key in self._refuted:
            return None
        if self.effort_left < 0:
            raise _OutOfEffort
        guess, number = self.options(position, turns)
        narrowed_before, self._narrowed = self._narrowed, False
        for tried in range(number):
            if tried == width:
                self._narrowed = True
                break
            if rest := self._win(reply(position, guess(tried)), turns - 1, width):
                return guess(tried), *rest
        if not self._narrowed:
            self._refuted.add(key)
        self._narrowed |= narrowed_before
        return None
