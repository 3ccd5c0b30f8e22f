"""Cutting a proof into pieces: an opener bucket by bucket, and all the openers batch by batch.

A piece is a call to make on a `PieceSolver`. Threads here hand the pieces out and wait for them,
whether the solver is in this process or on a worker of a cluster.
"""

from collections.abc import Callable, Iterator, Sequence
from operator import methodcaller
from typing import Any, cast

import numpy as np

from wordsieve.support.arrays import Array
from wordsieve.support.workers import Workers
from wordsieve.wordle.proof.checkpoint import Checkpoint
from wordsieve.wordle.proof.piece_solver import PieceSolver
from wordsieve.wordle.search.kernel.legality import is_legal
from wordsieve.wordle.search.kernel.state import INFINITE, Node
from wordsieve.wordle.search.objectives import Objective
from wordsieve.wordle.search.plans import Plan, small_plan
from wordsieve.wordle.search.ranking import Leaderboard
from wordsieve.wordle.search.searcher import CutShort
from wordsieve.wordle.trees.tree import first_guess

_PIECE_BUDGET = 100e9  # of effort, about a minute: a longer piece is cut up
_PARTS = 8  # into this many
_WORTH_SHARING = 12  # words: a smaller bucket is neither sent away nor recorded

# Is told how much is done, out of how much, and the cost and first guess of the best plan so far.
Report = Callable[[int, int, tuple[int, int] | None], None]
Route = tuple[int, ...]


