"""Work for many threads: an opener bucket by bucket, and the proof over all openers."""

import threading
from collections.abc import Callable, Iterator, Sequence
from typing import cast

from wordsieve.kernels.compiler import Array
from wordsieve.kernels.table import new_table
from wordsieve.wordle.exact.effort import Attempts
from wordsieve.wordle.exact.legality import is_legal
from wordsieve.wordle.exact.objectives import Rank
from wordsieve.wordle.exact.plans import Plan, best_plan, depth_of, small_plan
from wordsieve.wordle.exact.problem import Problem
from wordsieve.wordle.exact.ranking import Ranking
from wordsieve.wordle.exact.searcher import Searcher
from wordsieve.wordle.exact.state import INFINITE, Node
from wordsieve.workers import Workers

_WORTH_A_VIEW = 40  # words
_WORTH_A_SCREEN = 20  # openers

# Hears how much is done, out of how much, and the cost and first guess of the best plan so far.
Report = Callable[[int, int, tuple[int, int] | None], None]


class Team:
    """Threads with a searcher each, within `spare` bytes beyond the problem's own matrix."""

    def __init__(
        self,
        problem: Problem,
        workers: Workers,
        spare: int,
        effort: float | None,
        report: Report,
        *,
        insists: bool = True,
    ) -> None:
        self.exact = True  # so far
        self._problem, self._workers, self._spare = problem, workers, spare
        self._effort, self._report = effort, report
        self._insists = insists and problem.loss_is_dearest  # on winning, at a bounded effort
        self._local = threading.local()

    def plan_after(
        self, node: Node, openers: Sequence[int], limit: int, *, quiet: bool = False
    ) -> Plan | None:
        """The best plan that starts with `openers`; None if it loses and `limit` forbids that.

        Buckets share no subsets, so each has a table of its own: every run gives the same plan.
        """
        plan: Plan = {}
        pieces = list(self._pieces(node, (), openers, plan))
        if limit < INFINITE and any(piece.left < 1 for _, piece in pieces):
            return None
        pieces.sort(key=lambda piece: -len(piece[1].words))
        solved = self._workers.map(lambda piece: self._solve(piece[1], limit), pieces)
        for (route, _), rest in zip(pieces, solved, strict=True):
            if rest is None:
                return None
            plan |= {word: route + guesses for word, guesses in rest.items()}
            if not quiet:
                self._report(len(plan), len(node.words), None)
        return plan

    def fixed(self, openers: Sequence[int]) -> Rank:
        """A ranking in which only one start competes."""
        return lambda node, limit, *_: (
            [plan] if (plan := self.plan_after(node, openers, limit)) else []
        )

    def rank(self, node: Node, limit: int, top: int, skip: list[int]) -> list[Plan]:
        """The `top` best plans, proved against every legal guess."""
        problem = self._problem
        first = Searcher(
            problem, self._workers.stop, 2 * problem.view.cells.nbytes + 256 * len(node.words)
        )
        self._workers.run(lambda: first.look_at(node))
        room = self._spare - 2 * problem.view.cells.nbytes
        table = new_table(min(room // 2, 128 * len(node.words) ** 2 + (32 << 20)))
        first.use(table)
        rules = problem.rules

        def plan_of(guess: int, cost: int) -> Plan:
            plan = self.plan_after(node, [guess], limit, quiet=True)
            assert plan and problem.cost_of(plan) == cost, "two searches of one opener disagree"
            return plan

        def judge(batch: Array) -> int:
            searcher = self._searcher("ranking")
            searcher.view = first.view._replace(free=0)
            searcher.use(table)
            contenders = ranking.guesses[ranking.contenders(batch)]
            if len(contenders) >= _WORTH_A_SCREEN and not rules.weighted and not len(rules.facts):
                searcher.screen(node, contenders)
            ranking.judge(searcher, batch)
            return len(batch)

        ranking = self._workers.run(lambda: Ranking(first, node, top, limit, plan_of, skip))
        done = 0
        for count in self._workers.map(judge, ranking.batches()):
            done += count
            self._report(
                done, len(ranking.guesses), ranking.leaders[0] if ranking.leaders else None
            )
        return ranking.plans()

    def _pieces(
        self, node: Node, route: tuple[int, ...], openers: Sequence[int], won: Plan
    ) -> Iterator[tuple[tuple[int, ...], Node]]:
        """The nodes that the openers leave, with their routes. Words that they hit go to `won`."""
        rules = self._problem.rules
        if (
            not openers
            or (route and len(node.words) == 1)
            or not is_legal(rules.holders, node.facts, openers[0])
        ):
            yield route, node
            return
        route = (*route, openers[0])
        if openers[0] in node.words:
            won[openers[0]] = route
        for child in self._problem.children(node, openers[0]):
            yield from self._pieces(child, route, openers[1:], won)

    def _solve(self, node: Node, limit: int) -> Plan | None:
        size, price = len(node.words), self._problem.rules.price
        if size <= 2:
            return small_plan(node) if size <= node.left or limit == INFINITE else None
        dearest = self._problem.loss_is_dearest
        searcher = self._searcher("buckets")
        searcher.view = self._problem.view
        if size > _WORTH_A_VIEW or self._effort is not None:
            searcher.look_at(node)

        def question() -> Plan | None:
            plan = best_plan(searcher, node, price) if dearest else None
            return plan or (best_plan(searcher, node, limit) if limit > price else None)

        attempts = Attempts(searcher, size, self._effort, table_bytes=self._share())
        plan = attempts.answer(question)
        if self._insists and (plan is None or depth_of(plan) > node.left > 0):
            plan = attempts.insist(lambda: best_plan(searcher, node, price)) or plan
        if not attempts.exact:
            self.exact = False
        return plan

    def _searcher(self, purpose: str) -> Searcher:
        """This thread's searcher for a purpose."""
        searchers = vars(self._local)
        if purpose not in searchers:
            view_bytes = min(self._problem.view_bytes, self._share())
            searchers[purpose] = Searcher(self._problem, self._workers.stop, view_bytes)
        return cast(Searcher, searchers[purpose])

    def _share(self) -> int:
        """The bytes that a thread may have for one table, or for the views of one searcher."""
        return self._spare // (8 * self._workers.jobs)
