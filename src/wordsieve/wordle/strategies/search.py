"""The strategy `optimal`: the search, within an effort that suits someone who is waiting.

On guarded lists, such as today's, it plays for every word that fits, by weight, and not just for
the candidates. Not all of those can always be won, so there a loss has a price.
"""

import math
from dataclasses import dataclass, replace

from wordsieve.support.workers import Workers
from wordsieve.wordle import search
from wordsieve.wordle.advice import Advice, Suggestion, describe
from wordsieve.wordle.game import Position
from wordsieve.wordle.search.objectives import Objective
from wordsieve.wordle.strategies.protocol import Strategy, plain_advice
from wordsieve.wordle.trees.tree import Routes, first_guess

PRICE_OF_A_LOSS = 150  # in guesses
_MATRIX_BYTES, _MOST_MATRIX_BYTES = 64 << 20, 256 << 20  # at the usual effort, and at any
_GUARDED_SHARE = 0.5  # of those, since a guarded search is slower
_GUARDED_EXACTLY = 50  # words: beyond this, an exact guarded search seldom finishes
_PROOF_SHARE = 0.25  # of the effort, to check a guarded strategy on the candidates alone
_TABLE_BYTES = 256 << 20


@dataclass(frozen=True)
class Search(Strategy):
    """It has no answer for a position that is too large to search at this effort."""

    objective: Objective
    effort: float | None

    def guess(self, position: Position, workers: Workers) -> str | None:
        problem = self._problem(position, workers)
        found = problem and self._best_routes(position, problem, 1, workers)[0]
        return first_guess(found[0]) if found else None

    def advise(self, position: Position, top: int, workers: Workers) -> Advice | None:
        if not (problem := self._problem(position, workers)):
            return None
        found, exact = self._best_routes(position, problem, top, workers)
        suggestions = tuple(describe(position, first_guess(routes), routes) for routes in found)
        if found and len(problem.root.words) > len(position.candidates):
            exact = self._is_best_for_candidates(position, suggestions[0], workers)
        return Advice(suggestions, exact and not problem.rounded) if found else None

    def consider(self, position: Position, guess: str, workers: Workers) -> Advice:
        """One guess with the best play after it. `proven` says that its figures are exact."""
        from wordsieve.wordle.proof.piece_solver import PieceSolver  # late, as they import Numba
        from wordsieve.wordle.proof.pieces import Proof
        from wordsieve.wordle.search.kernel.state import INFINITE

        if guess not in position.game.words or not (problem := self._problem(position, workers)):
            return plain_advice(position, [guess])
        solver = PieceSolver(problem, workers, _TABLE_BYTES, self.effort, insists=False)
        proof, start = Proof(solver, workers), problem.numbers([guess])
        if self.objective == "worst-case":
            (plan,) = proof.best_plans(self.objective, 1, start, may_lose=True)
        else:
            plan = proof.plan_after(problem.root, start, INFINITE) or {}
        exact = proof.exact and len(problem.root.words) == len(position.candidates)
        suggestion = describe(position, guess, problem.routes(plan))
        return Advice((suggestion,), exact and not problem.rounded)

    def _problem(self, position: Position, workers: Workers) -> "search.Problem | None":
        """The words to play for: all that fit, or else the candidates, or None if too many."""
        lists, room = position.game.words, math.inf
        if self.effort is not None:  # a proof is about the candidates alone, and does not guard
            room = min(max(self.effort, 1) * _MATRIX_BYTES, _MOST_MATRIX_BYTES)
            guards = lists.guarded and position.unlikely and self.objective != "worst-case"
            needed = search.matrix_bytes(position, len(position.fitting))
            if guards and needed <= room * _GUARDED_SHARE:
                words = tuple(sorted(position.fitting, key=lists.weight, reverse=True))
                price = PRICE_OF_A_LOSS if self.objective == "average" else 0
                return search.Problem(position, words, workers, price)
        if search.matrix_bytes(position, len(position.candidates)) <= room:
            return search.Problem(position, position.candidates, workers)
        return None

    def _best_routes(
        self, position: Position, problem: "search.Problem", top: int, workers: Workers
    ) -> tuple[list[Routes], bool]:
        """The best strategies, and whether the search was exact."""
        exactly = len(problem.root.words) <= max(len(position.candidates), _GUARDED_EXACTLY)
        try:
            plans, exact = search.find_best_plans(
                problem, self.objective, top, self.effort, workers, exactly=exactly
            )
        except search.CutShort:  # too deep even for the narrowest search
            return [], False
        return [problem.routes(plan) for plan in plans], exact

    def _is_best_for_candidates(
        self, position: Position, suggestion: Suggestion, workers: Workers
    ) -> bool:
        """Whether guarding is proved to have cost the candidates nothing."""
        if len(position.candidates) == 1:
            return suggestion.expected_guesses == 1
        if self.effort is not None and len(position.candidates) > 150 * self.effort:
            return False
        checker = replace(self, effort=self.effort and self.effort * _PROOF_SHARE)
        problem = search.Problem(position, position.candidates, workers)
        found, exact = checker._best_routes(position, problem, 1, workers)
        if not exact:
            return False
        best = describe(position, first_guess(found[0]), found[0])
        figures = {(each.expected_guesses, each.win_probability) for each in (best, suggestion)}
        return len(figures) == 1