class Proof:
    """Hands out the pieces and gathers their results. `do` sends a piece to a cluster."""

    def __init__(
        self,
        solver: PieceSolver,
        workers: Workers,
        report: Report = lambda *_: None,
        checkpoint: Checkpoint | None = None,
        do: Callable[[Callable[[PieceSolver], Any]], Any] | None = None,
        solved: dict[str, Plan] | None = None,
    ) -> None:
        self.exact = True  # so far
        self.leader: int | None = None  # the best first guess so far, or the most promising
        self.has_a_winner = False  # whether the leader is known to have a strategy
        self.solved: dict[str, Plan] = {} if solved is None else solved  # buckets, by question
        self._solver, self._problem, self._workers = solver, solver.problem, workers
        self._report = report
        self._checkpoint = Checkpoint() if checkpoint is None else checkpoint
        self._do = do or (lambda piece: piece(solver))

    def best_plans(
        self, objective: Objective, top: int, openers: Sequence[int] = (), *, may_lose: bool
    ) -> list[Plan]:
        """The `top` best plans of all, or the best one that starts with `openers`."""
        plans: list[Plan] = []
        for node, limit in self._problem.stages(objective, may_lose=may_lose):
            if not openers:
                plans += self._rank(node, limit, top - len(plans), list(map(first_guess, plans)))
            elif plan := self.plan_after(node, openers, limit, self._report):
                plans.append(plan)
            if len(plans) >= top:
                break
        return plans

    def _rank(self, node: Node, limit: int, top: int, skip: list[int]) -> list[Plan]:
        """The `top` best plans that cost less than `limit`, proved against every legal guess."""
        problem, word = self._problem, self._problem.word

        def plan_of(cost: int, guess: int) -> Plan:
            plan = self.plan_after(node, [guess], limit)
            assert plan and problem.cost_of(plan) == cost, "two searches of one opener disagree"
            return plan

        def best_of(limit: int, guesses: Array) -> Any:
            return self._do(methodcaller("best_opener", node.left, limit, guesses, _PIECE_BUDGET))

        def settle(batch: Array) -> None:
            guesses = ranking.guesses[batch].tolist()
            costs = {word(guess): cost for cost, guess in ranking.leaders if guess in guesses}
            self._checkpoint.record(question, {"judged": list(map(word, guesses)), "costs": costs})
            settled[batch] = True

        def judge(batch: Array) -> Array | None:
            """Settle a batch, or hand it back if it took too long and should be cut up."""
            if len(ranking.guesses) == 1:  # with no rival, judging would only repeat the planning
                return batch
            try:
                ranking.judge(batch)
            except CutShort:
                return batch
            settle(batch)
            return None

        first = self._workers.run(self._solver.at_root)[0]
        ranking = self._workers.run(Leaderboard, first, node, top, limit, skip, plan_of, best_of)
        question = ["openers", node.left, limit == INFINITE, top, sorted(map(word, skip))]
        settled = self._resume(ranking, question)
        if self.leader is None and len(ranking.guesses):
            self.leader = ranking.leaders[0][1] if ranking.leaders else int(ranking.guesses[0])
            self.has_a_winner = bool(ranking.leaders)
        for batches in ranking.rounds(np.flatnonzero(~settled), self._workers.jobs):
            while batches:
                too_long = []
                for batch in self._workers.map(judge, batches):
                    too_long += [] if batch is None else [batch]
                    best = next(iter(ranking.leaders), None)
                    if best and not skip:
                        self.leader, self.has_a_winner = best[1], True
                    self._report(int(settled.sum()), len(settled), best)
                for batch in (batch for batch in too_long if len(batch) == 1):  # a hard opener
                    guess = int(ranking.guesses[batch[0]])
                    if plan := self.plan_after(node, [guess], limit):
                        ranking.offer(problem.cost_of(plan), guess)
                    settle(batch)
                longer = (batch for batch in too_long if len(batch) > 1)
                batches = [p for b in longer for p in np.array_split(b, min(_PARTS, len(b)))]
        return ranking.plans()

    def _resume(self, ranking: Leaderboard, question: object) -> Array:
        """Restore the leaders, and return which of the guesses are settled."""
        judged: list[int] = []
        for answer in self._checkpoint.answers(question):
            judged += self._problem.numbers(answer["judged"])
            for word, cost in answer["costs"].items():
                ranking.offer(cost, *self._problem.numbers([word]))
        return np.isin(ranking.guesses, judged)

    def plan_after(
        self, node: Node, openers: Sequence[int], limit: int, report: Report = lambda *_: None
    ) -> Plan | None:
        """The best plan that starts with `openers`; None if it loses and `limit` forbids that."""
        plan: Plan = {}
        buckets = list(self.buckets(node, (), openers, plan))
        if limit < INFINITE and any(bucket.left < 1 for _, bucket in buckets):
            return None
        # The largest go first, to keep every thread busy to the end. But in the hard modes many
        # openers have no strategy, and a small bucket shows that soonest.
        may_fail = limit < INFINITE and self._problem.is_hard
        buckets.sort(key=lambda pair: len(pair[1].words), reverse=not may_fail)
        solved = self._workers.map(lambda pair: self._plan_bucket(*pair, limit), buckets)
        for (route, _), rest in zip(buckets, solved, strict=True):
            if rest is None:
                return None
            plan |= {word: route + guesses for word, guesses in rest.items()}
            report(len(plan), len(node.words), None)
        return plan

    def lower_bound(self, openers: Sequence[int], objective: Objective) -> int:
        """A bound on the total guesses, by weight, of the best plan that starts with `openers`."""
        weights, won = self._problem.rules.weights, Plan()

        def bound(route: Route, node: Node) -> int:
            before = len(route) * int(weights[node.words].sum())
            # For the worst case, a bucket was solved within a limit that may prove too tight.
            for may_lose in (False, True) if objective != "worst-case" else ():
                if plan := self.solved.get(str(self._question(route, node, may_lose))):
                    return before + self._problem.totals(plan, node.left)[0]
            return before + self._solver.bound_bucket(node)

        buckets = list(self.buckets(self._problem.root, (), openers, won))
        total = sum(self._workers.map(lambda pair: bound(*pair), buckets))
        return total + sum(int(weights[word]) * len(route) for word, route in won.items())

    def buckets(
        self, node: Node, route: Route, openers: Sequence[int], won: Plan
    ) -> Iterator[tuple[Route, Node]]:
        """The nodes that the openers leave, with their routes. Words that they hit go to `won`."""
        if (
            not openers
            or (route and len(node.words) == 1)
            or not is_legal(self._problem.rules.holders, node.facts, openers[0])
        ):
            yield route, node
            return
        route = (*route, openers[0])
        if openers[0] in node.words:
            won[openers[0]] = route
        for child in self._problem.children(node, openers[0]):
            yield from self.buckets(child, route, openers[1:], won)

    def _plan_bucket(self, route: Route, node: Node, limit: int) -> Plan | None:
        problem, size = self._problem, len(node.words)
        if size <= 2:
            return small_plan(node) if size <= node.left or limit == INFINITE else None
        question = self._question(route, node, limit == INFINITE)
        if plan := self.solved.get(str(question)):
            return plan
        for routes in self._checkpoint.answers(question):
            plan = {each[-1]: tuple(each) for each in map(problem.numbers, routes)}
            self.solved[str(question)] = plan
            return plan or None
        piece = methodcaller("plan_bucket", node, limit)
        result = self._do(piece) if size >= _WORTH_SHARING else piece(self._solver)
        plan, exact = cast(tuple[Plan | None, bool], result)
        if not exact:
            self.exact = False
            return plan
        self.solved[str(question)] = plan or {}
        if size >= _WORTH_SHARING:
            self._checkpoint.record(question, list(problem.routes(plan or {}).values()))
        return plan

    def _question(self, route: Route, node: Node, may_lose: bool) -> list[object]:
        word = self._problem.word
        return ["bucket", list(map(word, route)), min(map(word, node.words)), node.left, may_lose]
