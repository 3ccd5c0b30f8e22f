"""The best guesses of a position, on one thread and within a fixed effort."""

from typing import NamedTuple

from wordsieve.wordle.exact.effort import Attempts
from wordsieve.wordle.exact.objectives import Objective, pursue
from wordsieve.wordle.exact.plans import Plan, depth_of, first_guess, shallowest_plan, small_plan
from wordsieve.wordle.exact.problem import Problem
from wordsieve.wordle.exact.ranking import Ranking
from wordsieve.wordle.exact.searcher import Searcher
from wordsieve.wordle.exact.state import Node


class Ranked(NamedTuple):
    plans: list[Plan]  # best first
    exact: bool


def best_plans(
    problem: Problem,
    objective: Objective,
    top: int,
    effort: float | None,
    stop: bytearray,
    *,
    exactly: bool = True,
) -> Ranked:
    """The best plan is settled before the runners-up, so it is the same for every `top`."""
    if len(problem.root.words) == 1:
        return Ranked([small_plan(problem.root)], exact=True)
    searcher = Searcher(problem, stop, 2 * problem.view.cells.nbytes + problem.view_bytes)
    searcher.look_at(problem.root)
    attempts = Attempts(searcher, len(problem.root.words), effort, exactly=exactly)

    def rank(node: Node, limit: int, count: int, skip: list[int]) -> list[Plan]:
        def plan_of(guess: int, cost: int) -> Plan:
            return shallowest_plan(searcher, node, cost, guess)

        ranking = Ranking(searcher, node, count, limit, plan_of, skip)
        for batch in ranking.batches():
            ranking.judge(searcher, batch)
        return ranking.plans()

    plans = attempts.answer(lambda: pursue(problem, objective, rank, 1, may_lose=True))
    if problem.loss_is_dearest and depth_of(plans[0]) > problem.root.left:
        plans = (
            attempts.insist(lambda: pursue(problem, objective, rank, 1, may_lose=False)) or plans
        )
    if top > 1:
        skip = (first_guess(plans[0]),)
        others = attempts.answer(
            lambda: pursue(problem, objective, rank, top - 1, may_lose=True, skip=skip),
            runners_up=True,
        )
        # A narrow search can chance on a runner-up that beats the best; the order must still hold.
        least = 0 if attempts.exact else problem.cost_of(plans[0])
        plans += [
            plan for plan in others if objective == "worst-case" or problem.cost_of(plan) >= least
        ]
    return Ranked(plans, attempts.exact)
