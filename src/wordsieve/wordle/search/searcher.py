"""The bridge from Python to the compiled search. Each thread has a `Searcher`, with its arrays."""

import threading

import numpy as np

from wordsieve.errors import NoAnswer
from wordsieve.kernels.lanes import WIDTH, aligned
from wordsieve.kernels.planes import COUNTERS, PLANES
from wordsieve.kernels.table import new_table
from wordsieve.support.arrays import Array
from wordsieve.wordle.search.kernel.ordering import list_bounds, pool_size
from wordsieve.wordle.search.kernel.recursion import ANY_GUESS, cost
from wordsieve.wordle.search.kernel.screen import AT_ONCE
from wordsieve.wordle.search.kernel.splitting import binding_limit
from wordsieve.wordle.search.kernel.state import (
    BOUND,
    BUCKETS_IN,
    COLUMN_OF,
    DEEPEST,
    EFFORT,
    GUESS,
    GUESS_IN,
    INFINITE,
    NODES,
    Batch,
    Node,
    Scratch,
    Search,
    Stacks,
    View,
)
from wordsieve.wordle.search.kernel.symmetry import MOST_MOVES, drop_mirror_images
from wordsieve.wordle.search.kernel.views import make_view
from wordsieve.wordle.search.kernel.wins import winning_guess
from wordsieve.wordle.search.problem import Problem

_ENDLESS = 1 << 55  # of effort: over a year


class CutShort(NoAnswer):
    """The search ran out of effort or of depth, or was told to stop. Only depth reaches users."""

    def __str__(self) -> str:
        return f"The search cannot follow games of {DEEPEST - 2} guesses or more."


