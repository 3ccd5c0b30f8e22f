"""Turning the search's costs into plans: the guesses that lead to each candidate."""

import numpy as np

from wordsieve.wordle.search.kernel.state import INFINITE, Node
from wordsieve.wordle.search.searcher import CutShort, Searcher

Plan = dict[int, tuple[int, ...]]  # for each candidate, the guesses that lead to it


def depth_of(plan: Plan) -> int:
    return max(map(len, plan.values()))


def best_plan(searcher: Searcher, node: Node, limit: int) -> Plan | None:
    """The cheapest plan that costs less than `limit`, and of those the shallowest."""
    found = searcher.solve(node, limit)
    return None if found is None else shallowest_plan(searcher, node, *found, keep_guess=False)


def shallowest_plan(
    searcher: Searcher, node: Node, cost: int, guess: int, *, keep_guess: bool = True
) -> Plan:
    """A plan that starts with `guess` and costs `cost`, with the least worst case.

    Cut-offs discard ties, so the search is asked again with one guess fewer, until the cost rises.
    """
    plan = _unfold(searcher, node, guess)
    while (
        not searcher.width
        and (depth := depth_of(plan)) > 2
        and (depth <= node.left or node.left < 1)
    ):
        node = node._replace(left=depth - 1)
        found = searcher.solve(node, cost + 1, np.array([guess]) if keep_guess else None)
        if found is None:
            break
        plan = _unfold(searcher, node, found[1])
    return plan


def _unfold(searcher: Searcher, node: Node, guess: int) -> Plan:
    plan: Plan = {guess: (guess,)} if guess in node.words else {}
    for child in searcher.problem.children(node, guess):
        if len(child.words) <= 2:
            rest = small_plan(child)
        elif found := searcher.solve(child, INFINITE):
            rest = _unfold(searcher, child, found[1])
        else:
            raise CutShort
        plan |= {word: (guess, *route) for word, route in rest.items()}
    return plan


def small_plan(node: Node) -> Plan:
    """For one or two words: the heavier first."""
    words = node.words.tolist()
    return {word: tuple(words[: place + 1]) for place, word in enumerate(words)}
