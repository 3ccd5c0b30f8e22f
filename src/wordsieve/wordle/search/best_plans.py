"""The best guesses of a position, within a fixed effort."""

import functools
import itertools
from typing import NamedTuple

import numpy as np

from wordsieve.support.workers import Workers
from wordsieve.wordle.search.effort import Attempts
from wordsieve.wordle.search.kernel.state import Node
from wordsieve.wordle.search.objectives import Objective, pursue
from wordsieve.wordle.search.plans import Plan, depth_of, first_guess, shallowest_plan, small_plan
from wordsieve.wordle.search.problem import Problem
from wordsieve.wordle.search.ranking import Leaderboard
from wordsieve.wordle.search.searcher import Searcher


class Ranked(NamedTuple):
    plans: list[Plan]  # best first
    exact: bool


def best_plans(
    problem: Problem,
    objective: Objective,
    top: int,
    effort: float | None,
    workers: Workers,
    *,
    exactly: bool = True,
) -> Ranked:
    """The best plan is settled apart from the runners-up, so it is the same for every `top`."""
    size = len(problem.root.words)
    if size == 1:
        return Ranked([small_plan(problem.root)], exact=True)
    searcher = Searcher(problem, workers.stop, 2 * problem.view.cells.nbytes + problem.view_bytes)
    workers.run(lambda: searcher.look_at(problem.root))
    attempts = Attempts(searcher, size, effort, exactly=exactly)

    def best() -> list[Plan]:
        plans = attempts.answer(lambda: _top(searcher, objective, 1))
        if problem.loss_is_dearest and depth_of(plans[0]) > problem.root.left:
            return attempts.insist(lambda: _top(searcher, objective, 1, may_lose=False)) or plans
        return plans

    if top == 1:
        return Ranked(workers.run(best), attempts.exact)
    # An exact search leaves a table that the runners-up can use. A narrow one leaves a core free.
    second, further = searcher, attempts
    if not attempts.exact:
        second = Searcher(problem, workers.stop, problem.view_bytes)
        second.view = searcher.view._replace(free=0)
        further = Attempts(second, size, effort, exactly=False)

    def runners_up() -> list[Plan]:
        return further.answer(lambda: _top(second, objective, top), runners_up=True)

    if attempts.exact:
        (first,), others = workers.run(best), workers.run(runners_up)
    else:
        (first,), others = workers.map(lambda task: task(), [best, runners_up])
    others = [plan for plan in others if first_guess(plan) != first_guess(first)]
    if not attempts.exact and objective != "worst-case":
        # A narrow search can chance on a runner-up that beats the best; the order must still hold.
        others = [plan for plan in others if problem.cost_of(plan) >= problem.cost_of(first)]
    return Ranked([first, *others][:top], attempts.exact)


def _top(
    searcher: Searcher, objective: Objective, top: int, *, may_lose: bool = True
) -> list[Plan]:
    def rank(node: Node, limit: int, count: int, skip: list[int]) -> list[Plan]:
        def plan_of(guess: int, cost: int) -> Plan:
            return shallowest_plan(searcher, node, cost, guess)

        ranking = Leaderboard(searcher, node, count, limit, plan_of, skip)
        for batch in itertools.chain(*ranking.rounds(np.arange(len(ranking.guesses)))):
            ranking.judge(functools.partial(searcher.solve, node), batch)
        return ranking.plans()

    return pursue(searcher.problem, objective, rank, top, may_lose=may_lose)
