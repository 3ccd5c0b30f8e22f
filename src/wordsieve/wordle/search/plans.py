"""Turning the search's costs into plans: the guesses that lead to each candidate."""

import numpy as np

from wordsieve.kernels.table import new_table
from wordsieve.support.workers import Workers
from wordsieve.wordle.search.kernel.state import INFINITE, UNLIMITED, Node
from wordsieve.wordle.search.problem import SPARE_VIEW_BYTES, Problem
from wordsieve.wordle.search.searcher import CutShort, Searcher, ThreadSearcher

Plan = dict[int, tuple[int, ...]]  # for each candidate, the guesses that lead to it
_USUAL, _FALLBACK, _TO_AVOID_A_LOSS = 8, 2, 32  # widths
_EFFORT, _EFFORT_PER_WORD = 10e6, 0.2e6  # for one bucket at one width
_HARD_MODE_EFFORT = 100e6  # the most for all the words together
_HOPELESS = 0.1  # the share of a bucket whose loss no wider search will mend
_SLIGHT_LOSS = 0.003  # in guesses a game
_TABLE_BYTES_PER_WORD = 2 << 10
_WORTH_A_VIEW = 200  # words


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


def _unfold(searcher: Searcher, node: Node, guess: int, before: tuple[int, ...] = ()) -> Plan:
    problem, words, route = searcher.problem, node.words.tolist(), (*before, guess)
    plan: Plan = {guess: route} if guess in words else {}
    view = searcher.view
    for bucket in problem.buckets(view, words, guess):
        heaviest, *others = bucket
        if len(others) < 2 or len(problem.buckets(view, others, heaviest)) == len(others):
            # Nothing beats a heaviest word that tells the others apart, so no search is needed.
            plan[heaviest] = (*route, heaviest)
            for word in others:
                plan[word] = (*route, heaviest, word)
        elif found := searcher.solve(child := problem.child(node, guess, bucket), INFINITE):
            plan |= _unfold(searcher, child, found[1], route)
        else:
            raise CutShort
    return plan


def small_plan(node: Node) -> Plan:
    """For one or two words: the heavier first."""
    words = node.words.tolist()
    return {word: tuple(words[: place + 1]) for place, word in enumerate(words)}


class QuickPlanner:
    """A good plan after a given first guess, in a small share of the time that a search takes.

    Each bucket is searched apart from all others, so a guess always gets the same plan.
    """

    def __init__(self, problem: Problem, effort: float, workers: Workers) -> None:
        self._problem, self._effort, self._workers = problem, effort, workers

    def plans_after(self, guesses: list[int]) -> list[Plan]:
        """The largest bucket of a guess is most of its work, so the threads share all of them."""
        if not guesses:
            return []
        problem, root = self._problem, self._problem.root
        plans: dict[int, Plan] = {guess: {} for guess in guesses}
        buckets = [(guess, node) for guess in plans for node in problem.children(root, guess)]
        buckets.sort(key=lambda bucket: -len(bucket[1].words))
        largest = max((len(node.words) for _, node in buckets), default=0)
        room = min(problem.view_bytes, 2 * largest * problem.word_bytes + SPARE_VIEW_BYTES)
        searcher = ThreadSearcher(problem, self._workers.stop, room)
        rests = self._workers.map(lambda bucket: self._plan(searcher, bucket[1]), buckets)
        for guess in set(guesses).intersection(root.words.tolist()):
            plans[guess][guess] = (guess,)
        for (guess, _), rest in zip(buckets, rests, strict=True):
            plans[guess] |= {word: (guess, *route) for word, route in rest.items()}
        return [plans[guess] for guess in guesses]

    def _plan(self, searcher: Searcher, node: Node) -> Plan:
        if len(node.words) <= 2:
            return small_plan(node)
        problem = self._problem
        searcher.borrow(problem.view_for(node.words))
        if len(node.words) > _WORTH_A_VIEW:
            searcher.look_at(node)
        most = _HARD_MODE_EFFORT / len(problem.root.words) if problem.is_hard else _EFFORT_PER_WORD
        effort = self._effort * (_EFFORT + min(most, _EFFORT_PER_WORD) * len(node.words))

        def search(width: int, effort: float | None, limit: int = INFINITE) -> Plan | None:
            searcher.use(new_table(len(node.words) * _TABLE_BYTES_PER_WORD), width)
            searcher.allow(effort)
            try:
                return best_plan(searcher, node, limit)
            except CutShort:
                if effort is None:  # it was stopped, or went too deep
                    raise
                return None

        plan = search(_USUAL, effort) or search(_FALLBACK, None) or {}
        guesses, lost = problem.totals(plan, node.left or UNLIMITED)
        weights, price = problem.rules.weights, problem.rules.price
        if _SLIGHT_LOSS * weights.sum() / price < lost < _HOPELESS * weights[node.words].sum():
            return search(_TO_AVOID_A_LOSS, effort, guesses + problem.rules.price * lost) or plan
        return plan
