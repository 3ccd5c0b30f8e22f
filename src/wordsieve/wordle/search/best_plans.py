"""The best few guesses of a position, each with a whole plan, found within a fixed effort."""

from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from wordsieve.support.arrays import Array
from wordsieve.support.workers import Workers
from wordsieve.wordle.search.effort import Effort
from wordsieve.wordle.search.objectives import Objective
from wordsieve.wordle.search.plans import Plan, depth_of, small_plan
from wordsieve.wordle.search.problem import Problem
from wordsieve.wordle.search.quick_plans import QuickPlanner
from wordsieve.wordle.search.ranking import top_plans
from wordsieve.wordle.search.searcher import Searcher
from wordsieve.wordle.trees.tree import first_guess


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
    allowance: float | None,
    workers: Workers,
    *,
    exactly: bool = True,
) -> Found:
    size = len(problem.root.words)
    if size == 1:
        return Found([small_plan(problem.root)], proven=True, exact=True)
    searcher = Searcher(problem, workers.stop, 2 * problem.view.cells.nbytes + problem.view_bytes)
    workers.run(searcher.look_at, problem.root)
    effort = Effort(searcher, size, allowance, exactly=exactly)
    planner = QuickPlanner(problem, allowance or 1, workers)
    runners_up = partial(_runners_up, objective, wanted, cache(planner.plan_after))

    # An exact search leaves a table that the runners-up can use, so they wait for it. A narrow one
    # leaves them nothing, so they start now, on another core.
    beside = None
    if max(wanted.top, wanted.rivals) > 1 and not effort.exact:
        second = Searcher(problem, workers.stop, problem.view_bytes)
        second.view = searcher.view._replace(free=0)
        beside = workers.start(
            Effort(second, size, allowance, exactly=False).answer, runners_up, True
        )

    best = overall = workers.run(
        _best, problem, effort, objective, None if effort.exact else wanted.among
    )
    if wanted.among is not None and not wanted.among[first_guess(best)]:
        best = workers.run(_best, problem, effort, objective, wanted.among)
    proven = effort.exact and rank_of(problem, objective, best) == rank_of(
        problem, objective, overall
    )
    if max(wanted.top, 0 if effort.exact else wanted.rivals) == 1:
        return Found([best], proven, effort.exact)

    plans = [best, *(beside.result() if beside else workers.run(effort.answer, runners_up, True))]
    cheapest: dict[int, Plan] = {}
    for plan in sorted(plans, key=partial(rank_of, problem, objective)):
        cheapest.setdefault(first_guess(plan), plan)
    return Found(list(cheapest.values()), proven, effort.exact)


def rank_of(problem: Problem, objective: Objective, plan: Plan) -> tuple[int, int]:
    """Less is better. The worst case counts for that objective alone, and only up to the limit."""
    worst = min(depth_of(plan), problem.root.left + 1) if objective == "worst-case" else 0
    return worst, problem.cost_of(plan)


def _best(problem: Problem, effort: Effort, objective: Objective, among: Array | None) -> Plan:
    the_best = partial(top_plans, objective=objective, top=1, among=among)
    (best,) = effort.answer(partial(the_best, may_lose=True))
    if problem.loss_is_dearest and depth_of(best) > problem.root.left:
        (best,) = effort.insist(partial(the_best, may_lose=False)) or [best]
    return best


def _runners_up(
    objective: Objective, wanted: Wanted, plan_after: Callable[[int], Plan], searcher: Searcher
) -> list[Plan]:
    """A narrow search only picks them. They are then planned as any other guess would be."""
    top, rank = wanted.top, partial(top_plans, searcher, objective, may_lose=True)
    if searcher.width:
        top = max(top, wanted.rivals)
        if objective != "worst-case":
            rank = partial(rank, plan_of=lambda cost, guess: plan_after(guess))
    plans = rank(top, among=wanted.among)
    if wanted.one_of is not None and not wanted.one_of[list(map(first_guess, plans))].any():
        plans += rank(1, among=wanted.one_of)
    return plans
