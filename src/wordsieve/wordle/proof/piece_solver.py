"""Solving the pieces of a proof. Each process that takes part has one `PieceSolver`.

A piece is either a batch of openers to judge, or one bucket of one opener to plan.
"""

import threading

from wordsieve.kernels.table import new_table
from wordsieve.support.arrays import Array
from wordsieve.support.workers import Workers
from wordsieve.wordle.search.effort import Effort, lower_bound
from wordsieve.wordle.search.kernel.state import Node
from wordsieve.wordle.search.plans import Plan, best_plan, depth_of
from wordsieve.wordle.search.problem import Problem
from wordsieve.wordle.search.searcher import Searcher, ThreadSearcher

_WORTH_A_VIEW = 40  # words


class PieceSolver:
    """Gives each thread a searcher, within `spare` bytes beyond the problem's own matrix."""

    def __init__(
        self,
        problem: Problem,
        workers: Workers,
        spare: int,
        effort: float | None = None,
        *,
        insists: bool = True,
    ) -> None:
        self.problem, self._matrix = problem, problem.view
        self._stop, self._spare, self._effort = workers.stop, spare, effort
        self._share = spare // (8 * workers.jobs)  # for one thread's table, or its views
        self._insists = insists and problem.loss_is_dearest  # on a plan that loses no game
        view_bytes, self._lock = min(problem.view_bytes, self._share), threading.Lock()
        self._for_openers = ThreadSearcher(problem, workers.stop, view_bytes)
        self._for_buckets = ThreadSearcher(problem, workers.stop, view_bytes)
        self._root: tuple[Searcher, Array] | None = None

    def best_opener(
        self, left: int, limit: int, guesses: Array, budget: float
    ) -> tuple[int, int] | None:
        """The least cost below `limit` with its guess. Raises `CutShort` past the budget."""
        first, table = self.at_root()
        node, searcher = self.problem.root._replace(left=left), self._for_openers
        searcher.borrow(first.view)
        searcher.use(table)
        searcher.allow(budget)
        return searcher.solve(node, limit, guesses)

    def plan_bucket(self, node: Node, limit: int) -> tuple[Plan | None, bool]:
        """The best plan, or None if it loses and `limit` forbids that; and whether that is exact.

        Buckets share no subsets, so each has a table of its own: every run gives the same plan.
        """
        size, price, searcher = len(node.words), self.problem.rules.price, self._for_buckets
        searcher.borrow(self._matrix)
        if size > _WORTH_A_VIEW or self._effort is not None:
            searcher.look_at(node)

        def question(searcher: Searcher) -> Plan | None:
            plan = best_plan(searcher, node, price) if self.problem.loss_is_dearest else None
            return plan or (best_plan(searcher, node, limit) if limit > price else None)

        effort = Effort(searcher, size, self._effort, table_bytes=self._share)
        plan = effort.answer(question)
        if self._insists and (plan is None or depth_of(plan) > node.left > 0):
            plan = effort.insist(node, lambda searcher, _: best_plan(searcher, node, price)) or plan
        return plan, effort.exact

    def bound_bucket(self, node: Node) -> int:
        """A lower bound on its total guesses."""
        return lower_bound(self._for_buckets, node, self._effort or 1)

    def at_root(self) -> tuple[Searcher, Array]:
        """A searcher with a view of all the candidates, and the table that openers share."""
        with self._lock:
            if self._root is None:
                root, matrix = self.problem.root, self._matrix.cells.nbytes
                first = Searcher(self.problem, self._stop, 2 * matrix + 256 * len(root.words))
                first.look_at(root)
                room = self._spare - 2 * matrix
                table = new_table(min(room // 2, 128 * len(root.words) ** 2 + (32 << 20)))
                first.use(table)
                self._root = first, table
            return self._root
