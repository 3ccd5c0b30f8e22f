"""The objectives, each as a series of questions about cost."""

from collections.abc import Callable, Iterator
from typing import Literal, get_args

from wordsieve.errors import BadOption, quoted
from wordsieve.wordle.search.kernel.state import DEEPEST, INFINITE, Node
from wordsieve.wordle.search.plans import Plan, first_guess
from wordsieve.wordle.search.problem import Problem

Objective = Literal["average", "worst-case", "wins"]

# Given a node, a limit on cost, a number and the first guesses to skip: that many best plans.
Rank = Callable[[Node, int, int, list[int]], list[Plan]]


def check_objective(objective: str) -> None:
    if objective not in get_args(Objective):
        raise BadOption(
            f"There is no objective {quoted(objective)}: choose average, worst-case or wins."
        )


def pursue(
    problem: Problem,
    objective: Objective,
    rank: Rank,
    top: int,
    *,
    may_lose: bool,
) -> list[Plan]:
    """The `top` best plans, each with another first guess."""
    plans: list[Plan] = []
    for node, limit in _questions(problem, objective, may_lose):
        if len(plans) < top:
            plans += rank(node, limit, top - len(plans), list(map(first_guess, plans)))
    return plans


def _questions(
    problem: Problem, objective: Objective, may_lose: bool
) -> Iterator[tuple[Node, int]]:
    """Nodes and limits, best answers first. A limit of `price` allows no loss, and is quick."""
    root, price = problem.root, problem.rules.price
    if objective == "worst-case":
        yield from ((root._replace(left=left), price) for left in range(1, min(root.left, DEEPEST)))
    if problem.loss_is_dearest:
        yield root, price
    if may_lose:
        yield root, INFINITE