class Searcher:
    """Searches the nodes of one problem, within the view that `look_at` last made."""

    def __init__(self, problem: Problem, stop: bytearray, view_bytes: int) -> None:
        words, guesses, label = len(problem.root.words), problem.guesses, problem.label_type
        scratch = Scratch(
            rows=np.zeros(words, np.uint32),
            weights=np.zeros(words, np.uint32),
            labels=np.zeros(words, label),
            pairs=np.zeros((words, 2), np.uint32),
            marks=np.zeros(problem.labels, np.int64),
            met=np.zeros(problem.labels, np.uint32),
            sizes=np.zeros(words, np.uint32),
            totals=np.zeros(WIDTH, np.uint32),
            promise=np.zeros((4, 0), np.int64),
            cores=np.zeros((8, 1 << 16), np.uint32),
            legal=np.zeros(problem.rules.holders.shape[1], np.int64),
            live=np.empty(len(problem.rules.holders), np.int64),
            moves=np.zeros((MOST_MOVES + 32, 32), np.int64),
            seen=np.empty(4 * guesses + 16, np.int64),
            columns=np.empty((5, 3 * guesses + 2), np.uint32),
        )
        stacks = Stacks(
            words=np.empty((DEEPEST, words), np.uint32),
            buckets=np.empty((DEEPEST, words // 3 + 1, 3), np.int64),
            facts=np.empty((DEEPEST, 2 * DEEPEST * problem.rules.facts.shape[1]), np.uint32),
            shortlist=np.empty((DEEPEST, guesses, 2), np.int64),
            beaten=np.empty((DEEPEST, guesses // WIDTH + 1), np.int64),
            screened=np.empty((DEEPEST, guesses), bool),
            legend=np.empty((DEEPEST, 4, guesses), np.uint32),
            cells=aligned(view_bytes // label.itemsize, label),
        )
        flag, meters = np.frombuffer(stop, np.uint8), np.zeros(3, np.int64)
        self._search = Search(
            problem.rules, new_table(0), scratch, stacks, _batch(problem), 0, meters, _ENDLESS, flag
        )
        self.problem = problem
        self._borrowed: View | None = None  # by default, the whole matrix
        self._own: View | None = None

    @property
    def view(self) -> View:
        return self._own or self._borrowed or self.problem.view

    @property
    def width(self) -> int:
        return self._search.width

    @property
    def nodes(self) -> int:
        """How many nodes it has expanded."""
        return int(self._search.meters[NODES])

    @property
    def effort_left(self) -> int:
        return self._search.budget - int(self._search.meters[EFFORT])

    def use(self, table: Array, width: int = 0) -> None:
        """Search with this table and width. A table must only ever see one width."""
        if table is self._search.table and width == self.width:
            return
        if table is not self._search.table:  # so that no earlier search changes the effort of this
            self._search.scratch.cores[:, 0] = 0
        scratch = self._search.scratch._replace(promise=np.zeros((4, pool_size(width)), np.int64))
        self._search = self._search._replace(table=table, width=width, scratch=scratch)

    def allow(self, effort: float | None) -> None:
        """Cut the search short after this much more effort; None for never."""
        more = _ENDLESS if effort is None else int(min(effort, _ENDLESS))
        self._search = self._search._replace(budget=int(self._search.meters[EFFORT]) + more)

    def look_at(self, node: Node) -> None:
        """Make a view of `node`, if there is room. Only its subsets can be searched from now on."""
        stacks, self._own = self._search.stacks, None
        columns, used = make_view(self._search, node._replace(depth=0), self.view)
        if used:
            self._own = View(stacks.cells, stacks.legend[0], len(node.words), columns, used)

    def borrow(self, view: View) -> None:
        """Search within a view that is in another searcher's memory, or the problem's."""
        self._borrowed, self._own = view._replace(free=0), None

    def solve(self, node: Node, limit: int, among: Array | None = None) -> tuple[int, int] | None:
        """The least cost below `limit` with its first guess, if there is one."""
        if among is None:
            node, given = node._replace(left=binding_limit(node.left, len(node.words))), ANY_GUESS
        else:
            node, given = self._with_shortlist(node, among), len(among)
        total, guess = cost(self._search, node, self.view, limit, given)
        if total == INFINITE or self._search.stop[0]:
            raise CutShort
        return (total, guess) if total < limit else None

    def winner(self, node: Node) -> int:
        """A guess from which every word can be won; LOST; or UNDECIDED if the effort runs out."""
        return winning_guess(self._search, node, self.view, self._search.budget)

    def shortlist(
        self, node: Node, at_least: int, among: Array | None = None
    ) -> tuple[Array, Array]:
        """The bounds and the guesses to try at the node in view, lowest bound first.

        `among` says of each guess whether it may be listed.
        """
        legend = self.view.legend
        if self.problem.is_hard:
            guesses = np.sort(legend[GUESS_IN, : self.view.columns])
        else:
            guesses = np.arange(self.problem.guesses)
        guesses = guesses[legend[BUCKETS_IN, legend[COLUMN_OF, guesses]] > 1]
        guesses = guesses if among is None else guesses[among[guesses]]
        if not len(guesses):
            return guesses, guesses
        if len(self.problem.rules.symmetries.letters):
            at = self._with_shortlist(node, guesses)
            count = drop_mirror_images(self._search, at, self.view, len(guesses))
            guesses = self._search.stacks.shortlist[node.depth, :count, GUESS].copy()
        table, width = self._search.table, self.width
        self.use(table, width and max(width, min(at_least, len(guesses))))
        listed = self.bounds(node, guesses)
        self.use(table, width)
        return listed

    def bounds(self, node: Node, guesses: Array) -> tuple[Array, Array]:
        """The first bound of each guess, and the guesses, lowest bound first."""
        node = self._with_shortlist(node, guesses)
        count = list_bounds(self._search, node, self.view, len(guesses))
        listed = self._search.stacks.shortlist[node.depth, :count]
        listed = listed[np.lexsort((listed[:, GUESS], listed[:, BOUND]))]
        return listed[:, BOUND], listed[:, GUESS]

    def _with_shortlist(self, node: Node, guesses: Array) -> Node:
        """A given guess may rule out no word, so the node needs room for one more."""
        self._search.stacks.shortlist[node.depth, : len(guesses), GUESS] = guesses
        return node._replace(left=binding_limit(node.left, len(node.words) + 1))


class ThreadSearcher(Searcher, threading.local):
    """Each thread that uses it has a searcher of its own, made from the same arguments."""


def _batch(problem: Problem) -> Batch:
    def rows(count: int) -> Array:
        return aligned(count * WIDTH, np.uint8)

    facts = len(problem.rules.holders)
    return Batch(
        members=rows(len(problem.root.words)),
        needs=rows(facts),
        facts=np.zeros(facts + 1, np.int64),
        guesses=np.zeros(AT_ONCE, np.int64),
        met=rows(AT_ONCE * (problem.labels + 5)),
        counts=rows(PLANES),
        most=rows(PLANES),
        sets=np.zeros((COUNTERS, 4), np.int64),
    )
