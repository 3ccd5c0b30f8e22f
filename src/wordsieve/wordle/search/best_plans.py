"""The best few guesses of a position, each with a whole plan, found within a fixed effort."""

from functools import partial
from typing import NamedTuple

from wordsieve.support.workers import Workers
from wordsieve.wordle.search.effort import Effort
from wordsieve.wordle.search.objectives import Objective
from wordsieve.wordle.search.plans import Plan, depth_of, small_plan
from wordsieve.wordle.search.problem import Problem
from wordsieve.wordle.search.ranking import top_plans
from wordsieve.wordle.search.searcher import Searcher
from wordsieve.wordle.trees.tree import first_guess


class Found(NamedTuple):
    plans: list[Plan]  # best first
    exact: bool


def find_best_plans(
    problem: Problem,
    objective: Objective,
    top: int,
    allowance: float | None,
    workers: Workers,
    *,
    exactly: bool = True,
) -> Found:
    """The best plan is settled apart from the runners-up, so it is the same for every `top`."""
    size = len(problem.root.words)
    if size == 1:
        return Found([small_plan(problem.root)], exact=True)
    searcher = Searcher(problem, workers.stop, 2 * problem.view.cells.nbytes + problem.view_bytes)
    workers.run(searcher.look_at, problem.root)
    effort = Effort(searcher, size, allowance, exactly=exactly)
    the_best = partial(top_plans, objective=objective, top=1, may_lose=True)
    the_top = partial(the_best, top=top)

    # An exact search leaves a table that the runners-up can use, so they wait for it. A narrow one
    # leaves them nothing, so they start now, on another core.
    beside = None
    if top > 1 and not effort.exact:
        second = Searcher(problem, workers.stop, problem.view_bytes)
        second.view = searcher.view._replace(free=0)
        beside = workers.start(Effort(second, size, allowance, exactly=False).answer, the_top, True)

    (best,) = workers.run(effort.answer, the_best)
    if problem.loss_is_dearest and depth_of(best) > problem.root.left:
        (best,) = workers.run(effort.insist, partial(the_best, may_lose=False)) or [best]
    if top == 1:
        return Found([best], effort.exact)

    others = beside.result() if beside else workers.run(effort.answer, the_top, True)
    others = [plan for plan in others if first_guess(plan) != first_guess(best)]
    if not effort.exact and objective != "worst-case":
        # A narrow search can chance on a runner-up that beats the best; the order must still hold.
        others = [plan for plan in others if problem.cost_of(plan) >= problem.cost_of(best)]
    return Found([best, *others][:top], effort.exact)
