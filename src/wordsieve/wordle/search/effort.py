"""Searching within a fixed effort: exactly if that is enough, and otherwise ever less narrowly.

Effort is counted, not timed, and each search has tables of its own. So the result is the same on
every machine, whatever ran before it or runs beside it.
"""

import contextlib
import math
from collections.abc import Callable
from typing import TypeVar

from wordsieve.kernels.table import new_table
from wordsieve.support.arrays import Array
from wordsieve.wordle.search.kernel.bounds import floor
from wordsieve.wordle.search.kernel.state import UNLIMITED, Node
from wordsieve.wordle.search.searcher import CutShort, Searcher

Output = TypeVar("Output")

_EXACT_EFFORT = 300e6
_HOPELESS = 1000  # an exact search of more words than this never ends within that effort
_NARROW_EFFORT, _NARROW_EFFORT_PER_WORD = 120e6, 0.2e6
_TO_AVOID_A_LOSS = 40  # times the narrow effort
_WHILE_SOMEONE_WAITS = 3e9  # the most effort for that
_WIDTHS = (8, 32, 128, 512)
_BRIEF_WIDTH = 3
_BOUND_STEPS = 32  # for each guess a game by which a lower bound rises
_TABLE_BYTES_PER_WORD, _MOST_TABLE_BYTES = 16 << 10, 16 << 20


class Effort:
    """The allowance for searching a set of `size` words. `effort` scales it, and None lifts it.

    A *question* is a function of the searcher, such as `top_plans`. It is asked again for each
    width that is tried. A narrow search of width 8 tries the 8 most promising guesses at each node.
    """

    def __init__(
        self,
        searcher: Searcher,
        size: int,
        effort: float | None,
        *,
        exactly: bool = True,
        table_bytes: int = _MOST_TABLE_BYTES,
        narrow_share: float = 1,
    ) -> None:
        # Whether every answer so far is exact, and so whether the next is tried exactly.
        self.exact = effort is None or (exactly and size <= _HOPELESS * math.sqrt(effort))
        self._searcher, self._effort = searcher, effort
        self._narrow_effort = (effort or 1) * (_NARROW_EFFORT + size * _NARROW_EFFORT_PER_WORD)
        self._insisting_effort = _TO_AVOID_A_LOSS * self._narrow_effort
        if effort and effort <= 1:
            self._insisting_effort = min(self._insisting_effort, _WHILE_SOMEONE_WAITS)
        self._narrow_effort *= narrow_share
        # A wider search follows only if no more than this share of the effort is spent, as it
        # would seldom finish otherwise. Where losses are priced, width gains less.
        self._share_to_widen = 0.3 if searcher.problem.loss_is_dearest else 0.1
        self._most_table_bytes = table_bytes
        self._table_bytes = min(table_bytes, size * _TABLE_BYTES_PER_WORD)
        self._tables: dict[int, Array] = {}

    def answer_briefly(self, question: Callable[[Searcher], Output]) -> Output:
        """`answer`, but with only one very narrow search if the exact one does not finish."""
        return self.answer(question, (_BRIEF_WIDTH,))

    def answer(
        self, question: Callable[[Searcher], Output], widths: tuple[int, ...] = _WIDTHS
    ) -> Output:
        """The answer from the widest search that finishes."""
        searcher = self._searcher
        if self.exact:
            searcher.allow((self._effort or 1) * _EXACT_EFFORT)
            with contextlib.suppress(CutShort):
                return question(self._at_width(0))
            if self._effort is None:  # a hard case, which deserves all the table that it may have
                self._tables[0] = new_table(self._most_table_bytes)
                searcher.allow(None)
                return question(self._at_width(0))
            self.exact = False
        answers = []
        searcher.allow(self._narrow_effort)
        with contextlib.suppress(CutShort):
            for width in widths:
                answers.append(question(self._at_width(width)))
                if searcher.effort_left < (1 - self._share_to_widen) * self._narrow_effort:
                    break
        searcher.allow(None)
        return answers[-1] if answers else question(self._at_width(1))

    def insist(self, node: Node, question: Callable[[Searcher, int], Output]) -> Output | None:
        """Look much harder for a guess that loses nothing, and ask the question about that."""
        if self.exact:  # there is proved to be none
            return None
        self._tables.clear()  # which may hold that a narrow search found none
        searcher = self._at_width(_WIDTHS[0])
        searcher.allow(self._insisting_effort)
        winner = searcher.winner(node)
        searcher.allow(self._insisting_effort)
        with contextlib.suppress(CutShort):
            return question(searcher, winner) if winner >= 0 else None
        return None

    def _at_width(self, width: int) -> Searcher:
        if width not in self._tables:
            self._tables[width] = new_table(self._table_bytes)
        self._searcher.use(self._tables[width], width)
        return self._searcher


def lower_bound(searcher: Searcher, node: Node, effort: float) -> int:
    """A proven bound on a set's total guesses, for when there is no time to find the least.

    The exact search is asked for ever higher totals, with no guess limit, which can only lower one.
    """
    rules, free = searcher.problem.rules, node._replace(left=UNLIMITED)
    bound = int(floor(rules, free.words, free.left))
    if len(free.words) <= 2:
        return bound
    step = max(int(rules.weights[free.words].sum()) // _BOUND_STEPS, 1)
    searcher.borrow(searcher.problem.view)
    searcher.use(new_table(len(free.words) << 12))
    searcher.allow(effort * _NARROW_EFFORT_PER_WORD * (len(free.words) + 50))
    with contextlib.suppress(CutShort):
        while not (found := searcher.solve(free, bound + step)):
            bound += step
        return found[0]
    return bound
