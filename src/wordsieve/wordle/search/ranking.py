"""Ranking a position's first guesses: by cost, then by worst case, then in the lists' order."""

import bisect
import functools
import itertools
import threading
from collections.abc import Callable, Collection
from functools import partial

import numpy as np

from wordsieve.support.arrays import Array
from wordsieve.wordle.search.kernel.bounds import bound_of
from wordsieve.wordle.search.kernel.state import Node
from wordsieve.wordle.search.objectives import Objective
from wordsieve.wordle.search.plans import Plan, depth_of, shallowest_plan
from wordsieve.wordle.search.searcher import Searcher
from wordsieve.wordle.trees.tree import first_guess

_BATCH = 600  # guesses for one call of the search, which screens their buckets together


def top_plans(
    searcher: Searcher,
    objective: Objective,
    top: int,
    may_lose: bool,
    among: Array | None = None,
    plan_of: Callable[[int, int], Plan] | None = None,
) -> list[Plan]:
    """The `top` best plans for the searcher's problem, each with another first guess.

    `among` says of each guess whether it may be the first. `Leaderboard` explains `plan_of`.
    """
    plans: list[Plan] = []
    for node, limit in searcher.problem.stages(objective, may_lose=may_lose):
        if len(plans) < top:
            skip = list(map(first_guess, plans))
            board = Leaderboard(searcher, node, top - len(plans), limit, skip, plan_of, among=among)
            for batch in itertools.chain(*board.rounds(np.arange(len(board.guesses)))):
                board.judge(batch)
            plans += board.plans()
    return plans


class Leaderboard:
    """The `top` guesses so far that cost less than `limit`. Threads may `judge` batches at once.

    `plan_of(cost, guess)` is asked only for the winners, and to break ties. It and `best_of` are
    for a proof, which has other threads or machines search; by default `searcher` does.
    """

    def __init__(
        self,
        searcher: Searcher,
        node: Node,
        top: int,
        limit: int,
        skip: Collection[int] = (),
        plan_of: Callable[[int, int], Plan] | None = None,
        best_of: Callable[[int, Array], tuple[int, int] | None] | None = None,
        among: Array | None = None,
    ) -> None:
        self.leaders: list[tuple[int, int]] = []  # cost and guess, best first
        self._top, self._limit = top, limit
        self._plan_of = functools.cache(plan_of or partial(shallowest_plan, searcher, node))
        self._best_of = best_of or partial(searcher.solve, node)
        self._lock = threading.Lock()
        choice = top if searcher.problem.is_hard else 2 * top  # for a narrow search
        bounds, guesses = searcher.shortlist(node, choice + len(skip), among)
        wanted = ~np.isin(guesses, list(skip)) & _family_fits(searcher, node, limit)
        self._bounds, self.guesses = bounds[wanted], guesses[wanted]
        rules = searcher.problem.rules
        own = np.zeros(searcher.problem.view.columns, np.int64)
        own[node.words] = rules.weights[node.words]
        apart = bound_of(rules.price, node.left, int(own.sum()), own[self.guesses], 0)  # type: ignore[arg-type]
        self._least_depths = np.where(self._bounds == apart, 2, 3)  # 3 if any two words collide

    def rounds(self, places: Array, threads: int = 1) -> tuple[list[Array], list[Array]]:
        """Batches of places in `guesses`: the most promising singly, then even samples of the rest.

        The first round sets a tight limit for the second. The samples are alike, so the time that
        one takes foretells the time left.
        """
        head = max(24, 3 * self._top)
        first, rest = places[places < head], places[places >= head]
        samples = min(max(-(-len(rest) // _BATCH), 4 * (threads - 1)), len(rest))
        return list(first[:, None]), [rest[start::samples] for start in range(samples)]

    def judge(self, places: Array) -> None:
        """Search a batch of guesses, and offer each one that beats the last of the leaders."""
        while len(places := self._contenders(places)):
            leaders = self.leaders
            limit = leaders[-1][0] + 1 if len(leaders) == self._top else self._limit
            if (found := self._best_of(limit, self.guesses[places])) is None:
                return
            self.offer(*found)
            places = places[self.guesses[places] != found[1]]

    def offer(self, cost: int, guess: int) -> None:
        with self._lock:
            leaders = self.leaders.copy()  # other threads read it without the lock
            if (cost, guess) not in leaders:
                bisect.insort(leaders, (cost, guess), key=functools.cmp_to_key(self._compare))
            self.leaders = leaders[: self._top]

    def _contenders(self, places: Array) -> Array:
        """Those that, by their bounds, could still displace a leader."""
        leaders, bounds = self.leaders, self._bounds[places]
        if len(leaders) < self._top:
            return places[bounds < self._limit]
        cost, guess = leaders[-1]
        contends = bounds < cost
        if (ties := bounds == cost).any():
            lead = self._depth(leaders[-1]) - self._least_depths[places]
            contends |= ties & ((lead > 0) | ((lead == 0) & (self.guesses[places] < guess)))
        return places[contends]

    def plans(self) -> list[Plan]:
        return [self._plan_of(cost, guess) for cost, guess in self.leaders]

    def _depth(self, leader: tuple[int, int]) -> int:
        return depth_of(self._plan_of(*leader))

    def _compare(self, first: tuple[int, int], second: tuple[int, int]) -> int:
        return (
            first[0] - second[0] or self._depth(first) - self._depth(second) or first[1] - second[1]
        )


def _family_fits(searcher: Searcher, node: Node, limit: int) -> bool:
    """No set costs less than a part of it, so one family that must lose refutes every guess."""
    rules = searcher.problem.rules
    families = rules.family[node.words]
    members = node.words[families == np.bincount(families).argmax()]
    if limit > rules.price or not node.left < len(members) < len(node.words):
        return True
    return searcher.solve(node._replace(words=members), limit) is not None
