"""The best few guesses of a position, each with a whole plan, found within a fixed effort.

The effort decides which of three ways is taken:

- If an exact search may finish, it finds the best guess, and then the runners-up.
- If not, a narrow search finds the best guess, and another finds the runners-up.
- If there are many words and losses have a price, only the runners-up are found.

A runner-up from a narrow search is only a word. It is then planned as any other guess would be,
and may turn out best.
"""

from functools import partial
from typing import NamedTuple

import numpy as np

from wordsieve.support.arrays import Array
from wordsieve.support.workers import Workers
from wordsieve.wordle.search.effort import Effort
from wordsieve.wordle.search.objectives import Objective
from wordsieve.wordle.search.plans import Plan, QuickPlanner, small_plan
from wordsieve.wordle.search.problem import SPARE_VIEW_BYTES, Problem
from wordsieve.wordle.search.ranking import top_plans
from wordsieve.wordle.search.searcher import Searcher
from wordsieve.wordle.trees.tree import first_guess

_MANY_WORDS = 400  # at the usual effort. A wider search of so many seldom finds a better guess.
_HARD_MODE_SHARE = 0.25  # of the narrow effort, which there finds less than runners-up's plans do
_NEAR_MISS = 10  # games, and one in fifty more. In a hard mode, a greater loss is seldom mended.


class Wanted(NamedTuple):
    """Which first guesses to find. Each array has a truth value for every guess."""

    top: int
    rivals: int = 0  # how many to find if the search is not exact, as any may then come first
    among: Array | None = None  # only these
    one_of: Array | None = None  # the best of these as well, if it is not among the runners-up


class Found(NamedTuple):
    plans: list[Plan]  # best first
    proven: bool  # that no guess at all does better than the first
    exact: bool  # that they are the best wanted, with their least costs


def find_best_plans(
    problem: Problem,
    objective: Objective,
    wanted: Wanted,
    effort: float | None,
    workers: Workers,
    *,
    exactly: bool = True,
) -> Found:
    """Without `exactly`, the exact search is tried only if the effort has no bound."""
    if len(problem.root.words) == 1:
        return Found([small_plan(problem.root)], proven=True, exact=True)
    # The finder's memory is free again before the planner takes its own, which a phone needs.
    found, unplanned = _Finder(problem, objective, wanted, effort, workers).find(exactly)
    planned = QuickPlanner(problem, effort or 1, workers).plans_after(unplanned)
    cheapest: dict[int, Plan] = {}  # of those that start alike
    for plan in sorted(found.plans + planned, key=partial(problem.rank_of, objective)):
        cheapest.setdefault(first_guess(plan), plan)
    return found._replace(plans=list(cheapest.values()))


class _Finder:
    """The steps of `find_best_plans`. Each search runs on a worker, so that it can be stopped."""

    def __init__(
        self,
        problem: Problem,
        objective: Objective,
        wanted: Wanted,
        effort: float | None,
        workers: Workers,
    ) -> None:
        self._problem, self._objective, self._wanted = problem, objective, wanted
        self._effort, self._workers = effort, workers
        self._rank = partial(problem.rank_of, objective)
        room = 2 * problem.view.cells.nbytes + min(problem.view_bytes, SPARE_VIEW_BYTES)
        self.searcher = Searcher(problem, workers.stop, room)
        self._unplanned: list[int] = []
        workers.run(self.searcher.look_at, problem.root)

    def find(self, exactly: bool) -> tuple[Found, list[int]]:
        """Plans in any order, and the runners-up that are only words."""
        problem, wanted, size = self._problem, self._wanted, len(self._problem.root.words)
        has_rivals = max(wanted.top, wanted.rivals) > 1
        is_shared = has_rivals and problem.is_hard and problem.loss_is_dearest
        share = _HARD_MODE_SHARE if is_shared else 1
        main = Effort(self.searcher, size, self._effort, exactly=exactly, narrow_share=share)
        if main.exact:
            return self.exactly(main), self._unplanned
        if not has_rivals:
            plans = [self.best(main, wanted.among)]
        elif size > _MANY_WORDS * (self._effort or 1) and not problem.loss_is_dearest:
            plans = self.runners_up(main)
        else:
            plans = self.best_and_runners_up(main)
        return Found(plans, proven=False, exact=False), self._unplanned

    def exactly(self, effort: Effort) -> Found:
        """The runners-up come last, to use the table that the best guess has filled.

        Any step may run out of effort. It is then answered narrowly, and so are those after it.
        """
        among = self._wanted.among
        best = best_of_all = self.best(effort, None)
        if among is not None and not among[first_guess(best)]:
            best = self.best(effort, among)
        proven = effort.exact and self._rank(best) == self._rank(best_of_all)
        needs_others = self._wanted.top > 1 or (self._wanted.rivals > 1 and not effort.exact)
        others = self.runners_up(effort) if needs_others else []
        return Found([best, *others], proven, effort.exact)

    def best_and_runners_up(self, effort: Effort) -> list[Plan]:
        """Two narrow searches share no table, so they can run at the same time."""
        problem = self._problem
        second = Searcher(problem, self._workers.stop, problem.view.cells.nbytes + SPARE_VIEW_BYTES)
        second.borrow(self.searcher.view)
        beside = Effort(second, len(problem.root.words), self._effort, exactly=False)
        best, others = self._workers.side_by_side(
            lambda: [self.best(effort, self._wanted.among)], lambda: self.runners_up(beside)
        )
        return best + others

    def best(self, effort: Effort, among: Array | None) -> Plan:
        """If that loses a game, look much harder for one that loses none."""
        question = partial(top_plans, objective=self._objective, top=1, among=among)
        plans: list[Plan] = self._workers.run(effort.answer, partial(question, may_lose=True))
        best = plans[0]

        def with_winner(searcher: Searcher, guess: int) -> list[Plan]:
            only = np.arange(self._problem.guesses) == guess
            is_allowed = among is None or among[guess]
            return question(searcher, may_lose=False, among=only if is_allowed else among)

        lost = sum(len(route) > self._problem.root.left for route in best.values())
        is_hopeless = self._problem.is_hard and lost > _NEAR_MISS + len(best) // 50
        if self._problem.loss_is_dearest and lost and not is_hopeless:
            (best,) = self._workers.run(effort.insist, self._problem.root, with_winner) or [best]
        return best

    def runners_up(self, effort: Effort) -> list[Plan]:
        plans: list[Plan] = self._workers.run(effort.answer_briefly, self._top_few)
        if effort.exact or self._objective == "worst-case":
            return plans
        self._unplanned += map(first_guess, plans)
        return []

    def _top_few(self, searcher: Searcher) -> list[Plan]:
        wanted, find = self._wanted, partial(top_plans, searcher, self._objective, may_lose=True)
        if searcher.width and self._objective != "worst-case":  # only first guesses are wanted
            find = partial(find, plan_of=lambda cost, guess: {guess: (guess,)})
        plans = find(max(wanted.top, wanted.rivals if searcher.width else 0), among=wanted.among)
        if wanted.one_of is not None and not wanted.one_of[list(map(first_guess, plans))].any():
            plans += find(1, among=wanted.one_of)
        return plans
