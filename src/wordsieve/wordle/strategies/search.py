"""The strategy `optimal`: the search, within an effort that suits someone who is waiting.

On guarded lists it plays for every word that fits, by weight. Some of those cannot all be won, so
a loss has a price rather than being forbidden.
"""

import math
from dataclasses import dataclass, replace

from wordsieve.support.workers import Workers
from wordsieve.wordle.advice import Advice, Suggestion, describe
from wordsieve.wordle.game import Position
from wordsieve.wordle.proof.piece_solver import PieceSolver
from wordsieve.wordle.proof.pieces import Proof
from wordsieve.wordle.search.best_plans import best_plans
from wordsieve.wordle.search.kernel.state import INFINITE
from wordsieve.wordle.search.objectives import Objective, pursue
from wordsieve.wordle.search.plans import first_guess
from wordsieve.wordle.search.problem import Problem, matrix_bytes
from wordsieve.wordle.search.searcher import CutShort
from wordsieve.wordle.trees.tree import Routes

PRICE_OF_A_LOSS = 150  # in guesses
_MATRIX_BYTES, _MOST_MATRIX_BYTES = 64 << 20, 256 << 20  # at the usual effort, and at any
_GUARDED_SHARE = 0.5  # of those, since a guarded search is slower
_GUARDED_EXACTLY = 50  # words: beyond this, an exact guarded search seldom finishes
_PROOF_SHARE = 0.25  # of the effort, to check a guarded strategy on the candidates alone
_TEAM_BYTES = 256 << 20


@dataclass(frozen=True)
class Optimal:
    """Its methods return None for a position that is too large to search at this effort."""

    objective: Objective
    effort: float | None
    workers: Workers

    def guess(self, position: Position) -> str | None:
        found = self._search(position, 1, self._problem(position))
        return first_guess(found[0][0]) if found else None

    def advise(self, position: Position, top: int) -> Advice | None:
        problem = self._problem(position)
        if problem is None or not (found := self._search(position, top, problem)):
            return None
        strategies, exact = found
        suggestions = tuple(
            describe(position, first_guess(routes), routes) for routes in strategies
        )
        if len(problem.root.words) > len(position.candidates):
            exact = self._is_best_for_candidates(position, suggestions[0])
        return Advice(suggestions, exact and not problem.rounded)

    def consider(self, position: Position, guess: str) -> Advice | None:
        """One guess with the best play after it. `proven` says that its figures are exact."""
        if (problem := self._problem(position)) is None:
            return None
        team = Proof(
            PieceSolver(problem, self.workers, _TEAM_BYTES, self.effort, insists=False),
            self.workers,
        )
        rank = team.fixed(problem.numbers([guess]))
        if self.objective == "worst-case":
            (plan,) = pursue(problem, self.objective, rank, 1, may_lose=True)
        else:
            (plan,) = rank(problem.root, INFINITE, 1, [])
        exact = team.exact and len(problem.root.words) == len(position.candidates)
        return Advice(
            (describe(position, guess, problem.routes(plan)),), exact and not problem.rounded
        )

    def _problem(self, position: Position) -> Problem | None:
        lists, room = position.game.words, math.inf
        if self.effort is not None:  # a proof is about the candidates alone, and does not guard
            room = min(max(self.effort, 1) * _MATRIX_BYTES, _MOST_MATRIX_BYTES)
            guards = lists.guarded and position.unlikely and self.objective != "worst-case"
            if guards and matrix_bytes(position, len(position.fitting)) <= room * _GUARDED_SHARE:
                words = tuple(sorted(position.fitting, key=lists.weight, reverse=True))
                price = PRICE_OF_A_LOSS if self.objective == "average" else 0
                return Problem(position, words, self.workers, price)
        if matrix_bytes(position, len(position.candidates)) <= room:
            return Problem(position, position.candidates, self.workers)
        return None

    def _search(
        self, position: Position, top: int, problem: Problem | None
    ) -> tuple[list[Routes], bool] | None:
        if problem is None:
            return None
        exactly = len(problem.root.words) <= max(len(position.candidates), _GUARDED_EXACTLY)
        try:
            plans, exact = best_plans(
                problem, self.objective, top, self.effort, self.workers, exactly=exactly
            )
        except CutShort:  # too deep even for the narrowest search
            return None
        return [problem.routes(plan) for plan in plans], exact

    def _is_best_for_candidates(self, position: Position, suggestion: Suggestion) -> bool:
        """Whether guarding is proved to have cost the candidates nothing."""
        if len(position.candidates) == 1:
            return suggestion.expected_guesses == 1
        if self.effort is not None and len(position.candidates) > 150 * self.effort:
            return False
        checker = replace(self, effort=self.effort and self.effort * _PROOF_SHARE)
        found = checker._search(position, 1, Problem(position, position.candidates, self.workers))
        if not found or not found[1]:
            return False
        best = describe(position, first_guess(found[0][0]), found[0][0])
        figures = {(each.expected_guesses, each.win_probability) for each in (best, suggestion)}
        return len(figures) == 1
