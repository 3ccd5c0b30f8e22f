"""The best few guesses of a position, each with a whole plan, found within a fixed effort."""

from functools import partial
from typing import NamedTuple

from wordsieve.support.arrays import Array
from wordsieve.support.workers import Workers, result_of
from wordsieve.wordle.search.effort import Effort
from wordsieve.wordle.search.objectives import Objective
from wordsieve.wordle.search.plans import Plan, depth_of, small_plan
from wordsieve.wordle.search.problem import Problem
from wordsieve.wordle.search.quick_plans import QuickPlanner
from wordsieve.wordle.search.ranking import top_plans
from wordsieve.wordle.search.searcher import Searcher
from wordsieve.wordle.trees.tree import first_guess

_MANY_WORDS = 400  # at the usual effort
_HARD_MODE_SHARE = 0.25
_NEAR_MISS = 10  # games, and one in fifty more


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
    # In the hard modes a narrow search is slow, and finds less than the runners-up's plans do.
    has_rivals = max(wanted.top, wanted.rivals) > 1
    haste = _HARD_MODE_SHARE if has_rivals and problem.is_hard and problem.loss_is_dearest else 1
    effort = Effort(searcher, size, allowance, exactly=exactly, narrow_share=haste)
    runners_up = partial(_runners_up, objective, wanted)

    def planned(others: list[Plan]) -> list[Plan]:
        """A narrow search only picks the runners-up. They are planned as any other guess is."""
        if effort.exact or objective == "worst-case":
            return others
        planner = QuickPlanner(problem, allowance or 1, workers)
        return planner.plans_after([first_guess(plan) for plan in others])

    rank = partial(rank_of, problem, objective)
    if (
        has_rivals
        and size > _MANY_WORDS * (allowance or 1)
        and not (effort.exact or problem.loss_is_dearest)
    ):
        # Where losses have a price, a wider search of so many words seldom finds a better guess.
        others = planned(workers.run(effort.answer, runners_up, True))
        return Found(sorted(others, key=rank), proven=False, exact=False)

    # An exact search leaves a table that the runners-up can use, so they wait for it. A narrow one
    # leaves them nothing, so they are found beside it, on another core.
    is_narrow, others = not effort.exact, []
    first = workers.start(_best, problem, effort, objective, wanted.among if is_narrow else None)
    if has_rivals and is_narrow:
        second = Searcher(problem, workers.stop, problem.view_bytes)
        second.view = searcher.view._replace(free=0)
        beside = Effort(second, size, allowance, exactly=False)
        others = planned(workers.run(beside.answer, runners_up, True))
    best = overall = result_of(first)
    if wanted.among is not None and not wanted.among[first_guess(best)]:
        best = workers.run(_best, problem, effort, objective, wanted.among)
    proven = effort.exact and rank(best) == rank(overall)
    if not is_narrow and (wanted.top > 1 or (has_rivals and not effort.exact)):
        others = planned(workers.run(effort.answer, runners_up, True))

    cheapest: dict[int, Plan] = {}
    for plan in sorted([best, *others], key=rank):
        cheapest.setdefault(first_guess(plan), plan)
    return Found(list(cheapest.values()), proven, effort.exact)


def rank_of(problem: Problem, objective: Objective, plan: Plan) -> tuple[int, int]:
    """Less is better. The worst case counts for that objective alone, and only up to the limit."""
    worst = min(depth_of(plan), problem.root.left + 1) if objective == "worst-case" else 0
    return worst, problem.cost_of(plan)


def is_near_miss(problem: Problem, plan: Plan, left: int) -> bool:
    """Whether a plan loses, but so few games that a harder search might lose none."""
    lost = sum(len(route) > left for route in plan.values())
    return problem.loss_is_dearest and 0 < lost <= _NEAR_MISS + len(plan) // 50


def _best(problem: Problem, effort: Effort, objective: Objective, among: Array | None) -> Plan:
    the_best = partial(top_plans, objective=objective, top=1, among=among)
    (best,) = effort.answer(partial(the_best, may_lose=True))
    if is_near_miss(problem, best, problem.root.left):
        (best,) = effort.insist(partial(the_best, may_lose=False)) or [best]
    return best


def _runners_up(objective: Objective, wanted: Wanted, searcher: Searcher) -> list[Plan]:
    top, rank = wanted.top, partial(top_plans, searcher, objective, may_lose=True)
    if searcher.width:
        top = max(top, wanted.rivals)
        if objective != "worst-case":  # only their first guesses are wanted
            rank = partial(rank, plan_of=lambda cost, guess: {guess: (guess,)})
    plans = rank(top, among=wanted.among)
    if wanted.one_of is not None and not wanted.one_of[list(map(first_guess, plans))].any():
        plans += rank(1, among=wanted.one_of)
    return plans
