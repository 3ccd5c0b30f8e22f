"""The strategy `optimal`: the search, within an effort that suits someone who is waiting.

On guarded lists, such as today's, it plays for every word that fits, by weight, and not just for
the candidates. Not all of those can always be won, so there a loss has a price.

A guess must get the same score whoever asks. So each position has one *table* of its best few
guesses, and any other guess is scored on its own, in a way that depends on nothing else.
"""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from wordsieve.support.workers import Workers
from wordsieve.wordle import search
from wordsieve.wordle.advice import Advice, Suggestion, describe
from wordsieve.wordle.game import Position
from wordsieve.wordle.search.objectives import PRICE_OF_A_LOSS, Objective
from wordsieve.wordle.strategies.protocol import Strategy, plain_advice
from wordsieve.wordle.trees.tree import first_guess
from wordsieve.wordle.vocabulary import advisable, first_few, one_to_offer

ROWS = 5  # of a table, beside its best familiar word
_MATRIX_BYTES, _MOST_MATRIX_BYTES = 64 << 20, 256 << 20  # at the usual effort, and at any
_GUARDED_SHARE = 0.5  # of those, since a guarded search is slower
_GUARDED_EXACTLY = 50  # words: beyond this, an exact guarded search seldom finishes
_PROOF_SHARE = 0.25  # of the effort, to check a strategy against all others for the candidates
_TABLE_BYTES = 256 << 20


@dataclass(frozen=True)
class Search(Strategy):
    """It has no answer for a position that is too large to search at this effort."""

    objective: Objective
    effort: float | None
    familiar: bool = False
    rivals: int = ROWS  # guesses that compete for first place, unless the search is exact

    def guess(self, position: Position, workers: Workers) -> str | None:
        table = self.table(position, 1, workers, proving=False)
        return table.best.word if table else None

    def advise(self, position: Position, top: int, workers: Workers) -> Advice | None:
        table = self.table(position, 1 if top == 1 else ROWS, workers)
        return table and self.resized(table, position, top, workers)

    def table(
        self, position: Position, top: int, workers: Workers, *, proving: bool = True
    ) -> Advice | None:
        """At least `top` guesses, sorted by score. The first is the same for 1 as for 5."""
        words = self._words_to_play_for(position)
        if not self._has_room(position, words):
            return None
        problem = self._problem(position, words, workers)
        familiar = problem.among(one_to_offer(position.game.words))
        wanted = search.Wanted(top, self.rivals, problem.among(self._allowed(position)), familiar)
        exactly = len(words) <= max(len(position.candidates), _GUARDED_EXACTLY)
        try:
            plans, proven, exact = search.find_best_plans(
                problem, self.objective, wanted, self.effort, workers, exactly=exactly
            )
        except search.CutShort:  # too deep even for the narrowest search
            return None
        table = self._advice(position, problem, plans, exact)
        if len(words) > len(position.candidates) or self._probes(position):
            proven = proving and self._is_best_for_candidates(position, table.best, workers)
        return replace(table, proven=proven and not problem.rounded)

    def scored(
        self,
        position: Position,
        guesses: Sequence[str],
        workers: Workers,
        like: Advice | None = None,
    ) -> Advice:
        """Each guess on its own, by score: over the same words, and as exactly, as `like`."""
        words = self._words_to_play_for(position)
        if like and like.scored_words:
            words = (
                _by_weight(position)
                if like.scored_words > len(position.candidates)
                else position.candidates
            )
        elif not self._has_room(position, words):
            return plain_advice(position, guesses)
        if not all(word in position.game.words for word in guesses):
            return plain_advice(position, guesses)
        problem = self._problem(position, words, workers, guesses)
        numbers, exact = problem.numbers(guesses), False
        try:
            if (like and like.exact) or self.effort is None or self.objective == "worst-case":
                plans, exact = self._careful_plans(problem, numbers, workers)
            else:
                plans = search.QuickPlanner(problem, self.effort, workers).plans_after(numbers)
        except search.CutShort:
            return plain_advice(position, guesses)
        return self._advice(position, problem, plans, exact)

    def resized(self, table: Advice, position: Position, top: int, workers: Workers) -> Advice:
        """A table cut to `top` rows, or filled up to them. Its first row stays the first."""
        rows = list(table.suggestions)
        if top > ROWS <= len(rows) and (
            more := self.table(position, top + ROWS, workers, proving=False)
        ):
            listed = {each.word for each in rows}
            others = [each for each in more.suggestions if each.word not in listed]
            if others and not (table.exact and more.exact):
                words = [each.word for each in others]
                others = list(self.scored(position, words, workers, table).suggestions)
            least = rows[0].score or 0
            rows = _by_score([*rows, *(row for row in others if (row.score or least) >= least)])
        return replace(table, suggestions=tuple(first_few(rows, top, position.game.words)))

    def _allowed(self, position: Position) -> frozenset[str]:
        return advisable(position, familiar=self.familiar)

    def _probes(self, position: Position) -> frozenset[str] | None:
        """The words for later guesses; None for all, if advice avoids only the offensive few."""
        lists = position.game.words
        usual = lists.familiar if self.familiar else lists.advisable
        return usual if len(usual) + len(lists.offensive) < len(lists.legal) else None

    def _words_to_play_for(self, position: Position) -> tuple[str, ...]:
        """All that fit, if there is room, or else the candidates. A proof is about those alone."""
        lists = position.game.words
        guards = lists.guarded and self.effort is not None and self.objective != "worst-case"
        if guards and self._has_room(position, position.fitting):
            return _by_weight(position)
        return position.candidates

    def _has_room(self, position: Position, words: tuple[str, ...]) -> bool:
        room = (
            min(max(self.effort, 1) * _MATRIX_BYTES, _MOST_MATRIX_BYTES)
            if self.effort
            else math.inf
        )
        share = _GUARDED_SHARE if len(words) > len(position.candidates) else 1
        return search.matrix_bytes(position, len(words)) <= room * share

    def _problem(
        self, position: Position, words: tuple[str, ...], workers: Workers, also: Iterable[str] = ()
    ) -> "search.Problem":
        is_priced = position.game.words.guarded and self.objective == "average" and self.effort
        price, probes = PRICE_OF_A_LOSS if is_priced else 0, self._probes(position)
        return search.Problem(position, words, workers, price, probes and probes.union(also))

    def _careful_plans(
        self, problem: "search.Problem", guesses: list[int], workers: Workers
    ) -> tuple[list["search.Plan"], bool]:
        """A plan for each guess, with a whole effort for each bucket; and whether all are exact."""
        from wordsieve.wordle.proof.piece_solver import PieceSolver  # late, as they import Numba
        from wordsieve.wordle.proof.pieces import Proof

        solver = PieceSolver(problem, workers, _TABLE_BYTES, self.effort, insists=False)
        proof = Proof(solver, workers)
        plans = [proof.best_plans(self.objective, 1, [each], may_lose=True)[0] for each in guesses]
        return plans, proof.exact

    def _advice(
        self, position: Position, problem: "search.Problem", plans: list["search.Plan"], exact: bool
    ) -> Advice:
        def suggestion(plan: "search.Plan") -> Suggestion:
            routes = problem.routes(plan)
            score, loss = problem.score_and_loss(self.objective, plan)
            loss = 1.0 if position.guesses_left == 0 else loss
            row = describe(position, first_guess(routes), routes)
            return replace(row, score=score, loss_probability=loss)

        rows, exact = tuple(_by_score(map(suggestion, plans))), exact and not problem.rounded
        return Advice(rows, False, exact=exact, scored_words=len(problem.root.words))

    def _is_best_for_candidates(
        self, position: Position, row: Suggestion, workers: Workers
    ) -> bool:
        """Whether guarding, or keeping to known words, is proved to cost the candidates nothing."""
        if len(position.candidates) == 1:
            return row.expected_guesses == 1
        if self.effort is not None and len(position.candidates) > 150 * self.effort:
            return False
        problem = search.Problem(position, position.candidates, workers)
        effort = self.effort and self.effort * _PROOF_SHARE
        found = search.find_best_plans(problem, self.objective, search.Wanted(1), effort, workers)
        routes = problem.routes(found.plans[0])
        best = describe(position, first_guess(routes), routes)
        figures = {(each.expected_guesses, each.win_probability) for each in (best, row)}
        same_depth = self.objective != "worst-case" or best.worst_case == row.worst_case
        return found.proven and len(figures) == 1 and same_depth


def _by_weight(position: Position) -> tuple[str, ...]:
    return tuple(sorted(position.fitting, key=position.game.words.weight, reverse=True))


def _by_score(rows: Iterable[Suggestion]) -> list[Suggestion]:
    return sorted(rows, key=lambda row: row.score or math.inf)
